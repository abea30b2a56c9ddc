import type { Phrase } from '../../core/language/phrase.js';
import { proteinCount, type Proteins, sizeOf, STOP } from '../../core/match/proteins.js';
import { Mistake } from '../../core/mistake.js';
import { layoutNotes, markerNotes, PROTEIN_LENGTH, proteinNotes, PROTEOME_NOTE } from './doubts.js';
import type { Entry, Source } from './entry.js';
import { formatOf } from './formats/format.js';
import { checkWork, NO_LIMITS } from './limits.js';
import { type MarkerSource, readEntries, readList } from './markers/list.js';
import type { MarkerList } from './markers/from-table.js';
import { type ListReading, listReading, type ReadingOptions } from './markers/list-reading.js';
import { ProteinReader } from './proteins.js';

/** What the input holds, and what a person should know about how it was read. */
export interface Sequences extends MarkerList {
  readonly proteins: Proteins;
  readonly notes: readonly Phrase[];
  /** Whether any markers came from a workbook. */
  readonly fromWorkbook: boolean;
}

/** How many records after the first are looked at, to tell markers from more proteins. */
const SAMPLE_RECORDS = 50;

const TOO_LONG = ['sequences-marker-too-long', 'sequences-marker-far-too-long'];

function readingAfter({ proteins, notes }: ProteinReader, options: ReadingOptions): ListReading {
  let hasStops: boolean | undefined;
  return listReading(sizeOf(proteins), () => (hasStops ??= proteins.residues.includes(STOP)), notes, options);
}

function readApart(
  file: Source,
  lists: readonly MarkerSource[],
  options: ReadingOptions,
  reader: ProteinReader,
): MarkerList {
  reader.read(file);
  if (proteinCount(reader.proteins) === 0) throw new Mistake('sequences-no-protein', { source: file.name });
  const reading = readingAfter(reader, options);
  const read = lists.map((list) => readList(list, reading));
  const markers = read.flatMap((list) => list.markers);
  if (markers.length === 0) throw new Mistake('sequences-no-markers');
  return { markers, otherHeadings: read.flatMap((list) => list.otherHeadings) };
}

/** Whether the entries after the first are more proteins: they are as long, and could not all lie in the first. */
function isProteome(first: Entry, next: readonly Entry[]): boolean {
  if (next[0]?.kind === 'annotated') return true;
  if (first.kind !== 'record' || next.length < 2) return false;
  const lengthOf = ({ body }: Entry): number => (/[[({]/.test(body) ? 0 : body.replace(/\s/g, '').length);
  const lengths = next.map(lengthOf);
  const mean = lengths.reduce((sum, length) => sum + length) / next.length;
  const isMany = next.length >= SAMPLE_RECORDS && mean >= 3 * PROTEIN_LENGTH;
  return mean >= PROTEIN_LENGTH && (isMany || Math.max(...lengths) >= lengthOf(first));
}

function readTogether(file: Source, options: ReadingOptions, reader: ProteinReader): MarkerList {
  const { notes } = reader;
  const source = file.name;
  const format = formatOf(file);
  if (format.holds === 'patterns') throw new Mistake('sequences-patterns-as-proteins', { source });
  const entries = format.entries(file, notes);
  const sample: Entry[] = [];
  for (let next = entries.next(); !next.done; next = entries.next()) {
    if (sample.push(next.value) > SAMPLE_RECORDS) break;
  }
  const [protein, ...next] = sample;
  if (!protein) throw new Mistake('sequences-no-protein', { source });
  if (isProteome(protein, next) || (protein.kind === 'annotated' && next.length === 0)) {
    throw new Mistake('sequences-only-proteins', { source });
  }
  reader.add([protein]);
  if (next.length === 0) throw new Mistake('sequences-protein-alone', { fasta: protein.kind === 'record' });

  function* rest(): Generator<Entry> {
    yield* next;
    yield* entries;
  }
  try {
    const markers = readEntries(rest(), readingAfter(reader, options));
    for (const note of layoutNotes(protein, reader.proteins, markers)) notes.add(note);
    return { markers, otherHeadings: [] };
  } catch (error) {
    const isLong = error instanceof Mistake && TOO_LONG.includes(error.code);
    if (!isLong || protein.kind !== 'record') throw error;
    throw new Mistake('sequences-proteome-over-limit', { limit: error.phrase, advice: PROTEOME_NOTE });
  }
}

/**
 * Reads the input of a search. With `lists` of markers, everything in `file` is protein, and `reader` may hold its
 * earlier parts. With none, its first line or record is the protein and the rest are markers.
 */
export function readSequences(
  file: Source,
  lists: readonly MarkerSource[],
  options: ReadingOptions = NO_LIMITS,
  reader = new ProteinReader(options.proteins),
): Sequences {
  const { markers, otherHeadings } =
    lists.length > 0 ? readApart(file, lists, options, reader) : readTogether(file, options, reader);
  const { proteins } = reader;
  checkWork(markers, sizeOf(proteins), options);
  const dna = options.dna ?? false;
  return {
    proteins,
    markers,
    otherHeadings,
    fromWorkbook: lists.some((list) => 'table' in list),
    notes: [...proteinNotes(proteins, dna), ...reader.notes.all, ...markerNotes(markers, proteins, dna)],
  };
}
