import { phrase } from '../core/language/phrase.js';
import { align, blocksOf } from '../core/match/alignment.js';
import { type Found, isFound, type Result, type Search } from '../core/match/search.js';
import { closestSentence, progressSentence, residueRange, sentence } from '../core/match/sentences.js';
import { MatchTally } from '../core/match/summary.js';
import { Mistake } from '../core/mistake.js';
import { type Input, typedMarkers } from '../files/sequences/input.js';
import { match as find } from '../pipelines/match.js';
import { matchesPlot } from '../plots/matches.js';
import { bytesOf, subjectOf } from './input.js';
import { type Format, Output, savePlot, type Writing } from './output.js';

/** The flags of `labmate match`. */
export interface MatchFlags {
  readonly markers?: string;
  readonly marker?: readonly string[];
  readonly maxErrors?: number;
  readonly each?: boolean;
  readonly format: Format;
  readonly align?: boolean;
  readonly plot?: string;
}

const ALIGNMENT_WIDTH = 60;

const inputAt = (path: string): Input => ({
  content: bytesOf(path),
  subject: subjectOf(path),
  name: path === '-' ? phrase('sequences-standard-input') : path,
});

function markerLists(path: string, { markers, marker = [] }: MatchFlags): Input[] {
  if (path === '-' && markers === '-') throw new Mistake('match-standard-input-twice');
  return [...(markers === undefined ? [] : [inputAt(markers)]), ...marker.map(typedMarkers)];
}

function alignmentText({ proteins }: Search, result: Result): string {
  if (!isFound(result) || result.match.length === 0) return '\n';
  const blocks = blocksOf(align(proteins, result), ALIGNMENT_WIDTH).join('\n\n');
  return `${`${residueRange(result.match)}\n${blocks}`.replace(/^(?=.)/gm, '  ')}\n\n`;
}

/** Writes each result's sentence, and its alignment if wanted. With `each`, a protein's last is its closest marker. */
function textWriting(
  search: Search,
  aligned: boolean,
  tally: MatchTally,
): Pick<Writing<Result>, 'text' | 'lastText'> {
  let closest: Found | undefined;
  const verdict = (found: Found | undefined): string => (found ? `${closestSentence(search, found)}\n` : '');
  return {
    text(result) {
      const ended = closest?.only === result.only ? undefined : closest;
      if (ended) closest = undefined;
      if (result.closest && isFound(result)) closest = result;
      const before = verdict(ended) + (ended && aligned ? '\n' : '');
      return `${before}${sentence(search, result)}\n${aligned ? alignmentText(search, result) : ''}`;
    },
    lastText: () => verdict(aligned && !search.each ? tally.closest : closest),
  };
}

/** `labmate match` */
export async function match(path: string, flags: MatchFlags): Promise<void> {
  if (flags.align && flags.format !== 'text') throw new Mistake('match-align-needs-text');
  const options = { maxErrors: flags.maxErrors, each: flags.each ?? false };
  const { search, notes, results, columns, cells } = await find(
    inputAt(path),
    markerLists(path, flags),
    options,
  );
  const tally = new MatchTally(search);
  const output = new Output<Result>(flags.format, {
    columns,
    cells,
    ...textWriting(search, flags.align ?? false, tally),
  });
  for (const result of results) {
    tally.add(result);
    output.add(result);
    if (output.full) await output.flush();
    output.progress(() => phrase('verbatim', { text: progressSentence(search, result) }));
  }
  await output.end(notes);
  if (flags.plot !== undefined) await savePlot(flags.plot, matchesPlot(tally.summary()));
}
