import { verbatim } from '../../core/mistake.js';
import { grouped } from '../../core/prose.js';
import type { Row } from '../../core/quadratic/equation.js';
import { isComment, SPACE, splitLine } from './cells.js';
import { type Dialect, settleDialect } from './dialect.js';
import { readHeader } from './header.js';
import { readRow } from './row.js';
import { equationIn } from './written.js';

/** How many lines settle the separator and the decimal mark. */
const SAMPLE_LINES = 1000;
const SAMPLE_CHARACTERS = 500_000;
/** How many lines a quoted value in an ignored column may run over. */
const MAX_QUOTED_LINES = 50;
/** The rest of a longer line is not kept, so that a file with no line ends cannot fill the memory. */
const MAX_LINE_LENGTH = 20_000;

const TOTAL = /^(grand |sub)?(totals?|sum|average|mean):?$/i;

/** The first lines, or fewer if they are very long. */
function sampleOf(lines: readonly string[]): string[] {
  let room = SAMPLE_CHARACTERS;
  const first = lines.slice(0, SAMPLE_LINES).map((line) => line.slice(0, MAX_LINE_LENGTH));
  return first.filter(({ length }) => (room -= length) >= 0);
}

/** Reads a CSV file of equations piece by piece, in memory that does not grow with the file. */
export class EquationReader {
  /** Whole lines that are not read yet. */
  #lines: string[] = [];
  #unfinished = '';
  #linesRead = 0;
  #dialect: Dialect | undefined;
  #empty = true;
  #totalNote: string | undefined;

  /** What a person should know about how the file was read. */
  get notes(): readonly string[] {
    return [...(this.#dialect?.notes ?? []), ...(this.#totalNote ? [this.#totalNote] : [])];
  }

  /** Takes the next piece of text, and gives the rows that are now known. */
  push(text: string): Row[] {
    const lines = (this.#unfinished + text).split('\n');
    this.#unfinished = (lines.pop() ?? '').slice(0, MAX_LINE_LENGTH + 1);
    this.#lines = this.#lines.concat(lines);
    return this.#dialect || this.#lines.length >= SAMPLE_LINES ? this.#read(MAX_QUOTED_LINES) : [];
  }

  /** Gives the last rows. A file with none at all is a `Mistake`, unless it `mayBeEmpty`. */
  end(mayBeEmpty = false): Row[] {
    this.#lines.push(this.#unfinished);
    const rows = this.#read(0);
    if (mayBeEmpty || !this.#empty) return rows;
    const [firstTitle = ''] = this.notes;
    throw verbatim(`There are no equations. Each row needs a, b and c, like 1,-3,2. ${firstTitle}`.trim());
  }

  /** Reads all but the last `spare` lines, which a quoted value may need. */
  #read(spare: number): Row[] {
    const lines = this.#lines;
    let at = 0;
    if (!this.#dialect) {
      this.#dialect = settleDialect(sampleOf(lines));
      at = this.#dialect.start;
    }
    const rows: Row[] = [];
    while (at < lines.length - spare) at += this.#readRecord(this.#dialect, at, rows);
    this.#lines = lines.slice(at);
    this.#linesRead += at;
    this.#empty &&= rows.length === 0;
    return rows;
  }

  /** Adds the row that starts on the line at `at` to `rows`, if it is one. Gives how many lines it took. */
  #readRecord(dialect: Dialect, at: number, rows: Row[]): number {
    const { separator, columns, marks } = dialect;
    const text = this.#lines[at] ?? '';
    const line = this.#linesRead + at + 1;
    if (text === '' || isComment(text)) return 1;
    if (text.length > MAX_LINE_LENGTH) {
      rows.push({ line, problem: `is over the limit of ${grouped(MAX_LINE_LENGTH)} characters.` });
      return 1;
    }
    const cells = splitLine(text, separator);
    const [values, taken] = cells.open
      ? this.#closeQuote(dialect, at, cells.values.length - 1)
      : [cells.values, 1];
    if (!values) {
      rows.push({ line, problem: 'has a quote that is never closed.' });
    } else if (values.length > 0) {
      const row = readRow(line, values, columns, marks, separator === SPACE);
      // Files that were joined end to end have a header each.
      const header = 'problem' in row && values.length >= 3 ? readHeader(values) : undefined;
      const written = 'problem' in row ? equationIn(text) : undefined;
      if (header) this.#dialect = { ...dialect, columns: header };
      else rows.push(written ? { line, ...written } : row);
      if (columns.a > 0 && 'a' in row && TOTAL.test(values[0] ?? '')) {
        this.#totalNote ??= `Line ${line} looks like a total, and was solved like any other row.`;
      }
    }
    return taken;
  }

  /** The values of a row whose `column` runs on in quotes, and its lines. A number never does, so hides no row. */
  #closeQuote({ separator, columns }: Dialect, at: number, column: number): [string[] | undefined, number] {
    if (column < columns.width && ![columns.a, columns.b, columns.c].includes(column)) {
      const lines = this.#lines.slice(at, at + MAX_QUOTED_LINES);
      for (const [index, line] of lines.entries()) {
        if (index === 0 || !line.includes('"')) continue;
        if (line.length > MAX_LINE_LENGTH) break;
        const { values, open } = splitLine(lines.slice(0, index + 1).join('\n'), separator);
        // A value that still starts with its quote was closed by chance, in the middle of another.
        if (!open) return values[column]?.startsWith('"') ? [undefined, 1] : [values, index + 1];
      }
    }
    return [undefined, 1];
  }
}
