import { phrase } from '../core/language/phrase.js';
import { align, blocksOf } from '../core/match/alignment.js';
import { type Found, isFound, type Result, results, type Search } from '../core/match/search.js';
import { closestSentence, progressSentence, residueRange, sentence } from '../core/match/sentences.js';
import { MatchTally } from '../core/match/summary.js';
import { MATCH_COLUMNS, matchCells } from '../core/match/table.js';
import { verbatim } from '../core/mistake.js';
import { startKernel } from '../files/kernel.js';
import type { Source } from '../files/sequences/entries.js';
import { readSequences, type Sequences } from '../files/sequences/read.js';
import { matchesPlot } from '../plots/matches.js';
import { nameOf, textOf } from './input.js';
import { type Format, Output, savePlot, type Writing } from './output.js';

/** The flags of `labmate match`. */
export interface MatchFlags {
  readonly markers?: string;
  readonly maxErrors?: number;
  readonly each?: boolean;
  readonly format: Format;
  readonly align?: boolean;
  readonly plot?: string;
}

const MAX_UNPACKED_BYTES = 256 * 2 ** 20;
const ALIGNMENT_WIDTH = 60;

async function sourceOf(path: string): Promise<Source> {
  let text = '';
  for await (const piece of textOf(path, MAX_UNPACKED_BYTES)) text += piece;
  return { text, name: nameOf(path) };
}

async function read(path: string, markers: string | undefined): Promise<Sequences> {
  if (path === '-' && markers === '-')
    throw verbatim('Only one of FILE and --markers can be standard input.');
  return readSequences(await sourceOf(path), markers === undefined ? [] : [await sourceOf(markers)]);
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
  if (flags.align && flags.format !== 'text') throw verbatim('--align goes only with --format text.');
  const { proteins, markers, notes } = await read(path, flags.markers);
  const search = { proteins, markers, maxErrors: flags.maxErrors, each: flags.each ?? false };
  const tally = new MatchTally(search);
  const output = new Output<Result>(flags.format, {
    columns: MATCH_COLUMNS,
    cells: (result) => matchCells(search, result),
    ...textWriting(search, flags.align ?? false, tally),
  });
  for (const result of results(search, startKernel)) {
    tally.add(result);
    output.add(result);
    if (output.full) await output.flush();
    output.progress(() => phrase('verbatim', { text: progressSentence(search, result) }));
  }
  await output.end(notes.map((text) => phrase('verbatim', { text })));
  if (flags.plot !== undefined) await savePlot(flags.plot, matchesPlot(tally.summary()));
}
