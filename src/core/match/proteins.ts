/** A residue is stored as its index here. Code 0 is no letter: it stands before and after every protein. */
export const ALPHABET = ' ABCDEFGHIJKLMNOPQRSTUVWXYZ*';
export const EDGE = 0;
export const STOP = ALPHABET.indexOf('*');

/** Every protein of a search, end to end in one array. An index into `residues` is called an offset. */
export interface Proteins {
  /** Empty where a protein has no header. */
  readonly names: readonly string[];
  /** What a header or entry says of a protein beside its name, or empty. */
  readonly descriptions: readonly string[];
  readonly residues: Uint8Array;
  /** The offset of each protein's first residue, and last of all the length of `residues`. */
  readonly starts: readonly number[];
}

/** The code of a capital letter or `*`. */
export const codeOf = (letter: string): number => (letter === '*' ? STOP : letter.charCodeAt(0) - 64);

/** A call takes only so many arguments. */
const LETTERS_AT_ONCE = 8192;

/** The letters that codes stand for. Adding them one by one would take 32 bytes each. */
export function spell(codes: Uint8Array, from = 0, to = codes.length): string {
  if (to - from > LETTERS_AT_ONCE)
    return spell(codes, from, (from + to) >> 1) + spell(codes, (from + to) >> 1, to);
  const letters: number[] = [];
  for (let at = from; at < to; at++) letters.push(ALPHABET.charCodeAt(codes[at] ?? EDGE));
  return String.fromCharCode(...letters);
}

/** The offset of a protein's first residue. */
export const startOf = ({ starts }: Proteins, protein: number): number => starts[protein] ?? 0;

/** The offset just after a protein's last residue. */
export const endOf = (proteins: Proteins, protein: number): number => startOf(proteins, protein + 1) - 1;

/** How many residues a protein has. */
export const lengthOf = (proteins: Proteins, protein: number): number =>
  endOf(proteins, protein) - startOf(proteins, protein);

/** How many residues there are in all. */
export const residueCount = ({ residues, names }: Proteins): number => residues.length - names.length - 1;

/** The protein that an offset lies in, or ends at. */
export function proteinAt(proteins: Proteins, offset: number): number {
  let low = 0;
  let high = proteins.names.length - 1;
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (startOf(proteins, middle) <= offset) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** A protein's name, or its number if it is one of several and has none. */
export const proteinName = ({ names }: Proteins, protein: number): string =>
  names[protein] || (names.length > 1 ? `protein ${protein + 1}` : '');
