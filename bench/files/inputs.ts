import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';

const AMINO_ACIDS = 'ACDEFGHIKLMNPQRSTVWY';

/** Draws a whole number below `limit`. */
export type Draw = (limit: number) => number;

/** The same draws on every run. */
export const seeded =
  (seed: number): Draw =>
  (limit) =>
    Math.floor(((seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647) * limit);

/** Amino acids at random. */
export const randomLetters = (draw: Draw, length: number): string =>
  Array.from({ length }, () => AMINO_ACIDS.charAt(draw(AMINO_ACIDS.length))).join('');

/** The path of the E. coli proteome, gzipped. */
export function proteomePath(): string {
  if (!process.env.LABMATE_DATA) throw new Error('Set LABMATE_DATA: see docs/performance.md.');
  return resolve(process.env.LABMATE_DATA, 'proteins/ecoli-k12.fasta.gz');
}

/** Writes a file in a folder, and gives its path. */
export function save(folder: string, name: string, contents: string | Uint8Array): string {
  writeFileSync(join(folder, name), contents);
  return join(folder, name);
}

/** The values on each line of a file with no quotes, after its header. */
export const tableIn = (path: string, separator: string): string[][] =>
  readFileSync(path, 'utf8')
    .trimEnd()
    .split('\n')
    .slice(1)
    .map((line) => line.split(separator));
