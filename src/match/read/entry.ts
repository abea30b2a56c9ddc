import { Mistake } from '../../language/mistake.js';
import type { Value } from '../../language/phrase.js';
import { clip } from '../../language/prose.js';

/** Text with a name for messages: "the file", "the markers file". */
export interface Source {
  readonly text: string;
  readonly name: Value;
  /** The number of its first line, if it is a later part of a file. */
  readonly line?: number;
}

/** A line of an input, for a message about it. */
export interface SourceLine {
  readonly source: Value;
  readonly line: number;
}

/** One protein or marker as it was written. Its location is where `body` begins. */
export interface WrittenSequence extends SourceLine {
  /**
   * A `record` stood under a `>` header, `blocks` were numbered lines, and `annotated` is from a database's flat
   * file or an alignment. A `line` stood alone, or was a table's cell.
   */
  readonly kind: 'record' | 'blocks' | 'annotated' | 'line';
  readonly name: string;
  readonly description?: string;
  /** The sequence alone. All but a `line` may hold white space, and keep line breaks so that lines can be counted. */
  readonly body: string;
}

const MAX_NAME_LENGTH = 100_000;

/** Only the location, without the rest of an entry. */
export const locationOf = ({ source, line }: SourceLine): SourceLine => ({ source, line });

/** A location with what is written there, short and printable, for a message to quote. */
export const quoted = ({ source, line }: SourceLine, text: string): SourceLine & { text: string } => ({
  source,
  line,
  text: clip(text, 60).replace(/\p{C}/gu, ' '),
});

/** A name, unless it is so long that it can only be a file with no line ends. */
export function checkedName(where: SourceLine, name: string): string {
  if (name.length <= MAX_NAME_LENGTH) return name;
  throw new Mistake('sequences-name-too-long', { ...locationOf(where), limit: MAX_NAME_LENGTH });
}
