// Tells input that is plainly DNA or RNA. Every base is also an amino acid's letter, so only the mix of letters can show it.
import { isBase } from './comparison.js';
import { codesIn, type Marker } from './marker.js';
import { ALPHABET, codeOf, EDGE, type Proteins } from './proteins.js';

/** Fewer letters could be a peptide of alanine, cysteine, glycine and threonine. */
const FEWEST_BASES = 20;
/** Sequences have few codes for a choice of bases, where a degenerate primer may have many. */
const [SHARE_IN_SEQUENCES, SHARE_IN_MARKERS] = [0.9, 0.5];
/** The letters of bases make up under a third of most proteins. */
const SHARE_IN_PEPTIDES = 0.4;

const [INOSINE, MASKED] = [codeOf('I'), codeOf('X')];
const PLAIN = [...'ACGTUN'].map(codeOf);
const ONLY_IN_PROTEINS = Uint8Array.from(ALPHABET, (_, code) =>
  Number(code !== EDGE && code !== MASKED && !isBase(code)),
);

/** Whether sequences have no letter that only a protein can, all four bases, and little else but the N of unread stretches. */
export function sequencesAreBases({ residues }: Proteins): boolean {
  const counts = new Uint32Array(ALPHABET.length);
  for (let offset = 0; offset < residues.length; offset++) {
    const code = residues[offset] ?? EDGE;
    if (ONLY_IN_PROTEINS[code]) return false;
    counts[code] = (counts[code] ?? 0) + 1;
  }
  const count = (letters: string): number =>
    [...letters].reduce((sum, letter) => sum + (counts[codeOf(letter)] ?? 0), 0);
  const bases = count('ACGTU');
  return (
    bases >= FEWEST_BASES &&
    bases >= SHARE_IN_SEQUENCES * (bases + count('RYSWKMBDHV')) &&
    ['A', 'C', 'G', 'TU'].every(count)
  );
}

/** The share of the markers' letters that are A, C, G, T, U or N. It is NaN if they have none. */
function plainShare(markers: readonly Marker[]): number {
  let [plain, all] = [0, 0];
  for (const marker of markers) {
    for (const code of codesIn(marker)) {
      plain += Number(PLAIN.includes(code));
      all++;
    }
  }
  return plain / all;
}

/** A primer with inosine is a primer too: it is better refused for that letter than compared as a peptide. */
const mayBeBases = (marker: Marker): boolean =>
  !marker.pattern?.orEnd &&
  codesIn(marker).every(
    (code) => isBase(code) || (code === INOSINE && plainShare([marker]) > SHARE_IN_MARKERS),
  );

/**
 * Whether most markers are bases and IUPAC's codes, and mostly the former. A stray word among primers is better refused
 * than left to turn them all into peptides.
 */
export function markersAreBases(markers: readonly Marker[]): boolean {
  const primers = markers.filter(mayBeBases);
  return 2 * primers.length > markers.length && plainShare(primers) > SHARE_IN_MARKERS;
}

/** Whether markers have as few of the bases' letters as peptides do. */
export const markersArePeptides = (markers: readonly Marker[]): boolean =>
  plainShare(markers) <= SHARE_IN_PEPTIDES;
