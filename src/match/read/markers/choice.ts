// Settles each marker's reading, with the help of the rest of its list, and reports what was done to it.
import { Mistake } from '../../../language/mistake.js';
import { clip } from '../../../language/prose.js';
import { longest, type Marker, MAX_MARKER_LETTERS } from '../../rules/marker.js';
import { wordNote } from '../doubts.js';
import { type WrittenSequence, quoted } from '../entry.js';
import { GAPS_NOTE } from '../letters.js';
import type { Notes } from '../notes.js';
import { checkLength, type MarkerReading, type Readings, type MarkerStyle } from './reading.js';

/** A marker as it was written, with the ways to read it. */
export interface Candidate extends Readings {
  readonly entry: WrittenSequence;
}

/** How many of a list's markers can only be in each style. */
export type Votes = Record<MarkerStyle, number>;

const LIBERTY_NOTES = {
  modifications: 'sequences-modifications-removed',
  flanks: 'sequences-flanks-removed',
  charge: 'sequences-charges-removed',
  'end-groups': 'sequences-end-groups-removed',
  'three-letter': 'sequences-three-letter-read',
  motif: 'sequences-motifs-read',
  oligo: 'sequences-oligo-marks-removed',
  reversed: 'sequences-oligos-reversed',
} as const;

/** A file with the same slip on every line needs only a few notes. */
const MOST_WORD_NOTES = 3;

const shown = ({ form }: MarkerReading): string => clip(form, 120);

/** Counts the styles of a list. Plain letters belong in any list, so they have no vote. */
export function votesOf(candidates: readonly Readings[]): Votes {
  const votes = { plain: 0, aligned: 0, peptide: 0, pattern: 0, motif: 0, prefixes: 0, residues: 0 };
  for (const { all, usual, shows } of candidates) {
    const style = all.length === 1 ? all[0].style : usual?.style === 'peptide' ? usual.style : 'plain';
    if (style !== 'plain') votes[style]++;
    if (shows) votes[shows]++;
  }
  return votes;
}

/** The reading in the style that has the most votes, if there is one such reading. */
function favoured({ all, usual, shows }: Readings, votes: Votes): MarkerReading | undefined {
  const [first, second] = all.toSorted((one, other) => votes[other.style] - votes[one.style]);
  if (!first || !second) return first;
  if (shows && !usual && (first.style !== shows || votes[shows] < 2)) return undefined;
  return votes[first.style] > votes[second.style] ? first : undefined;
}

function choose(candidate: Candidate, votes: Votes, notes: Notes): MarkerReading {
  const { entry, all, usual } = candidate;
  if (all.length === 1) return all[0];
  const where = quoted(entry, entry.body.trim());
  const decided = favoured(candidate, votes);
  if (decided?.liberties.length === 0)
    notes.count('sequences-read-like-the-rest', { ...where, reading: shown(decided) });
  if (decided) return decided;
  const others = all
    .filter((reading) => reading !== usual && !(usual && reading.style === 'aligned'))
    .map(shown);
  if (!usual) throw new Mistake('sequences-two-readings', { ...where, readings: others });
  notes.count('sequences-usual-reading', { ...where, reading: shown(usual), others });
  return usual;
}

const markerOf = ({ name }: WrittenSequence, { sequence, pattern }: MarkerReading): Marker =>
  pattern ? { name, sequence, pattern } : { name, sequence };

/** The markers of which a candidate will be one, whatever the rest of its list is. None, if it may yet be a `Mistake`. */
export function choicesOf({ entry, all, usual }: Candidate): Marker[] {
  const markers = all.map((reading) => markerOf(entry, reading));
  const isSure =
    (all.length === 1 || usual) && markers.every((marker) => longest(marker) <= MAX_MARKER_LETTERS);
  return isSure ? markers : [];
}

/** The marker that a candidate stands for. One that reads two ways, with nothing to decide, is a `Mistake`. */
export function toMarker(candidate: Candidate, votes: Votes, notes: Notes): Marker {
  const { entry } = candidate;
  const reading = choose(candidate, votes, notes);
  const { liberties, style } = reading;
  const marker = markerOf(entry, reading);
  checkLength(entry, longest(marker));
  for (const liberty of liberties) {
    if (liberty === 'gaps') notes.add(GAPS_NOTE);
    else
      notes.count(LIBERTY_NOTES[liberty], { ...quoted(entry, entry.body.trim()), reading: shown(reading) });
  }
  const doubt = style === 'plain' ? wordNote(entry) : undefined;
  if (doubt) notes.add(doubt, MOST_WORD_NOTES);
  return marker;
}
