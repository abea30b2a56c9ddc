import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { type Draw, proteomePath, randomLetters } from '../inputs.js';
import { labmate } from '../process.js';

export const MARKERS = 1000;

/** Sequences as FASTA, named m0, m1 and so on. */
export const fasta = (markers: readonly string[]): string =>
  markers.map((marker, index) => `>m${index}\n${marker}\n`).join('');

/** The text of a gzipped FASTA file, and its sequences. */
export function unpacked(path = proteomePath()): { text: string; sequences: string[] } {
  const text = gunzipSync(readFileSync(path)).toString();
  const bodies = text.split(/^>.*$/m).slice(1);
  return { text, sequences: bodies.map((body) => body.replaceAll('\n', '')) };
}

/** The proteins that markers are cut from: long enough, and with no letter that fuzzpro takes for a wildcard. */
export const usable = (proteins: readonly string[]): string[] =>
  proteins.filter((protein) => protein.length >= 25 && !/[BJOUXZ]/.test(protein));

/** 9 to 25 letters from a protein. */
export function peptide(draw: Draw, proteins: readonly string[]): string {
  const protein = proteins[draw(proteins.length)] ?? '';
  const length = 9 + draw(17);
  const from = draw(protein.length - length + 1);
  return protein.slice(from, from + length);
}

/** A peptide with 0 to 3 of its letters drawn again. */
export function cutMarker(draw: Draw, proteins: readonly string[]): string {
  const letters = [...peptide(draw, proteins)];
  for (let changes = draw(4); changes > 0; changes--) letters[draw(letters.length)] = randomLetters(draw, 1);
  return letters.join('');
}

/** 9 to 25 amino acids at random. */
export const randomMarker = (draw: Draw): string => randomLetters(draw, 9 + draw(17));

/** The command that searches proteins for a file of markers, and writes CSV. */
export const search = (proteins: string, markers: string, ...flags: string[]): string[] =>
  labmate('match', proteins, '--markers', markers, '--format', 'csv', ...flags);
