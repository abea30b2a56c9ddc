import { type Marker, weight } from '../../core/match/marker.js';
import { type Proteins, residueCount } from '../../core/match/proteins.js';
import { Mistake, verbatim } from '../../core/mistake.js';
import { count, grouped } from '../../core/prose.js';
import { type Entry, entriesOf, type Source } from './entries.js';
import { readMarker } from './markers.js';
import { layoutNotes, markerNotes, proteinNotes, PROTEOME_NOTE } from './notes.js';
import { checkHeaders, readProteins } from './proteins.js';

/** Limits on a search, checked as its input is read. */
export interface SearchLimits {
  readonly proteins: number;
  readonly markers: number;
  /** The most that the residues times the letters of all markers may come to. */
  readonly work: number;
}

/** What the input holds, and what a person should know about how it was read. */
export interface Sequences {
  readonly proteins: Proteins;
  readonly markers: readonly Marker[];
  readonly notes: readonly string[];
}

const NO_LIMITS: SearchLimits = { proteins: Infinity, markers: Infinity, work: Infinity };

function readMarkers(
  entries: Iterable<Entry>,
  residues: number,
  limits: SearchLimits,
  notes: Set<string>,
): Marker[] {
  const markers: Marker[] = [];
  let letters = 0;
  for (const entry of entries) {
    if (markers.length === limits.markers) {
      throw verbatim(
        `There are more markers than the limit of ${grouped(limits.markers)}. Send fewer at a time.`,
      );
    }
    const marker = readMarker(entry, notes);
    if ((letters += weight(marker)) * residues > limits.work) {
      throw verbatim(
        `The limit on residues × letters of all markers is ${grouped(limits.work)}. With ` +
          `${count(residues, 'residue')}, marker ${grouped(markers.length + 1)} passes it. Send less at a time.`,
      );
    }
    markers.push(marker);
  }
  return markers;
}

const noProtein = ({ name }: Source): Mistake => verbatim(`There is no protein in ${name}, only comments.`);

function readApart(
  file: Source,
  lists: readonly Source[],
  limits: SearchLimits,
  notes: Set<string>,
): Sequences {
  checkHeaders(file.text, limits.proteins);
  const proteins = readProteins(entriesOf(file), file.text.length, notes, limits.proteins);
  if (proteins.names.length === 0) throw noProtein(file);
  function* entries(): Generator<Entry> {
    for (const list of lists) yield* entriesOf(list);
  }
  const markers = readMarkers(entries(), residueCount(proteins), limits, notes);
  if (markers.length === 0) throw verbatim('There are no markers. Give them one to a line, or as FASTA.');
  return { proteins, markers, notes: [] };
}

function readTogether(file: Source, limits: SearchLimits, notes: Set<string>): Sequences {
  const entries = entriesOf(file);
  const first = entries.next();
  if (first.done) throw noProtein(file);
  const protein = first.value;
  const proteins = readProteins([protein], protein.body.length, notes);
  const emptyLine = protein.body
    ? []
    : ['Line 1 is empty, and line 1 is the protein. Remove it if it is spacing.'];
  try {
    const markers = readMarkers(entries, residueCount(proteins), limits, notes);
    if (markers.length > 0) {
      const doubts = layoutNotes(protein, proteins, markers);
      return { proteins, markers, notes: protein.kind === 'line' ? [...emptyLine, ...doubts] : doubts };
    }
  } catch (error) {
    const overLimit = error instanceof Mistake && error.message.includes('limit');
    throw overLimit && protein.kind === 'record' ? verbatim(`${error.message} ${PROTEOME_NOTE}`) : error;
  }
  const how = protein.kind === 'record' ? 'each under a header of its own' : 'one to a line';
  throw verbatim(`There is a protein but no markers. Put them after it, ${how}, or give them apart.`);
}

/**
 * Reads the input of a search. With `lists` of markers, everything in `file` is protein. With none, its first
 * line or record is the protein and the rest are markers.
 */
export function readSequences(file: Source, lists: readonly Source[], limits = NO_LIMITS): Sequences {
  const found = new Set<string>();
  const { proteins, markers, notes } =
    lists.length > 0 ? readApart(file, lists, limits, found) : readTogether(file, limits, found);
  return {
    proteins,
    markers,
    notes: [...proteinNotes(proteins), ...notes, ...found, ...markerNotes(markers, proteins)],
  };
}
