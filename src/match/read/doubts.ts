// Notes on input that can be read, but may not be meant so.
import { phrase, type Phrase } from '../../language/phrase.js';
import { clip } from '../../language/prose.js';
import type { Marker } from '../rules/marker.js';
import { patternForm } from '../rules/pattern.js';
import { headerOf, lengthsOf, proteinCount, type Proteins, residueCount, spell } from '../rules/proteins.js';
import { type WrittenSequence, quoted } from './entry.js';
import { THREE_LETTER_CODE } from './residue-names.js';
import { isUsualWidth } from './wrapping.js';

/** For a file whose markers may really be more proteins. */
export const PROTEOME_NOTE = phrase('sequences-maybe-proteome');

/** Few markers are this long, and few proteins shorter. */
export const PROTEIN_LENGTH = 50;

/** Words that head a list. They are made of letters, so nothing else tells them from a sequence. */
const HEADING = /^(protein|sequence|marker|peptide|motif|pattern|name|title|query)s?$/i;
const UNBROKEN_CODES = new RegExp(`^${THREE_LETTER_CODE}{3,}$`, 'i');

const ONE_CODE = new RegExp(`^${THREE_LETTER_CODE}$`);
const CAPITALISED = /^[A-Z][a-z]{3,}$/;

/** Enough for any proteome. Comparing millions of names would take longer than searching their proteins. */
const NAMES_COMPARED = 200_000;

const looksLikeDna = (letters: string): boolean =>
  letters.length >= 12 && /^[ACGTUN]+$/.test(letters) && new Set(letters).size >= 3;

const firstLetters = ({ residues }: Proteins): string =>
  spell(residues.subarray(0, 2000)).replaceAll(' ', '');

function repeatedName(proteins: Proteins): string | undefined {
  const seen = new Set<string>();
  for (let protein = 0; protein < Math.min(proteinCount(proteins), NAMES_COMPARED); protein++) {
    const { name } = headerOf(proteins, protein);
    if (name && seen.has(name)) return name;
    seen.add(name);
  }
  return undefined;
}

/** A doubt about a marker of plain letters that may be meant as something else. */
export function wordNote(marker: WrittenSequence): Phrase | undefined {
  const { kind, name, body } = marker;
  if (kind !== 'line') return undefined;
  if (UNBROKEN_CODES.test(body) || ONE_CODE.test(body))
    return phrase('sequences-maybe-three-letter-codes', quoted(marker, body));
  return (!name && HEADING.test(body)) || (CAPITALISED.test(body) && !body.includes('x'))
    ? phrase('sequences-maybe-heading', quoted(marker, body))
    : undefined;
}

/** What a person should know about how their proteins were read. */
export function proteinNotes(proteins: Proteins, dna: boolean): Phrase[] {
  const count = proteinCount(proteins);
  const notes: Phrase[] = [];
  const letters = firstLetters(proteins);
  if (!dna && looksLikeDna(letters)) notes.push(phrase('sequences-maybe-dna'));
  if (dna && /[EFILPQ]/.test(letters)) notes.push(phrase('sequences-maybe-protein'));
  const empty = lengthsOf(proteins).filter((length) => length === 0).length;
  if (empty > 0 && count > 1) notes.push(phrase('sequences-proteins-empty', { count: empty }));
  else if (empty > 0) notes.push(phrase('sequences-protein-empty'));
  const repeated = repeatedName(proteins);
  if (repeated) notes.push(phrase('sequences-name-repeated', { name: clip(repeated, 60) }));
  return notes;
}

/** What a person should know about how their markers were read. */
export function markerNotes(markers: readonly Marker[], proteins: Proteins, dna: boolean): Phrase[] {
  const notes: Phrase[] = [];
  const bases =
    dna || looksLikeDna(firstLetters(proteins))
      ? -1
      : markers.findIndex(({ sequence }) => looksLikeDna(sequence));
  if (bases >= 0) notes.push(phrase('sequences-marker-maybe-dna', { marker: bases + 1 }));
  const empty = markers.findIndex(({ sequence }) => !sequence);
  if (empty >= 0) notes.push(phrase('sequences-marker-empty', { marker: empty + 1 }));
  const wild = markers.findIndex(
    ({ sequence, pattern }) => !pattern && /X./.test(sequence) && /[^X]/.test(sequence),
  );
  const letters = markers[wild]?.sequence;
  if (letters && !dna)
    notes.push(
      phrase('sequences-x-is-plain', { marker: wild + 1, pattern: clip(patternForm(letters), 120) }),
    );
  return notes;
}

/** Doubts about a file that holds both: `protein` is its first entry, and the rest became `markers`. */
export function layoutNotes(
  protein: WrittenSequence,
  proteins: Proteins,
  markers: readonly Marker[],
): Phrase[] {
  const { kind, body } = protein;
  if (kind === 'record') {
    const letters = markers.reduce((sum, { sequence, pattern }) => sum + (pattern ? 0 : sequence.length), 0);
    return letters >= PROTEIN_LENGTH * markers.length ? [PROTEOME_NOTE] : [];
  }
  if (kind !== 'line') return [];
  if (!body) return [phrase('sequences-first-line-empty')];
  const width = residueCount(proteins);
  const next = markers[0]?.pattern ? 0 : (markers[0]?.sequence.length ?? 0);
  if (HEADING.test(body) || (next > width && /^[A-Z][a-z]+$/.test(body)))
    return [phrase('sequences-maybe-title', quoted(protein, body))];
  const wrapped = next === width ? width >= 20 : isUsualWidth(width) && next >= 26 && next < width;
  return wrapped ? [phrase('sequences-maybe-wrapped')] : [];
}
