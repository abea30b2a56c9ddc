import { type Marker, weight } from '../../core/match/marker.js';
import { type Proteins, residueCount } from '../../core/match/proteins.js';
import { type Code, phrase, type Phrase } from '../../core/language/phrase.js';
import { Mistake } from '../../core/mistake.js';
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

/** How to read the input of a search. */
export interface ReadingOptions extends SearchLimits {
  /** Whether it is DNA or RNA. */
  readonly dna?: boolean;
}

/** What the input holds, and what a person should know about how it was read. */
export interface Sequences {
  readonly proteins: Proteins;
  readonly markers: readonly Marker[];
  readonly notes: readonly Phrase[];
}

/** For a person's own computer. */
export const NO_LIMITS: SearchLimits = { proteins: Infinity, markers: Infinity, work: Infinity };

const MARKER_LIMITS: readonly Code[] = [
  'sequences-too-many-markers',
  'sequences-too-much-work',
  'sequences-marker-too-long',
];

function readMarkers(
  entries: Iterable<Entry>,
  residues: number,
  limits: SearchLimits,
  notes: Set<Phrase>,
): Marker[] {
  const markers: Marker[] = [];
  let letters = 0;
  for (const entry of entries) {
    if (markers.length === limits.markers) {
      throw new Mistake('sequences-too-many-markers', { limit: limits.markers });
    }
    const marker = readMarker(entry, notes);
    if ((letters += weight(marker)) * residues > limits.work) {
      throw new Mistake('sequences-too-much-work', {
        limit: limits.work,
        residues,
        marker: markers.length + 1,
      });
    }
    markers.push(marker);
  }
  return markers;
}

const noProtein = ({ name }: Source): Mistake => new Mistake('sequences-no-protein', { source: name });

function readApart(
  file: Source,
  lists: readonly Source[],
  limits: SearchLimits,
  notes: Set<Phrase>,
): Sequences {
  checkHeaders(file.text, limits.proteins);
  const proteins = readProteins(entriesOf(file), file.text.length, notes, limits.proteins);
  if (proteins.names.length === 0) throw noProtein(file);
  function* entries(): Generator<Entry> {
    for (const list of lists) yield* entriesOf(list);
  }
  const markers = readMarkers(entries(), residueCount(proteins), limits, notes);
  if (markers.length === 0) throw new Mistake('sequences-no-markers');
  return { proteins, markers, notes: [] };
}

function readTogether(file: Source, limits: SearchLimits, notes: Set<Phrase>): Sequences {
  const entries = entriesOf(file);
  const first = entries.next();
  if (first.done) throw noProtein(file);
  const protein = first.value;
  const proteins = readProteins([protein], protein.body.length, notes);
  const emptyLine = protein.body ? [] : [phrase('sequences-first-line-empty')];
  try {
    const markers = readMarkers(entries, residueCount(proteins), limits, notes);
    if (markers.length > 0) {
      const doubts = layoutNotes(protein, proteins, markers);
      return { proteins, markers, notes: protein.kind === 'line' ? [...emptyLine, ...doubts] : doubts };
    }
  } catch (error) {
    const overLimit = error instanceof Mistake && MARKER_LIMITS.includes(error.code);
    if (!overLimit || protein.kind !== 'record') throw error;
    throw new Mistake('sequences-proteome-over-limit', { limit: error.phrase, advice: PROTEOME_NOTE });
  }
  throw new Mistake('sequences-protein-alone', { fasta: protein.kind === 'record' });
}

/**
 * Reads the input of a search. With `lists` of markers, everything in `file` is protein. With none, its first
 * line or record is the protein and the rest are markers.
 */
export function readSequences(
  file: Source,
  lists: readonly Source[],
  limits: ReadingOptions = NO_LIMITS,
): Sequences {
  const found = new Set<Phrase>();
  const { proteins, markers, notes } =
    lists.length > 0 ? readApart(file, lists, limits, found) : readTogether(file, limits, found);
  return {
    proteins,
    markers,
    notes: [...proteinNotes(proteins), ...notes, ...found, ...markerNotes(markers, proteins)],
  };
}
