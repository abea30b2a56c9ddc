// Tells a file's format from how it starts. A new format is one more row of the table.
import type { WrittenSequence, Source } from '../entry.js';
import type { Notes } from '../notes.js';
import { alignedEntries, CLUSTAL, STOCKHOLM } from './alignment.js';
import { nextHeader } from './fasta.js';
import { FLAT_ENTRY, flatEntries } from './flat-file.js';
import { plainEntries } from './plain.js';
import { PATTERN_LINE, PROSITE, prositeEntries } from './prosite.js';

/** A way of writing sequences. */
export interface SequenceFormat {
  /** What it may hold: `lines` is plain lines, FASTA and PIR, which may be either proteins or markers. */
  readonly holds: 'lines' | 'sequences' | 'patterns';
  readonly entries: (file: Source, notes: Notes) => Generator<WrittenSequence>;
}

/** A database's release may open with a page of notices. */
const START_LENGTH = 8192;

const FORMATS: readonly (SequenceFormat & { readonly sign: RegExp })[] = [
  { sign: PROSITE, holds: 'patterns', entries: prositeEntries },
  { sign: FLAT_ENTRY, holds: 'sequences', entries: flatEntries },
  { sign: PATTERN_LINE, holds: 'patterns', entries: prositeEntries },
  { sign: CLUSTAL, holds: 'sequences', entries: alignedEntries },
  { sign: STOCKHOLM, holds: 'sequences', entries: alignedEntries },
];

/** The format of a file. */
export function formatOf({ text }: Source): SequenceFormat {
  const start = text.slice(0, START_LENGTH);
  const beforeFasta = start.slice(0, nextHeader(start, 0));
  return FORMATS.find(({ sign }) => sign.test(beforeFasta)) ?? { holds: 'lines', entries: plainEntries };
}
