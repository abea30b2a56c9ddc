import { ANY } from './pattern.js';
import { ALPHABET, codeOf, STOP } from './proteins.js';

/** Which residues each letter of a marker takes with no error. A set of codes is a number with a bit for each. */
export interface Comparison {
  /** The set that each code takes. */
  readonly accepts: Uint32Array;
  /** How the index makes a key of a few letters. Codes that are the same letter have the same digit. */
  readonly key: { readonly letters: number; readonly bits: number; readonly digits: Uint8Array };
}

const CODES = [...ALPHABET].map((_, code) => code);
/** The digit of a letter that stands for several, and so can be in no key. */
const AMBIGUOUS = 128;

/** IUPAC's codes, and the bases that each stands for. */
const BASES: Readonly<Record<string, string>> = {
  ...{ A: 'A', C: 'C', G: 'G', T: 'T', U: 'T', R: 'AG', Y: 'CT', S: 'CG', W: 'AT', K: 'GT', M: 'AC' },
  ...{ B: 'CGT', D: 'AGT', H: 'ACT', V: 'ACG', N: 'ACGT' },
};
const PAIRS = ['AT', 'TA', 'UA', 'CG', 'GC', 'RY', 'YR', 'KM', 'MK', 'BV', 'VB', 'DH', 'HD'];
const COMPLEMENTS = Uint8Array.from(ALPHABET, (letter, code) => {
  const pair = PAIRS.find((letters) => letters.startsWith(letter));
  return pair ? codeOf(pair.charAt(1)) : code;
});

/** Whether a set has a code. */
export const has = (set: number, code: number): boolean => ((set >> code) & 1) === 1;

/** The union of what `setOf` gives for each code in a set. */
const mapSet = (set: number, setOf: (code: number) => number): number =>
  CODES.reduce((union, code) => (has(set, code) ? union | setOf(code) : union), 0);

function proteinComparison(sameAs: (letter: string) => string): Comparison {
  const digits = Uint8Array.from(ALPHABET, (letter) => ALPHABET.indexOf(sameAs(letter)));
  const accepts = Uint32Array.from(digits, (digit) =>
    mapSet(ANY, (code) => Number(digits[code] === digit) << code),
  );
  return { accepts, key: { letters: 3, bits: 5, digits } };
}

/** A residue that is itself ambiguous fits only if all that it may be does, so a run of N matches no primer. */
function dnaComparison(): Comparison {
  const takes = (letter: string, residue = ''): boolean =>
    [...(BASES[residue] ?? '?')].every((base) => BASES[letter]?.includes(base));
  const accepts = Uint32Array.from(ALPHABET, (letter) =>
    mapSet(ANY, (code) => Number(takes(letter, ALPHABET[code])) << code),
  );
  const digits = Uint8Array.from(ALPHABET, (letter) => {
    const bases = BASES[letter] ?? '';
    return bases.length === 1 ? 'ACGT'.indexOf(bases) : AMBIGUOUS;
  });
  return { accepts, key: { letters: 6, bits: 2, digits } };
}

/** Letters as they are; or I and L as one; or bases, with IUPAC's codes and U as T. */
export const comparisonFor = ({ il = false, dna = false }): Comparison =>
  dna ? dnaComparison() : proteinComparison((letter) => (il && letter === 'I' ? 'L' : letter));

/** The codes of capital letters. */
export function encode(letters: string): Uint8Array {
  const codes = new Uint8Array(letters.length);
  for (let at = 0; at < codes.length; at++) codes[at] = codeOf(letters.charAt(at));
  return codes;
}

/** The letters that were written in an element of a pattern. Only `x` and `{…}` allow a stop. */
export const listedIn = (allowed: number): number => (has(allowed, STOP) ? ANY & ~allowed : allowed);

/** The residues that an element of a pattern takes. With I and L as one, `[I]` takes both and `{I}` neither. */
export function takenBy(allowed: number, { accepts }: Comparison): number {
  const listed = mapSet(listedIn(allowed), (code) => accepts[code] ?? 0);
  return has(allowed, STOP) ? ANY & ~listed : listed;
}

/** Whether a code is a base, or one of IUPAC's codes for several. */
export const isBase = (code: number): boolean => ALPHABET.charAt(code) in BASES;

/** The bases of the other strand, in the order in which it is read. */
export const reverseComplement = (codes: Uint8Array): Uint8Array =>
  codes.map((code) => COMPLEMENTS[code] ?? code).reverse();

/** What an element of a pattern allows on the other strand. */
export function complementOf(allowed: number): number {
  const listed = mapSet(listedIn(allowed), (code) => 1 << (COMPLEMENTS[code] ?? code));
  return has(allowed, STOP) ? ANY & ~listed : listed;
}

const EVERY_BASE = mapSet(ANY, (code) => Number(isBase(code)) << code);

/** Whether a letter that takes this set says anything. `x` does not, and nor does N in DNA. */
export const isEvidence = (set: number): boolean => set !== ANY && set !== EVERY_BASE;
