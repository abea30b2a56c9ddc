import { phrase, type Phrase } from '../core/language/phrase.js';
import { english } from '../core/language/say.js';
import type { GivenOptions } from '../core/match/options.js';
import type { Result } from '../core/match/search.js';
import { progressSentence } from '../core/match/sentences.js';
import type { MatchTally } from '../core/match/tally.js';
import { Mistake } from '../core/mistake.js';
import { type Input, typedMarkers } from '../files/sequences/input.js';
import { findResults, type Matching, readSearch } from '../pipelines/match.js';
import { bytesOf, subjectOf } from './input.js';
import { matchWriting } from './match-text.js';
import { type Format, Output, savePlot } from './output.js';

/** The flags of `labmate match`. */
export interface MatchFlags extends GivenOptions {
  readonly markers?: string;
  readonly marker?: readonly string[];
  readonly format: Format;
  readonly align?: boolean;
  readonly plot?: string;
}

const inputAt = (path: string): Input => ({
  content: bytesOf(path),
  subject: subjectOf(path),
  name: path === '-' ? phrase('sequences-standard-input') : path,
});

function markerLists(path: string, { markers, marker = [] }: MatchFlags): Input[] {
  if (path === '-' && markers === '-') throw new Mistake('match-standard-input-twice');
  return [...(markers === undefined ? [] : [inputAt(markers)]), ...marker.map(typedMarkers)];
}

function chanceNotes({ chance }: MatchTally): Phrase[] {
  if (!chance) return [];
  return [chance.sentence, ...(chance.tryGaps ? [phrase('match-try-gaps', { option: '--gaps' })] : [])];
}

async function listMatches(
  { search, notes }: Matching,
  { format, align = false, plot }: MatchFlags,
): Promise<void> {
  const tally =
    align || plot !== undefined ? new (await import('../core/match/tally.js')).MatchTally(search) : undefined;
  const output = new Output<Result>(format, matchWriting(search, align));
  for (const result of findResults(search, (share) => output.progress(() => progressSentence(share)))) {
    tally?.add(result);
    output.add(result);
    if (output.full) await output.flush();
  }
  if (tally && align && !search.options.each) output.addText(`${english(tally.verdict)}\n`);
  await output.end([...notes, ...(tally && align ? chanceNotes(tally) : [])]);
  if (!tally || plot === undefined) return;
  await savePlot(plot, (await import('../plots/matches.js')).matchesPlot(tally.summary(), english));
}

async function listCoverage({ search, notes }: Matching, { format, plot }: MatchFlags): Promise<void> {
  const { Coverage, COVERAGE_COLUMNS, coverageCells, coverageSentence } =
    await import('../core/match/coverage.js');
  const coverage = new Coverage(search);
  const output = new Output(format, {
    columns: COVERAGE_COLUMNS,
    cells: coverageCells,
    text: (row) => `${english(coverageSentence(row, search.options.dna))}\n`,
  });
  for (const result of findResults(search, (share) => output.progress(() => progressSentence(share)))) {
    coverage.add(result);
  }
  for (const row of coverage.rows()) {
    output.add(row);
    if (output.full) await output.flush();
  }
  await output.end([...notes, ...coverage.notes()]);
  if (plot === undefined) return;
  await savePlot(plot, (await import('../plots/coverage.js')).coveragePlot(coverage.summary(), english));
}

/** `labmate match`. What only some flags need is loaded only for them, as start-up is most of a small search. */
export async function match(path: string, flags: MatchFlags): Promise<void> {
  if (flags.align && flags.format !== 'text') throw new Mistake('match-align-needs-text');
  if (flags.align && flags.coverage) throw new Mistake('match-align-with-coverage');
  const matching = await readSearch(inputAt(path), markerLists(path, flags), flags);
  await (flags.coverage ? listCoverage : listMatches)(matching, flags);
}
