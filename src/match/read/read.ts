import { Mistake } from '../../language/mistake.js';
import { phrase, type Phrase } from '../../language/phrase.js';
import type { Marker } from '../rules/marker.js';
import { markersAreBases, markersArePeptides, sequencesAreBases } from '../rules/nucleotides.js';
import { proteinCount, type Proteins, sizeOf, STOP } from '../rules/proteins.js';
import { layoutNotes, markerNotes, PROTEIN_LENGTH, proteinNotes, PROTEOME_NOTE } from './doubts.js';
import type { WrittenSequence, Source } from './entry.js';
import { formatOf } from './formats/format.js';
import { checkWork, NO_LIMITS } from './limits.js';
import type { MarkerList } from './markers/from-table.js';
import { type ListReading, listReading, type ReadingOptions } from './markers/list-reading.js';
import { type MarkerSource, readEntries, readList } from './markers/list.js';
import { Notes } from './notes.js';
import { ProteinReader } from './proteins.js';

/** What the input holds, and what a person should know about how it was read. */
export interface Sequences extends MarkerList {
  readonly proteins: Proteins;
  readonly notes: readonly Phrase[];
  /** Whether any markers came from a workbook. */
  readonly fromWorkbook: boolean;
  /** Whether it was read as DNA or RNA. */
  readonly dna: boolean;
}

/** How to read a search. */
export interface SequenceOptions extends ReadingOptions {
  /** Whether to turn `dna` on if the sequences and the markers are plainly nucleotides. */
  readonly findsDna?: boolean;
}

/** Reads the markers of a search whose proteins have been read. It may be called again, to read them another way. */
type MarkerReader = (reading: ListReading) => MarkerList;

/** How many records after the first are looked at, to tell markers from more proteins. */
const SAMPLE_RECORDS = 50;

const TOO_LONG = ['sequences-marker-too-long', 'sequences-marker-far-too-long'];

function readingAfter(proteins: Proteins, notes: Notes, options: ReadingOptions): ListReading {
  let hasStops: boolean | undefined;
  return listReading(sizeOf(proteins), () => (hasStops ??= proteins.residues.includes(STOP)), notes, options);
}

function readApart(file: Source, lists: readonly MarkerSource[], reader: ProteinReader): MarkerReader {
  reader.read(file);
  if (proteinCount(reader.proteins) === 0) throw new Mistake('sequences-no-protein', { source: file.name });
  return (reading) => {
    const read = lists.map((list) => readList(list, reading));
    const markers = read.flatMap((list) => list.markers);
    if (markers.length === 0) throw new Mistake('sequences-no-markers');
    return { markers, otherHeadings: read.flatMap((list) => list.otherHeadings) };
  };
}

/** Whether the entries after the first are more proteins: they are as long, and could not all lie in the first. */
function isProteome(first: WrittenSequence, next: readonly WrittenSequence[]): boolean {
  if (next[0]?.kind === 'annotated') return true;
  if (first.kind !== 'record' || next.length < 2) return false;
  const lengthOf = ({ body }: WrittenSequence): number =>
    /[[({]/.test(body) ? 0 : body.replace(/\s/g, '').length;
  const lengths = next.map(lengthOf);
  const mean = lengths.reduce((sum, length) => sum + length) / next.length;
  const isMany = next.length >= SAMPLE_RECORDS && mean >= 3 * PROTEIN_LENGTH;
  return mean >= PROTEIN_LENGTH && (isMany || Math.max(...lengths) >= lengthOf(first));
}

function readTogether(file: Source, reader: ProteinReader): MarkerReader {
  const source = file.name;
  const format = formatOf(file);
  if (format.holds === 'patterns') throw new Mistake('sequences-patterns-as-proteins', { source });
  const sample: WrittenSequence[] = [];
  // What the entries have to note is noted when they are read again, for the markers.
  for (const entry of format.entries(file, new Notes())) if (sample.push(entry) > SAMPLE_RECORDS) break;
  const [protein, ...next] = sample;
  if (!protein) throw new Mistake('sequences-no-protein', { source });
  if (isProteome(protein, next) || (protein.kind === 'annotated' && next.length === 0)) {
    throw new Mistake('sequences-only-proteins', { source });
  }
  reader.add([protein]);
  if (next.length === 0) throw new Mistake('sequences-protein-alone', { fasta: protein.kind === 'record' });

  return (reading) => {
    const entries = format.entries(file, reading.notes);
    entries.next();
    try {
      const markers = readEntries(entries, reading);
      for (const note of layoutNotes(protein, reader.proteins, markers)) reading.notes.add(note);
      return { markers, otherHeadings: [] };
    } catch (error) {
      const isLong = error instanceof Mistake && TOO_LONG.includes(error.code);
      if (!isLong || protein.kind !== 'record') throw error;
      throw new Mistake('sequences-proteome-over-limit', { limit: error.phrase, advice: PROTEOME_NOTE });
    }
  };
}

/**
 * Whether the input is plainly nucleotides. A primer's labels look like amino acids, so the markers are judged as `dna`
 * would read them. If it refuses them, the refusal is to stand, unless they are peptides.
 */
function isPlainlyDna(proteins: Proteins, readMarkers: MarkerReader, options: ReadingOptions): boolean {
  function tried(dna: boolean): readonly Marker[] | undefined {
    try {
      return readMarkers(readingAfter(proteins, new Notes(), { ...options, dna })).markers;
    } catch (error) {
      if (error instanceof Mistake) return undefined;
      throw error;
    }
  }
  if (!sequencesAreBases(proteins)) return false;
  const primers = tried(true);
  return primers ? markersAreBases(primers) : !markersArePeptides(tried(false) ?? []);
}

/**
 * Reads the input of a search. With `lists` of markers, everything in `file` is protein, and `reader` may hold its
 * earlier parts. With none, its first line or record is the protein and the rest are markers.
 */
export function readSequences(
  file: Source,
  lists: readonly MarkerSource[],
  options: SequenceOptions = NO_LIMITS,
  reader = new ProteinReader(options.proteins),
): Sequences {
  const readMarkers = lists.length > 0 ? readApart(file, lists, reader) : readTogether(file, reader);
  const { proteins, notes } = reader;
  const foundDna = Boolean(options.findsDna) && isPlainlyDna(proteins, readMarkers, options);
  const dna = foundDna || Boolean(options.dna);
  const { markers, otherHeadings } = readMarkers(readingAfter(proteins, notes, { ...options, dna }));
  checkWork(markers, sizeOf(proteins), { ...options, dna });
  return {
    proteins,
    markers,
    otherHeadings,
    fromWorkbook: lists.some((list) => 'table' in list),
    dna,
    notes: [
      ...(foundDna ? [phrase('match-found-dna')] : []),
      ...proteinNotes(proteins, dna),
      ...notes.all,
      ...markerNotes(markers, proteins, dna),
    ],
  };
}
