import type { APIEmbedField } from 'discord.js';
import type { Message } from '../../discord/views/reply.js';
import { type Drawn, noteLines, type Origin, reportMessage } from '../../discord/views/report.js';
import { card } from '../../discord/views/style.js';
import { code, codeBlock, fitting, lines, plain } from '../../discord/views/text.js';
import type { Report } from '../../files/report.js';
import { phrase } from '../../language/phrase.js';
import { clip, PHONE_COLUMNS } from '../../language/prose.js';
import type { Say } from '../../language/say.js';
import { wrapped } from '../rules/alignment.js';
import { coverageSentence, type CoverageSummary } from '../rules/coverage.js';
import type { Overview } from '../rules/overview.js';
import { errorCount, withMore } from '../rules/sentences.js';
import type { Family, MatchSummary, Shown } from '../rules/summary.js';
import { hitTexts, isClipped, subtext, totalsText } from './hits.js';

/** The results share this many blocks of alignment, so that one long marker is seen whole and ten are not. */
const BLOCKS = 20;
/** Discord allows 6,000 characters in a whole embed, of which the footer and the field on the file need some. */
const EMBED_ROOM = 5300;
const DESCRIPTION_ROOM = 4000;
const FIELD_ROOM = 600;

/** What was searched and how, then `tally` if there is one, and the notes. */
function heading({ summary, notes }: Report<Overview>, tally: readonly string[], say: Say): string {
  const { options, protein, description } = summary;
  const { dna } = options;
  const proteins = phrase('match-reply-proteins', { dna, count: summary.proteins });
  const residues = say('match-residue-count', { dna, count: summary.residues });
  return [
    say('match-reply-input', { proteins, markers: phrase('match-marker-count', { count: summary.markers }) }),
    protein ? say('match-reply-residues-in', { residues, protein: plain(protein) }) : residues,
    ...(description ? [subtext(description)] : []),
    ...(options.gaps ? [say('match-reply-gaps')] : []),
    ...(options.il ? [say('match-reply-il')] : []),
    ...(dna && !notes.some(({ code }) => code === 'match-found-dna') ? [say('match-reply-dna')] : []),
    ...tally,
    ...noteLines(notes, say),
    '',
  ].join('\n');
}

function footer({ shown, hits, totals, options }: MatchSummary, say: Say): string {
  const aligned = hits.filter(({ alignment }) => alignment);
  const isBest = options.maxErrors === undefined;
  return [
    say(totals ? 'match-reply-key-places' : 'match-reply-key'),
    aligned.length > 0 && say('match-reply-key-error'),
    options.gaps && (!totals || aligned.length > 0) && say('match-reply-key-gaps'),
    (shown.some(({ detail }) => detail?.isPattern) || aligned.some(({ matched }) => matched)) &&
      say('match-reply-key-pattern'),
    isBest && totals?.missed.length && say('match-reply-key-missed'),
    isBest && say('match-reply-key-best'),
  ]
    .filter(Boolean)
    .join(' ');
}

/** A result's sentence and alignment. A short one has its residues beside it, and a long one above. */
function resultText({ sentence, detail }: Shown, mostBlocks: number, say: Say): string {
  if (!detail) return plain(say(sentence));
  const range = say(detail.range);
  const [matched, marker, carets] = detail.alignment;
  const beside = `${matched}  ${range}`;
  const blocks = wrapped(detail.alignment, PHONE_COLUMNS).slice(0, mostBlocks);
  const left = matched.length - mostBlocks * PHONE_COLUMNS;
  if (left > 0) blocks.push(say('match-reply-more-letters', { count: left }));
  const text =
    beside.length <= PHONE_COLUMNS
      ? `${beside}\n${marker}\n${carets}`.trimEnd()
      : `${range}\n${blocks.join('\n\n')}`;
  return lines(plain(say(sentence)), codeBlock(text));
}

/** As many of the lines of `total` markers as fit in a field, and how many are left. */
function markerLines(lines: readonly string[], total: number, say: Say): string[] {
  const shown = fitting(lines, FIELD_ROOM);
  const count = total - shown.length;
  return count > 0 ? [...shown, say('match-reply-more-markers', { count })] : shown;
}

function countFields({ options, markers, counts, totals, matches }: MatchSummary, say: Say): APIEmbedField[] {
  if (options.maxErrors === undefined || markers === 1 || totals?.found === matches) return [];
  const lines = counts.most.map(({ marker, count }) =>
    say('match-reply-count', { marker: plain(say(marker)), count }),
  );
  const without = counts.without && !totals ? [plain(say(counts.without))] : [];
  return [
    {
      name: say('match-reply-counts'),
      value: [...markerLines(lines, counts.withPlace, say), ...without].join('\n'),
    },
  ];
}

function familyLine({ marker, proteins, total }: Family, say: Say): string {
  const names = withMore(
    proteins.map((name) => plain(clip(name, 30))),
    total,
  );
  return say('match-reply-family', { marker: plain(clip(say(marker), 50)), proteins: names });
}

function closestField(summary: MatchSummary, say: Say): APIEmbedField {
  const { options, proteins, closest, families, familyCount, withoutFamily } = summary;
  if (!options.each || proteins === 1) {
    const value = closest
      ? say('match-reply-closeness', { closeness: plain(say(closest)) })
      : say('match-no-family');
    return { name: say('match-reply-closest'), value };
  }
  const lines = markerLines(
    families.map((family) => familyLine(family, say)),
    familyCount,
    say,
  );
  if (withoutFamily > 0) lines.push(say('match-reply-no-family', { count: withoutFamily }));
  return { name: say('match-reply-families'), value: lines.join('\n') };
}

function chanceFields({ chance, totals }: MatchSummary, say: Say): APIEmbedField[] {
  if (!chance) return [];
  const advice = chance.tryGaps && !totals ? [say('match-try-gaps', { option: code('gaps:true') })] : [];
  return [
    { name: say('match-reply-chance'), value: [plain(clip(say(chance.sentence), 450)), ...advice].join(' ') },
  ];
}

function drawMatches(report: Report<MatchSummary>, say: Say): Drawn {
  const { summary, notes } = report;
  const { shown, hits, rows, matches, totals, markers, options } = summary;
  const { maxErrors } = options;
  const tally =
    maxErrors === undefined
      ? []
      : [say('match-reply-places', { count: matches, errors: errorCount(maxErrors) })];
  const top = (totals ? totalsText(totals, markers, say) : '') + heading(report, tally, say);
  const hasFamilies = options.each && summary.proteins > 1;
  const closest =
    !totals || hasFamilies || (totals.singlesOut && summary.closest) ? [closestField(summary, say)] : [];
  const fields = [...countFields(summary, say), ...closest, ...chanceFields(summary, say)];
  const room = fields.reduce((left, { name, value }) => left - name.length - value.length, EMBED_ROOM);
  const mostBlocks = Math.floor(BLOCKS / shown.length);
  const results = fitting(
    [...shown.map((one) => resultText(one, mostBlocks, say)), ...hitTexts(hits, say)],
    Math.min(room, DESCRIPTION_ROOM) - top.length,
  );
  const embed = card(say('match-reply-title'), notes.length > 0 ? 'warning' : 'normal')
    .setDescription([top, ...results].join('\n'))
    .addFields(fields)
    .setFooter({ text: footer(summary, say) });
  const clipped =
    hits.some(isClipped) ||
    shown.some(({ detail }) => (detail?.alignment[0].length ?? 0) > mostBlocks * PHONE_COLUMNS);
  // Without `each`, a marker that was not found has one row, and naming it says all that the row does.
  const named = options.each ? [] : (totals?.missed ?? []).filter((name) => typeof name === 'string');
  return {
    embed,
    shown: results.length + named.length,
    rows,
    clipped,
    plotDescription: say('match-reply-plot'),
  };
}

function drawCoverage(report: Report<CoverageSummary>, say: Say): Drawn {
  const { shown, rows, options, proteins, markers, totals } = report.summary;
  const { dna, maxErrors = 0 } = options;
  const hit = {
    proteins: phrase('match-reply-proteins', { dna, count: rows }),
    errors: errorCount(maxErrors),
  };
  // The totals name the markers that have no place.
  const notes = report.notes.filter(({ code }) => !totals || code !== 'match-without-place');
  const top =
    (totals ? totalsText(totals, markers, say) : '') +
    heading({ ...report, notes }, [say('match-reply-hit', hit)], say);
  const texts = fitting(
    shown.map((one) =>
      lines(plain(say(coverageSentence(one, dna))), proteins > 1 && subtext(one.description)),
    ),
    DESCRIPTION_ROOM - top.length,
  );
  const embed = card(say('match-reply-coverage-title'), report.notes.length > 0 ? 'warning' : 'normal')
    .setDescription([top, ...texts].join('\n'))
    .setFooter({ text: say('match-reply-key-unique') });
  return {
    embed,
    shown: texts.length,
    rows,
    clipped: false,
    plotDescription: say('match-reply-coverage-plot'),
  };
}

/** The answer to `/match`. */
export function matchMessage(
  report: Report<MatchSummary | CoverageSummary>,
  origin: Origin,
  say: Say,
): Message {
  const { summary } = report;
  const drawn =
    summary.kind === 'coverage'
      ? drawCoverage({ ...report, summary }, say)
      : drawMatches({ ...report, summary }, say);
  return reportMessage(report, origin, drawn, say);
}
