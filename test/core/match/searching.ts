import { english } from '../../../src/core/language/say.js';
import { results } from '../../../src/core/match/search.js';
import { sentence } from '../../../src/core/match/sentences.js';
import { startKernel } from '../../../src/files/kernel.js';
import { readSequences } from '../../../src/files/sequences/read.js';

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
  const search = { ...read(file, markers), maxErrors: undefined, each: false, ...options };
  const rows = [...results(search, startKernel)];
  return {
    search,
    rows,
    notes: search.notes.map((note) => english(note)),
    sentences: rows.map((row) => sentence(search, row)),
  };
}
