import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { english } from '../../../src/language/say.js';
import { Matcher } from '../../../src/match/rules/matcher.js';
import { results } from '../../../src/match/rules/results.js';
import { startKernel } from '../../../src/match/load-kernel.js';
import { searchOptions } from '../../../src/match/rules/options.js';
import { Search } from '../../../src/match/rules/search.js';
import { Sentences } from '../../../src/match/rules/sentences.js';
import { findResults } from '../../../src/match/pipeline.js';
import { readSequences } from '../../../src/match/read/read.js';
import { needData } from '../../support/data.js';

/** Sequences as FASTA, named p0, p1 and so on. */
export const fasta = (sequences: string[], prefix = 'p') =>
  sequences.map((sequence, index) => `>${prefix}${index}\n${sequence}\n`).join('');

/** Reads the text of a file, and of a markers file if there is one. */
export const read = (file: string, markers?: string, limits?) =>
  readSequences(
    { text: file, name: 'the file' },
    markers === undefined ? [] : [{ text: markers, name: 'the markers file' }],
    limits,
  );

/** Reads and searches, as both commands do. */
export function run(file: string, markers?: string, options = {}) {
  const { notes, ...input } = read(file, markers);
  const search = new Search({ ...input, options: searchOptions(options) });
  const rows = [...findResults(search)];
  return {
    search,
    rows,
    notes: notes.map((note) => english(note)),
    sentences: rows.map((row) => english(new Sentences(search).result(row))),
  };
}

/** A search for markers that are already parsed. */
export const searchFor = (sequences: string[], markers, options = {}) =>
  new Search({ proteins: read(fasta(sequences), 'A').proteins, markers, options: searchOptions(options) });

const ALWAYS_INDEXED = { markersForIndex: 0, residuesForIndex: 0 };
/** Started once, as each has some megabytes of memory to fault in. A test finishes one search before the next. */
let kernel;

/** Functions that give a marker's matches: with and without the index, in one block and in several. */
export function everyWay(sequences: string[], marker, options = {}) {
  const { proteins } = read(fasta(sequences), 'A');
  const blockSize = Math.ceil(proteins.residues.length / 3.3);
  return [{}, ALWAYS_INDEXED, { blockSize }, { ...ALWAYS_INDEXED, blockSize }].map(
    (tuning) =>
      ({ maxErrors, only }) => {
        const each = only !== undefined;
        const search = new Search({
          proteins,
          markers: [marker],
          options: searchOptions({ ...options, maxErrors, each }),
        });
        const matcher = new Matcher(proteins, search.comparison, (kernel ??= startKernel()), tuning);
        const rows = [...results(search, matcher, { from: only ?? 0, to: (only ?? 0) + 1 })];
        return rows.map(({ match }) => match).filter((match) => typeof match !== 'string');
      },
  );
}

/** The letters of each protein of E. coli. */
export const proteome = (context) =>
  gunzipSync(readFileSync(needData(context, 'proteins/ecoli-k12.fasta.gz')))
    .toString()
    .split(/^>.*$/m)
    .slice(1)
    .map((body) => body.replaceAll('\n', ''));
