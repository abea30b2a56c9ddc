import { english } from '../../../src/language/say.js';
import { ALPHABET, headerOf, proteinCount } from '../../../src/match/rules/proteins.js';
import { markersFile, proteinsFile, readInput } from '../../../src/match/read/input.js';
import { NO_LIMITS } from '../../../src/match/read/limits.js';

/** The name of each protein. */
export const namesOf = (proteins) =>
  Array.from({ length: proteinCount(proteins) }, (_, protein) => headerOf(proteins, protein).name);

/** The letters of each protein. */
export const lettersOf = ({ residues }) =>
  Array.from(residues.subarray(1, -1), (code: number) => ALPHABET[code])
    .join('')
    .split(' ');

/** What a file and a list of markers are read as, in plain values. A marker with a name is `name=sequence`. */
export async function reading(file, list?, options = {}) {
  const lists = list === undefined ? [] : [markersFile(list)];
  const read = await readInput(proteinsFile(file), lists, {
    ...NO_LIMITS,
    unpackedBytes: Infinity,
    ...options,
  });
  return {
    ...read,
    names: namesOf(read.proteins),
    letters: lettersOf(read.proteins),
    written: read.markers.map(({ name, sequence }) => (name ? `${name}=${sequence}` : sequence)),
    said: read.notes.map((note) => english(note)).join('\n'),
  };
}
