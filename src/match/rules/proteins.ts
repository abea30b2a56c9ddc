/** A residue is stored as its index here. Code 0 is no letter: it stands before and after every protein. */
export const ALPHABET = ' ABCDEFGHIJKLMNOPQRSTUVWXYZ*';
export const EDGE = 0;
export const STOP = ALPHABET.indexOf('*');

/** Every protein of a search, end to end in one array. An index into `residues` is called an offset. */
export interface Proteins {
  /** Each protein's name and description, with a line end after both. Millions of strings would be slow to keep. */
  readonly headers: string;
  /** Where each protein's name begins in `headers`, and last of all their length. */
  readonly headerStarts: Int32Array;
  readonly residues: Uint8Array;
  /** The offset of each protein's first residue, and last of all the length of `residues`. */
  readonly starts: Int32Array;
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

/** How many proteins there are. */
export const proteinCount = ({ starts }: Proteins): number => starts.length - 1;

/** How many residues each protein has. */
export const lengthsOf = (proteins: Proteins): Int32Array =>
  proteins.starts.subarray(1).map((_, protein) => lengthOf(proteins, protein));

/** How many residues there are in all. */
export const residueCount = ({ residues, starts }: Proteins): number => residues.length - starts.length;

/** How many proteins there are, and how many residues in all. */
export interface Size {
  readonly proteins: number;
  readonly residues: number;
}

/** The size of proteins that have been read. */
export const sizeOf = (all: Proteins): Size => ({ proteins: proteinCount(all), residues: residueCount(all) });

/** The protein that an offset lies in, or ends at. */
export function proteinAt(proteins: Proteins, offset: number): number {
  let low = 0;
  let high = proteinCount(proteins) - 1;
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (startOf(proteins, middle) <= offset) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** What its header or entry calls a protein, and says of it beside that. Either may be empty. */
export function headerOf(
  { headers, headerStarts }: Proteins,
  protein: number,
): { name: string; description: string } {
  const [start = 0, end = 0] = [headerStarts[protein], headerStarts[protein + 1]];
  const nameEnd = headers.indexOf('\n', start);
  return { name: headers.slice(start, nameEnd), description: headers.slice(nameEnd + 1, end - 1) };
}

/** A protein's name, or its number if it is one of several and has none. */
export const proteinName = (proteins: Proteins, protein: number): string =>
  headerOf(proteins, protein).name || (proteinCount(proteins) > 1 ? `protein ${protein + 1}` : '');

/** How many residues the longest protein has. */
export const longestProtein = (proteins: Proteins): number =>
  lengthsOf(proteins).reduce((most, length) => Math.max(most, length), 0);
