import type { ModalBuilder } from '@discordjs/builders';
import type { APIEmbedField } from 'discord.js';
import { blocksOf } from '../core/match/alignment.js';
import { errorCount } from '../core/match/sentences.js';
import type { Family, MatchSummary, Shown } from '../core/match/summary.js';
import { clip, count, grouped, listed, PHONE_COLUMNS } from '../core/prose.js';
import type { Say } from '../core/language/say.js';
import type { Report } from '../core/report.js';
import { pasteForm } from './form.js';
import type { Message } from './reply.js';
import { noteLines, type Origin, reportMessage } from './report.js';
import { card } from './style.js';
import { codeBlock, fitting, plain } from './text.js';

/** The results share this many blocks of alignment, so that one long marker is seen whole and ten are not. */
const BLOCKS = 20;
/** When the results need their file anyway, this many show what they look like. */
const SAMPLE = 6;
const PATTERN_KEY =
  'In a pattern, x is any residue, a small letter is a choice that fits, and ? is one that does not.';
const DESCRIPTION_ROOM = 4000;
const FIELD_ROOM = 950;

/** The form of a bare `/match`. */
export const matchForm = (id: string, markers: string, say: Say): ModalBuilder =>
  pasteForm(
    say,
    id,
    'Find markers in a protein',
    {
      id: 'proteins',
      label: 'Protein',
      description: 'Its letters, or FASTA with any number of proteins.',
      example: 'STTECQLKDNRAWTSLFIHTGHTECA',
      required: true,
    },
    {
      id: 'markers',
      label: 'Markers',
      description: 'One to a line. Leave this empty if they follow the protein above.',
      example: 'TECQRKMN\nSpiff: ALFHHTTGT\nC-x(2,4)-[DE]',
      required: false,
      text: markers,
    },
  );

function heading({ proteins, protein, markers, residues, maxErrors, matches }: MatchSummary): string[] {
  return [
    `**${count(proteins, 'protein')}, ${count(markers, 'marker')}**`,
    `${count(residues, 'residue')}${protein && ` in ${plain(protein)}`}`,
    ...(maxErrors === undefined ? [] : [`${count(matches, 'place')} within ${errorCount(maxErrors)}`]),
  ];
}

function footer(shown: readonly Shown[], { maxErrors }: MatchSummary): string {
  return [
    '^ marks an error. Positions count from 0, residues from 1.',
    ...(shown.some(({ detail }) => detail?.isPattern) ? [PATTERN_KEY] : []),
    ...(maxErrors === undefined ? ['A best match may have equals: max-errors lists every place.'] : []),
  ].join(' ');
}

/** A result's sentence and alignment. A short one has its residues beside it, and a long one above. */
function resultText({ sentence, detail }: Shown, mostBlocks: number): string {
  if (!detail) return plain(sentence);
  const { range, alignment } = detail;
  const [matched, marker, carets] = alignment;
  const beside = `${matched}  ${range}`;
  const blocks = blocksOf(alignment, PHONE_COLUMNS).slice(0, mostBlocks);
  const left = matched.length - mostBlocks * PHONE_COLUMNS;
  if (left > 0) blocks.push(`… and ${count(left, 'more letter')}`);
  const text =
    beside.length <= PHONE_COLUMNS
      ? `${beside}\n${marker}\n${carets}`.trimEnd()
      : `${range}\n${blocks.join('\n\n')}`;
  return `${plain(sentence)}\n${codeBlock(text)}`;
}

function familyLine({ marker, proteins, total }: Family): string {
  const names = proteins.map((name) => plain(clip(name, 30)) || 'the protein');
  const others = total > names.length ? [`${grouped(total - names.length)} more`] : [];
  return `- **${plain(clip(marker, 50))}**: ${listed([...names, ...others])}`;
}

function closestFields({ each, proteins, closest, families, familyCount }: MatchSummary): APIEmbedField[] {
  if (!closest) return [];
  if (!each || proteins === 1) return [{ name: 'Closest marker', value: `${plain(closest)}.` }];
  const lines = fitting(families.map(familyLine), FIELD_ROOM);
  if (familyCount > lines.length) lines.push(`… and ${count(familyCount - lines.length, 'more marker')}`);
  return [{ name: 'Proteins by their closest marker', value: lines.join('\n') }];
}

/** The answer to `/match`. */
export function matchMessage(report: Report<MatchSummary>, origin: Origin, say: Say): Message {
  const { summary, notes } = report;
  const { rows } = summary;
  const first = rows > summary.first.length ? summary.first.slice(0, SAMPLE) : summary.first;
  const top = [...heading(summary), ...noteLines(notes, say), ''].join('\n');
  const mostBlocks = Math.floor(BLOCKS / first.length);
  const results = fitting(
    first.map((shown) => resultText(shown, mostBlocks)),
    DESCRIPTION_ROOM - top.length,
  );
  const embed = card('Match', notes.length > 0 ? 'warning' : 'normal')
    .setDescription([top, ...results].join('\n'))
    .addFields(closestFields(summary))
    .setFooter({ text: footer(first, summary) });
  return reportMessage(
    report,
    origin,
    {
      embed,
      shown: results.length,
      rows,
      clipped: first.some(({ detail }) => (detail?.alignment[0].length ?? 0) > mostBlocks * PHONE_COLUMNS),
      plotDescription: 'A line for each protein, with a bar where the marker matches.',
    },
    say,
  );
}
