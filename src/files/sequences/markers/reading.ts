// One way to read a marker, in each of the styles.
import { MAX_MARKER_LETTERS } from '../../../core/match/marker.js';
import { motifAsPattern } from '../../../core/match/motif.js';
import { hyphenated, parsePattern, type Pattern } from '../../../core/match/pattern.js';
import { spell } from '../../../core/match/proteins.js';
import type { Entry } from '../entry.js';
import { encode } from '../letters.js';
import { Notes } from '../notes.js';
import type { Oligo } from './oligo.js';
import type { Peptide, PeptideLiberty } from './peptide.js';

/** How a marker is written: a `pattern` is PROSITE's, and a `motif` a regular expression. A list is mostly in one style. */
export type Style = 'plain' | 'aligned' | 'peptide' | 'pattern' | 'motif';

/** Something that was done to a marker, and must be reported. */
export type Liberty = PeptideLiberty | 'gaps' | 'motif' | 'oligo' | 'reversed';

/** One way to read a marker. */
export interface Reading {
  readonly style: Style;
  readonly sequence: string;
  readonly pattern?: Pattern;
  /** A way to write it that has only this reading. */
  readonly form: string;
  readonly liberties: readonly Liberty[];
}

/** Capital letters, as they are. */
export const asPlain = (sequence: string): Reading => ({
  style: 'plain',
  sequence,
  form: sequence,
  liberties: [],
});

/** An entry's letters without any gaps. Any other character is a `Mistake`. */
export function asLetters(entry: Entry): Reading {
  const codes = Buffer.alloc(entry.body.length);
  const end = encode(entry, codes, 0, new Notes());
  let sequence = '';
  for (let at = 0; at < end; at += MAX_MARKER_LETTERS) {
    sequence += spell(codes, at, Math.min(at + MAX_MARKER_LETTERS, end));
  }
  const reading = asPlain(sequence);
  return /[-.~]/.test(entry.body) ? { ...reading, style: 'aligned', liberties: ['gaps'] } : reading;
}

/** Text as a PROSITE pattern, if it is one. */
export function asPattern(text: string): Reading | undefined {
  const pattern = parsePattern(text);
  const form = pattern && hyphenated(text.replace(/\.$/, ''));
  return pattern && form ? { style: 'pattern', sequence: text, pattern, form, liberties: [] } : undefined;
}

/** Text as a regular expression of fixed shape, if it is one. */
export function asMotif(text: string): Reading | undefined {
  const reading = asPattern(motifAsPattern(text) ?? '');
  return reading && { ...reading, style: 'motif', sequence: text, liberties: ['motif'] };
}

/** A peptide's bare letters, or the pattern that its three-letter codes make. */
export const asPeptide = ({ text, liberties }: Peptide): Reading => ({
  ...(asPattern(text) ?? { ...asPlain(text), style: 'peptide' }),
  liberties,
});

/** A primer's bare bases. */
export const asOligo = ({ text, wasReversed }: Oligo): Reading => ({
  ...asPlain(text),
  liberties: [wasReversed ? 'reversed' : 'oligo'],
});
