// The answer to a search of any size beyond one protein and a few markers.
import { code, codeBlock, lines, plain } from '../../discord/views/text.js';
import type { Say } from '../../language/say.js';
import { type Alignment, wrapped } from '../rules/alignment.js';
import { errorCount } from '../rules/sentences.js';
import type { HitLine, Totals } from '../rules/summary.js';

/** An alignment that wraps is no alignment, and a code block in an embed is this wide on the smallest phone. */
const COLUMNS = 23;
const MOST_BLOCKS = 3;

/** A protein's description, in small type. */
export const subtext = (description: string): string => description && `-# ${plain(description)}`;

/** "`Spiff` 3–10, 2 errors". With `inProtein` it names the protein, if there are several. */
function hitText(hit: HitLine, say: Say, inProtein = false): string {
  const { marker, protein, matched, expected } = hit;
  const { position, length, errors, strand } = hit.match;
  const place = `${code(marker)} ${position + 1}${length > 1 ? `–${position + length}` : ''}`;
  return [
    inProtein && protein ? say('match-reply-place-in', { place, protein: plain(protein) }) : place,
    strand === '-' && say('match-reply-reversed'),
    errors > 0 ? say(errorCount(errors)) : matched && code(matched),
    expected !== undefined && say('match-reply-expected', { expected }),
  ]
    .filter(Boolean)
    .join(', ');
}

/** How many markers were found, which were not, and what would find those. It ends with an empty line. */
export function totalsText({ found, exact, missed, retries }: Totals, markers: number, say: Say): string {
  const names = missed.map((name) => (typeof name === 'string' ? code(name) : name));
  return `${lines(
    `### ${say('match-reply-found', { found, markers })}`,
    exact < found && say('match-reply-exact', { exact, inexact: found - exact }),
    names.length > 0 && say('match-reply-missed', { names }),
    ...retries.map(({ options, hit }) =>
      say('match-reply-retry', { options: code(options), hit: hitText(hit, say, true) }),
    ),
  )}\n\n`;
}

const lettersLeftOut = ([matched]: Alignment): number => matched.length - MOST_BLOCKS * COLUMNS;

/** Whether a hit's alignment is too long to be shown whole. */
export const isClipped = ({ alignment }: HitLine): boolean => !!alignment && lettersLeftOut(alignment) > 0;

function alignmentText(alignment: Alignment, say: Say): string {
  const blocks = wrapped(alignment, COLUMNS).slice(0, MOST_BLOCKS);
  const count = lettersLeftOut(alignment);
  if (count > 0) blocks.push(say('match-reply-more-letters', { count }));
  return codeBlock(blocks.join('\n\n'));
}

/** The text of each hit. The first of a run in one protein has that protein's name above it. */
export const hitTexts = (hits: readonly HitLine[], say: Say): string[] =>
  hits.map((hit, at) => {
    const { protein, description, alignment, match } = hit;
    const isIn = (other?: HitLine): boolean => other?.match.protein === match.protein;
    return lines(
      protein && !isIn(hits[at - 1]) && `**${plain(protein)}**`,
      hits.findIndex(isIn) === at && subtext(description),
      hitText(hit, say),
      alignment && alignmentText(alignment, say),
    );
  });
