import type { Marker } from '../../core/match/marker.js';
import { patternForm } from '../../core/match/pattern.js';
import { lengthOf, type Proteins, residueCount, spell } from '../../core/match/proteins.js';
import { phrase, type Phrase } from '../../core/language/phrase.js';
import { clip } from '../../core/prose.js';
import type { Entry } from './entries.js';
import { THREE_LETTER_CODE } from './letters.js';

/** For a file whose markers may really be more proteins. */
export const PROTEOME_NOTE = phrase('sequences-maybe-proteome');

/** Words that head a list. They are made of letters, so nothing else tells them from a sequence. */
const HEADING = /^(protein|sequence|marker|peptide|motif|pattern|name|title|query)s?$/i;
const UNBROKEN_CODES = new RegExp(`^${THREE_LETTER_CODE}{2,}$`);

/** Enough for any proteome. Comparing millions of names would take longer than searching their proteins. */
const NAMES_COMPARED = 200_000;

/** The widths at which databases and programs wrap a sequence. */
const WRAP_WIDTHS = [50, 60, 70, 80];

const looksLikeDna = (letters: string): boolean =>
  letters.length >= 12 && /^[ACGTUN]+$/.test(letters) && new Set(letters).size >= 3;

const holdsDna = ({ residues }: Proteins): boolean =>
  looksLikeDna(spell(residues.subarray(0, 2000)).replaceAll(' ', ''));

const quoted = ({ line, source, body }: Entry): Pick<Entry, 'line' | 'source'> & { text: string } => ({
  line,
  source,
  text: clip(body, 30),
});

/** A doubt about a marker of plain letters that may be meant as something else. */
export function wordNote(marker: Entry): Phrase | undefined {
  if (marker.kind !== 'line') return undefined;
  if (UNBROKEN_CODES.test(marker.body)) return phrase('sequences-maybe-three-letter-codes', quoted(marker));
  const isHeading = !marker.name && HEADING.test(marker.body);
  return isHeading ? phrase('sequences-maybe-heading', quoted(marker)) : undefined;
}

/** What a person should know about how their proteins were read. */
export function proteinNotes(proteins: Proteins): Phrase[] {
  const { names } = proteins;
  const notes = holdsDna(proteins) ? [phrase('sequences-maybe-dna')] : [];
  const empty = names.reduce((sum, _, protein) => sum + Number(lengthOf(proteins, protein) === 0), 0);
  if (empty > 0 && names.length > 1) notes.push(phrase('sequences-proteins-empty', { count: empty }));
  else if (empty > 0) notes.push(phrase('sequences-protein-empty'));
  const seen = new Set<string>();
  const repeated = names.slice(0, NAMES_COMPARED).find((name) => name && seen.size === seen.add(name).size);
  if (repeated) notes.push(phrase('sequences-name-repeated', { name: clip(repeated, 60) }));
  return notes;
}

/** What a person should know about how their markers were read. */
export function markerNotes(markers: readonly Marker[], proteins: Proteins): Phrase[] {
  const notes: Phrase[] = [];
  const dna = holdsDna(proteins) ? -1 : markers.findIndex(({ sequence }) => looksLikeDna(sequence));
  if (dna >= 0) notes.push(phrase('sequences-marker-maybe-dna', { marker: dna + 1 }));
  const empty = markers.findIndex(({ sequence }) => !sequence);
  if (empty >= 0) notes.push(phrase('sequences-marker-empty', { marker: empty + 1 }));
  const wild = markers.findIndex(
    ({ sequence, pattern }) => !pattern && /X./.test(sequence) && /[^X]/.test(sequence),
  );
  const letters = markers[wild]?.sequence;
  if (letters) {
    const form = clip(patternForm(letters), 120);
    notes.push(phrase('sequences-x-is-plain', { marker: wild + 1, pattern: form }));
  }
  return notes;
}

/** Doubts about a file that holds both: `protein` is its first entry, and the rest became `markers`. */
export function layoutNotes(protein: Entry, proteins: Proteins, markers: readonly Marker[]): Phrase[] {
  if (protein.kind === 'record') {
    const letters = markers.reduce((sum, { sequence, pattern }) => sum + (pattern ? 0 : sequence.length), 0);
    return letters >= 50 * markers.length ? [PROTEOME_NOTE] : [];
  }
  const width = residueCount(proteins);
  const next = markers[0]?.pattern ? 0 : (markers[0]?.sequence.length ?? 0);
  if (HEADING.test(protein.body) || (next > width && /^[A-Z][a-z]+$/.test(protein.body))) {
    return [phrase('sequences-maybe-title', quoted(protein))];
  }
  const wrapped = next === width ? width >= 20 : WRAP_WIDTHS.includes(width) && next >= 26 && next < width;
  return protein.kind === 'line' && wrapped ? [phrase('sequences-maybe-wrapped')] : [];
}
