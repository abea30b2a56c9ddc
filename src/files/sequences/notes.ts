import type { Marker } from '../../core/match/marker.js';
import { patternForm } from '../../core/match/pattern.js';
import { lengthOf, type Proteins, residueCount, spell } from '../../core/match/proteins.js';
import { clip, count, grouped } from '../../core/prose.js';
import type { Entry } from './entries.js';
import { THREE_LETTER_CODE } from './letters.js';

/** For a file whose markers may really be more proteins. */
export const PROTEOME_NOTE =
  'This looks like a set of proteins with no markers: the first was read as the protein and the rest as markers. ' +
  'To search them all, give the markers apart.';

const WRAPPED_NOTE =
  'This looks like one protein wrapped over several lines, but only its first line was read as the protein and ' +
  'the rest as markers. Put it on one line, or give the markers apart.';

const AS_LETTERS = 'compared letter by letter, untranslated and on one strand.';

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

const wasRead = ({ line, source, body }: Entry, as: string): string =>
  `Line ${grouped(line)} of ${source}, "${clip(body, 30)}", was read as ${as}.`;

/** A doubt about a marker of plain letters that may be meant as something else. */
export function wordNote(marker: Entry): string | undefined {
  if (marker.kind !== 'line') return undefined;
  if (UNBROKEN_CODES.test(marker.body))
    return `${wasRead(marker, 'one residue a letter')} Write AG for AlaGly.`;
  const isHeading = !marker.name && HEADING.test(marker.body);
  return isHeading ? `${wasRead(marker, 'a marker')} If it is a heading, put # before it.` : undefined;
}

/** What a person should know about how their proteins were read. */
export function proteinNotes(proteins: Proteins): string[] {
  const { names } = proteins;
  const notes = holdsDna(proteins) ? [`This looks like DNA or RNA. It was ${AS_LETTERS}`] : [];
  const empty = names.reduce((sum, _, protein) => sum + Number(lengthOf(proteins, protein) === 0), 0);
  if (empty > 0 && names.length > 1)
    notes.push(`${count(empty, 'protein has', 'proteins have')} no residues.`);
  else if (empty > 0) notes.push('The protein is empty.');
  const seen = new Set<string>();
  const repeated = names.slice(0, NAMES_COMPARED).find((name) => name && seen.size === seen.add(name).size);
  if (repeated) notes.push(`More than one protein is named ${clip(repeated, 60)}.`);
  return notes;
}

/** What a person should know about how their markers were read. */
export function markerNotes(markers: readonly Marker[], proteins: Proteins): string[] {
  const notes: string[] = [];
  const dna = holdsDna(proteins) ? -1 : markers.findIndex(({ sequence }) => looksLikeDna(sequence));
  if (dna >= 0) notes.push(`Sequence ${dna + 1} looks like DNA or RNA. It was ${AS_LETTERS}`);
  const empty = markers.findIndex(({ sequence }) => !sequence);
  if (empty >= 0) notes.push(`Sequence ${empty + 1} is empty, so it has 0 errors at position 0.`);
  const wild = markers.findIndex(
    ({ sequence, pattern }) => !pattern && /X./.test(sequence) && /[^X]/.test(sequence),
  );
  const letters = markers[wild]?.sequence;
  if (letters) {
    const form = clip(patternForm(letters), 120);
    notes.push(
      `X is a plain letter in sequence ${wild + 1}. For any residue, write it as the pattern ${form}`,
    );
  }
  return notes;
}

/** Doubts about a file that holds both: `protein` is its first entry, and the rest became `markers`. */
export function layoutNotes(protein: Entry, proteins: Proteins, markers: readonly Marker[]): string[] {
  if (protein.kind === 'record') {
    const letters = markers.reduce((sum, { sequence, pattern }) => sum + (pattern ? 0 : sequence.length), 0);
    return letters >= 50 * markers.length ? [PROTEOME_NOTE] : [];
  }
  const width = residueCount(proteins);
  const next = markers[0]?.pattern ? 0 : (markers[0]?.sequence.length ?? 0);
  if (HEADING.test(protein.body) || (next > width && /^[A-Z][a-z]+$/.test(protein.body))) {
    return [`${wasRead(protein, 'the protein')} If it is a title, put # before it.`];
  }
  const wrapped = next === width ? width >= 20 : WRAP_WIDTHS.includes(width) && next >= 26 && next < width;
  return protein.kind === 'line' && wrapped ? [WRAPPED_NOTE] : [];
}
