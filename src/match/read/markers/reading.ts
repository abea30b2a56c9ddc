// One way to read a marker, in each of the styles.
import { Mistake } from '../../../language/mistake.js';
import { MAX_MARKER_LETTERS } from '../../rules/marker.js';
import { motifAsPattern } from '../../rules/motif.js';
import { hyphenated, parsePattern, type Pattern } from '../../rules/pattern.js';
import { spell } from '../../rules/proteins.js';
import { type WrittenSequence, type SourceLine, locationOf } from '../entry.js';
import { encode } from '../letters.js';
import { Notes } from '../notes.js';
import type { Peptide, PeptideLiberty } from './peptide.js';

/** What the small letters among a marker's capitals are. */
export type SmallLetters = 'prefixes' | 'residues';

/** How a marker is written: a `pattern` is PROSITE's, and a `motif` a regular expression. A list is mostly in one style. */
export type MarkerStyle = 'plain' | 'aligned' | 'peptide' | 'pattern' | 'motif' | SmallLetters;

/** Something that was done to a marker, and must be reported. */
export type MarkerLiberty = PeptideLiberty | 'gaps' | 'motif' | 'oligo' | 'reversed';

/** One way to read a marker. */
export interface MarkerReading {
  readonly style: MarkerStyle;
  readonly sequence: string;
  readonly pattern?: Pattern;
  /** A way to write it that has only this reading. */
  readonly form: string;
  readonly liberties: readonly MarkerLiberty[];
}

/** A marker's readings. With several, the `usual` one stands unless the list decides; with none, it is refused. */
export interface Readings {
  readonly all: readonly [MarkerReading, ...MarkerReading[]];
  readonly usual?: MarkerReading | undefined;
  /** What its small letters look like. That speaks for the other markers of its list, but is too little for itself. */
  readonly shows?: SmallLetters | undefined;
}

/** Refuses a marker of too many letters. */
export function checkLength(where: SourceLine, letters: number): void {
  if (letters <= MAX_MARKER_LETTERS) return;
  const values = { ...locationOf(where), limit: MAX_MARKER_LETTERS };
  if (letters >= 1e9) throw new Mistake('sequences-marker-far-too-long', values);
  throw new Mistake('sequences-marker-too-long', { ...values, letters });
}

/** Capital letters, as they are. */
export const asPlain = (sequence: string): MarkerReading => ({
  style: 'plain',
  sequence,
  form: sequence,
  liberties: [],
});

/** The letters of a longer entry are not all counted, if its start already has too many. */
const COUNTED_TEXT = 1_000_000;

function codesOf(entry: WrittenSequence): Buffer {
  const codes = Buffer.alloc(entry.body.length);
  return codes.subarray(0, encode(entry, codes, 0, new Notes()));
}

/** An entry's letters without any gaps. Any other character, or too many letters, is a `Mistake`. */
export function asLetters(entry: WrittenSequence): MarkerReading {
  if (entry.body.length > COUNTED_TEXT) {
    const start = codesOf({ ...entry, body: entry.body.slice(0, COUNTED_TEXT) });
    if (start.length > MAX_MARKER_LETTERS) checkLength(entry, Infinity);
  }
  const codes = codesOf(entry);
  checkLength(entry, codes.length);
  const reading = asPlain(spell(codes));
  return /[-.~]/.test(entry.body) ? { ...reading, style: 'aligned', liberties: ['gaps'] } : reading;
}

/** Text as a PROSITE pattern, if it is one. */
export function asPattern(text: string): MarkerReading | undefined {
  const pattern = parsePattern(text);
  const form = pattern && hyphenated(text.replace(/\.$/, ''));
  return pattern && form ? { style: 'pattern', sequence: text, pattern, form, liberties: [] } : undefined;
}

/** Text as a regular expression of fixed shape, if it is one. */
export function asMotif(text: string): MarkerReading | undefined {
  const reading = asPattern(motifAsPattern(text) ?? '');
  return reading && { ...reading, style: 'motif', sequence: text, liberties: ['motif'] };
}

/** A peptide's bare letters, or the pattern that its three-letter codes make. */
export const asPeptide = ({ text, liberties }: Peptide): MarkerReading => ({
  ...(asPattern(text) ?? { ...asPlain(text), style: 'peptide' }),
  liberties,
});
