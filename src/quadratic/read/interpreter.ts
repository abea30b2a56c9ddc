import { SPACE } from '../../files/tables/split.js';
import type { TableRow } from '../../files/tables/table.js';
import { Mistake } from '../../language/mistake.js';
import { picksRoots, statesCondition } from '../rules/condition.js';
import type { Equation, EquationRow } from '../rules/equation.js';
import type { OnLiberty } from '../rules/number.js';
import { type Problem, problem, quoted } from '../rules/problem.js';
import type { Account, Liberty } from './account.js';
import type { Dialect } from './dialect.js';
import { dressedRow } from './dressed-row.js';
import type { Written } from './exercises.js';
import {
  coefficientsIn,
  type Columns,
  IN_ORDER,
  isPlainHeader,
  isRowOfLetters,
  readHeader,
  shifted,
} from './header.js';
import { isTitle, isWrittenOut, MAX_EQUATION_LENGTH, numbersAmong } from './lines.js';
import type { OtherColumns } from './other-columns.js';
import { readRow, unlikeHeader } from './row.js';

const TOTAL = /^(grand |sub)?(totals?|sum|average|mean):?$/i;
/** `- 1, -3, 2` may be in a list, unless another minus in it has a space too. */
const DASHED = /^\s*[-−\u2010-\u2015]\s(?!.*[-−\u2010-\u2015]\s)/;

const bulletOrMinus = ({ a, b, c }: Equation): Problem =>
  problem('problem-label-two-ways', {
    label: quoted('-'),
    one: [a.replace('-', ''), b, c].join(', '),
    other: [a, b, c].join(', '),
  });

/** Says what each row of a file is: coefficients, an equation written out, a header, a title, or invalid. */
export class Interpreter {
  readonly #dialect: Dialect;
  readonly #account: Account;
  readonly #others: OtherColumns | undefined;
  #columns: Dialect['columns'];
  #headings: readonly string[] = [];
  #used: number[] = [];
  /** The liberties taken with the row in hand. They count only if it is read to its end. */
  readonly #liberties: [Liberty, string][] = [];
  readonly #took: OnLiberty = (...liberty) => void this.#liberties.push(liberty);

  constructor(dialect: Dialect, account: Account, others?: OtherColumns) {
    this.#dialect = dialect;
    this.#account = account;
    this.#others = others;
    this.#columns = dialect.columns;
    this.#startHeader(dialect.headings, dialect.columns);
  }

  /** Whether a column is one of the person's own, which is not read. */
  ignores(column: number): boolean {
    return column < this.#columns.width && !this.#used.includes(column);
  }

  /** What a row is, given the `text` of its line. A header or a title gives nothing. */
  interpret(row: TableRow, text: string): EquationRow | Written | undefined {
    const columns = this.#columns;
    const entry =
      'equation' in columns
        ? this.#inEquationTable(row, text, columns)
        : this.#inCoefficientTable(row, text, columns);
    const others = entry && this.#others?.cellsOf(row);
    return others ? { ...entry, others } : entry;
  }

  #startHeader(headings: readonly string[], columns: Dialect['columns']): void {
    this.#columns = columns;
    this.#used = 'equation' in columns ? [columns.equation] : [columns.a, columns.b, columns.c];
    this.#headings = this.#dialect.rowNames ? ['', ...headings] : headings;
    this.#others?.startHeader(this.#headings, columns.width, this.#used);
  }

  #inCoefficientTable(row: TableRow, text: string, columns: Columns): EquationRow | Written | undefined {
    const { separator, firstLine, headerLine, isWorksheet } = this.#dialect;
    const { line, cells } = row;
    const read = line >= firstLine ? this.#read(row, columns) : undefined;
    if (read && 'a' in read) {
      if (headerLine === 0 && read.a.startsWith('-') && DASHED.test(text))
        return { line, ...bulletOrMinus(read) };
      if (columns.a > 0 && TOTAL.test(cells[0] ?? '')) this.#account.add('total', line, text);
      return read;
    }
    // Files that were joined end to end have a header each.
    const header =
      read &&
      cells.length >= 3 &&
      !text.includes('=') &&
      (!isWorksheet || (cells.length === 3 && isPlainHeader(cells)))
        ? readHeader(cells)
        : undefined;
    if (header) return this.#laterHeader(row, header, columns);

    const dressed = dressedRow(text);
    if (
      dressed &&
      (dressed.named ||
        (read && (headerLine === 0 || (columns.width === 3 && columns.a === 0 && columns.b === 1))) ||
        isWorksheet)
    ) {
      if (dressed.unknown) return { line, ...problem('problem-wording', { text: quoted(dressed.unknown) }) };
      if (dressed.before) this.#account.add('label', line, dressed.before);
      if (dressed.after) this.#account.add('remark', line, dressed.after);
      return this.#read({ line, cells: dressed.cells }, IN_ORDER);
    }
    const isRow =
      read && headerLine > 0 && separator !== SPACE && numbersAmong(coefficientsIn(cells, columns)) >= 2;
    if (!isRow && isWrittenOut(text)) return written(line, cells.length === 1 ? (cells[0] ?? '') : text);
    return read && !(isWorksheet && isTitle(cells, separator)) ? read : this.#skipTitle(line, text);
  }

  #laterHeader({ line, cells }: TableRow, named: Columns, columns: Columns): EquationRow | undefined {
    if (isRowOfLetters(cells, this.#headings, columns)) return { line, ...problem('problem-letters') };
    // Sorting a sheet moves its header down, so the rows above may be in this order too.
    if (this.#headings.length === 0 && !(named.a < named.b && named.b < named.c))
      throw new Mistake('equations-late-header', { line });
    this.#startHeader(cells, shifted(named, Number(this.#dialect.rowNames)));
  }

  #inEquationTable(
    { line, cells }: TableRow,
    text: string,
    { equation, width }: { equation: number; width: number },
  ): EquationRow | Written | undefined {
    const { separator, firstLine, headings } = this.#dialect;
    const cell = cells.length === 1 ? cells[0] : cells[equation];
    const isHeader =
      cells.length === headings.length && cells.every((heading, at) => heading === headings[at]);
    if (
      line < firstLine ||
      isHeader ||
      (cells.length === 1 && equation === 0 && !isWrittenOut(text) && isTitle(cells, separator))
    ) {
      return this.#skipTitle(line, text);
    }
    // A decimal comma that lacks its quotes would cut the equation in two.
    if (separator === ',' && cells.length > width) return { line, ...unlikeHeader(cells.length, width) };
    const condition = cell?.includes('=') && cells.find((other) => other !== cell && statesCondition(other));
    if (condition) return { line, ...problem('problem-wording', { text: quoted(condition) }) };
    if (cell && isWrittenOut(cell)) return written(line, cell);
    return { line, ...problem('problem-no-equation', { column: equation + 1 }) };
  }

  #read(row: TableRow, columns: Columns): EquationRow {
    const read = readRow(row, columns, this.#dialect.marks, this.#dialect.separator === SPACE, this.#took);
    if (this.#liberties.length > 0) {
      for (const [liberty, text] of this.#liberties.splice(0))
        if ('a' in read) this.#account.add(liberty, row.line, text);
    }
    return read;
  }

  /** A condition is no title: to skip it would give roots that were not asked for. */
  #skipTitle(line: number, text: string): EquationRow | undefined {
    const title = text.replace(/(?<![,;\s])[,;\s]+$/, '');
    if (picksRoots(title.slice(0, MAX_EQUATION_LENGTH)))
      return { line, ...problem('problem-condition', { text: quoted(title) }) };
    this.#account.add('title', line, title);
  }
}

const written = (line: number, text: string): EquationRow | Written =>
  text.length > MAX_EQUATION_LENGTH
    ? { line, ...problem('problem-long-equation', { limit: MAX_EQUATION_LENGTH }) }
    : { line, text };
