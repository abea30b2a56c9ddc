import { closeQuote, declaredSeparator, MAX_QUOTED_LINES, splitLine } from '../../files/tables/split.js';
import { Mistake } from '../../language/mistake.js';
import type { Phrase } from '../../language/phrase.js';
import type { EquationRow } from '../rules/equation.js';
import { problem } from '../rules/problem.js';
import { Account } from './account.js';
import { type Dialect, settleDialect, type Sheet } from './dialect.js';
import { readExercises, type Written } from './exercises.js';
import { Interpreter } from './interpreter.js';
import { hiddenHeader } from './layout.js';
import { isComment, numbersAmong, uncommented } from './lines.js';
import { OtherColumns } from './other-columns.js';

/** How many lines settle the separator and the decimal mark, and how many equations written out are read together. */
const SAMPLE_LINES = 1000;
const SAMPLE_CHARACTERS = 500_000;
/** The rest of a longer line is not kept, so that a file with no line ends cannot fill the memory. */
const MAX_LINE_LENGTH = 20_000;

/** How a reader is to work. */
export interface ReaderOptions {
  /** Whether each row is to have the person's other cells. */
  readonly keepOthers?: boolean;
  /** The workbook's rows, if the text was made from one. */
  readonly sheet?: Sheet | undefined;
}

/** The first lines, or fewer if they are very long. */
function sampleOf(lines: readonly string[]): string[] {
  let room = SAMPLE_CHARACTERS;
  const first = lines.slice(0, SAMPLE_LINES).map((line) => line.slice(0, MAX_LINE_LENGTH));
  return first.filter(({ length }) => (room -= length) >= 0);
}

const isHashedRow = (line: string, { hashedNames, separator }: Dialect): boolean =>
  hashedNames && /^\s*"?#/.test(line) && numbersAmong(splitLine(line, separator).cells) >= 2;

/** Reads rows of coefficients and equations written out, piece by piece, in memory that does not grow with the file. */
export class EquationReader {
  readonly #account = new Account();
  readonly #others: OtherColumns | undefined;
  readonly #sheet: Sheet | undefined;
  #settled: { dialect: Dialect; interpreter: Interpreter } | undefined;
  /** Whole lines that are not read yet. */
  #lines: string[] = [];
  #unfinished = '';
  #linesRead = 0;
  /** Equations written out that wait to be read together, and the rows between them. */
  #waiting: (EquationRow | Written)[] = [];
  #rows: EquationRow[] = [];
  #empty = true;

  constructor({ keepOthers, sheet }: ReaderOptions = {}) {
    this.#others = keepOthers ? new OtherColumns() : undefined;
    this.#sheet = sheet;
  }

  /** What a person should know about how the file was read. */
  get notes(): Phrase[] {
    return [...(this.#settled?.dialect.notes ?? []), ...this.#account.notes];
  }

  /** The headings over the rows' other cells. */
  get otherHeadings(): readonly string[] {
    return this.#others?.headings ?? [];
  }

  /** Takes the next piece of text, and gives the rows that are now known. */
  push(text: string): EquationRow[] {
    const lines = (this.#unfinished + text).split('\n');
    this.#unfinished = (lines.pop() ?? '').slice(0, MAX_LINE_LENGTH + 1);
    this.#lines = this.#lines.concat(lines);
    if (this.#settled || this.#lines.length >= SAMPLE_LINES) this.#read(MAX_QUOTED_LINES);
    return this.#rows.splice(0);
  }

  /** Gives the last rows. A file with none at all is a `Mistake`. */
  end(): EquationRow[] {
    this.#lines.push(this.#unfinished);
    this.#read(0);
    this.#release();
    if (!this.#empty) return this.#rows.splice(0);
    const note = this.#account.firstTitle ?? this.#account.notes[0];
    throw note ? new Mistake('equations-none-but', { note }) : new Mistake('equations-none');
  }

  /** Reads all but the last `spare` lines, which a quoted value may need. */
  #read(spare: number): void {
    if (!this.#settled) {
      const dialect = settleDialect(sampleOf(this.#lines), this.#sheet);
      this.#settled = { dialect, interpreter: new Interpreter(dialect, this.#account, this.#others) };
    }
    const { dialect, interpreter } = this.#settled;
    let at = 0;
    while (at < this.#lines.length - spare) at += this.#readRecord(at, dialect, interpreter);
    this.#lines = this.#lines.slice(at);
    this.#linesRead += at;
  }

  /** Reads the row that starts on the line at `at`, if it is one. Gives how many lines it took. */
  #readRecord(at: number, dialect: Dialect, interpreter: Interpreter): number {
    const { separator, headerLine, firstLine } = dialect;
    const whole = this.#lines[at] ?? '';
    const line = this.#linesRead + at + 1;
    if (whole === '' || line === headerLine || (line <= firstLine && declaredSeparator(whole))) return 1;
    if (isComment(whole, dialect.numberedPlainly) && !(line >= firstLine && isHashedRow(whole, dialect))) {
      const cells = line >= firstLine ? hiddenHeader(whole, separator) : undefined;
      const entry = cells && interpreter.interpret({ line, cells }, whole);
      if (entry) this.#add(entry);
      if (!cells) this.#account.add('comment', line, whole);
      return 1;
    }
    if (whole.length > MAX_LINE_LENGTH) {
      this.#add({ line, ...problem('problem-long-line', { limit: MAX_LINE_LENGTH }) });
      return 1;
    }
    const text = uncommented(whole);
    if (text !== whole) this.#account.add('remark', line, whole.slice(text.length));
    const { cells, unclosed } = splitLine(text, separator);
    // A number never runs on in quotes, so a stray quote there hides no row.
    const closed =
      unclosed && interpreter.ignores(cells.length - 1) ? closeQuote(this.#lines, at, separator) : undefined;
    if (unclosed && !closed && line >= firstLine) this.#add({ line, ...problem('problem-open-quote') });
    else if (cells.length > 0) {
      const entry = interpreter.interpret(
        this.#sheet?.get(line) ?? { line, cells: closed?.cells ?? cells },
        text,
      );
      if (entry) this.#add(entry);
    }
    return closed?.lineCount ?? 1;
  }

  #add(entry: EquationRow | Written): void {
    this.#empty = false;
    if (this.#waiting.length === 0 && !('text' in entry)) this.#rows.push(entry);
    else if (this.#waiting.push(entry) >= SAMPLE_LINES) this.#release();
  }

  #release(): void {
    const waiting = this.#waiting.splice(0);
    const exercises = readExercises(
      waiting.filter((entry) => 'text' in entry),
      this.#account,
    );
    const rows = [...waiting.filter((entry): entry is EquationRow => !('text' in entry)), ...exercises];
    this.#rows.push(...rows.sort((one, other) => one.line - other.line));
  }
}
