import type { Marker } from '../../core/match/marker.js';
import { patternForm } from '../../core/match/pattern.js';
import { lengthOf, type Proteins, residueCount, spell } from '../../core/match/proteins.js';
import { clip, count } from '../../core/prose.js';
import type { Entry } from './entries.js';

/** For a file whose markers may really be more proteins. */
export const PROTEOME_NOTE =
  'This looks like a set of proteins with no markers: the first was read as the protein and the rest as markers. ' +
  'To search them all, give the markers apart.';

const WRAPPED_NOTE =
  'This looks like one protein wrapped over several lines, but only its first line was read as the protein and ' +
  'the rest as markers. Put it on one line, or give the markers apart.';

const DNA_NOTE =
  'This looks like DNA or RNA. It was compared letter by letter, untranslated and on one strand.';

/** The widths at which databases and programs wrap a sequence. */
const WRAP_WIDTHS = [50, 60, 70, 80];

function looksLikeDna({ residues }: Proteins): boolean {
  const sample = spell(residues.subarray(0, 2000)).replaceAll(' ', '');
  return sample.length >= 12 && /^[ACGTUN]+$/.test(sample) && new Set(sample).size >= 3;
}

/** What a person should know about how their proteins were read. */
export function proteinNotes(proteins: Proteins): string[] {
  const { names } = proteins;
  const notes = looksLikeDna(proteins) ? [DNA_NOTE] : [];
  const empty = names.filter((_, protein) => lengthOf(proteins, protein) === 0).length;
  if (empty > 0 && names.length > 1)
    notes.push(`${count(empty, 'protein has', 'proteins have')} no residues.`);
  else if (empty > 0) notes.push('The protein is empty.');
  const seen = new Set<string>();
  const repeated = names.find((name) => name && seen.size === seen.add(name).size);
  if (repeated) notes.push(`More than one protein is named ${clip(repeated, 60)}.`);
  return notes;
}

/** What a person should know about how their markers were read. */
export function markerNotes(markers: readonly Marker[]): string[] {
  const notes: string[] = [];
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
  const wrapped = next === width ? width >= 20 : WRAP_WIDTHS.includes(width) && next >= 26 && next < width;
  return protein.kind === 'line' && wrapped ? [WRAPPED_NOTE] : [];
}
