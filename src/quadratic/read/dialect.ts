import { declaredSeparator, SPACE, splitLine } from '../../files/tables/split.js';
import type { TableRow } from '../../files/tables/table.js';
import { Mistake } from '../../language/mistake.js';
import { phrase, type Phrase } from '../../language/phrase.js';
import { settleMarks } from '../rules/marks.js';
import { type NumberMark, type Marks, USUAL_MARKS } from '../rules/number.js';
import { quoted } from '../rules/problem.js';
import { dressedRow } from './dressed-row.js';
import { type EquationTable, findEquationTable } from './equation-column.js';
import { coefficientsIn, type Columns, headerFault, IN_ORDER, isPlainHeader, shifted } from './header.js';
import { bestLayout, type Layout } from './layout.js';
import {
  holdsSequences,
  isComment,
  isTitle,
  isWrittenOut,
  mostlyNumbers,
  ROW_ID,
  SEPARATORS,
  uncommented,
} from './lines.js';
import { hasRowNames } from './row-names.js';

/** How a file is written. */
export interface Dialect {
  readonly separator: string;
  readonly marks: Marks;
  /** Where a, b and c are; or, in a table of equations written out, where those are. */
  readonly columns: Columns | { readonly equation: number; readonly width: number };
  /** The number of the header's line, or 0, and its cells. */
  readonly headerLine: number;
  readonly headings: readonly string[];
  /** Whether rows start with a name that has no heading. */
  readonly rowNames: boolean;
  /** The number of the first line after the titles and the header. */
  readonly firstLine: number;
  /** Whether it is a worksheet, which may have titles anywhere. */
  readonly isWorksheet: boolean;
  /** Whether its rows have numbers with no `#`, so that one with a `#` is commented out. */
  readonly numberedPlainly: boolean;
  /** Whether every row's name starts with `#`, so that a `#` before a whole row starts no comment. */
  readonly hashedNames: boolean;
  readonly notes: readonly Phrase[];
}

/** A workbook's rows by their numbers. */
export type Sheet = ReadonlyMap<number, TableRow>;

const USUAL_MARK: Readonly<Partial<Record<string, NumberMark>>> = { ',': '.', ';': ',' };

function headerNotes({ rows, header, columns }: Layout, start: number): Phrase[] {
  const numbers = rows.filter(mostlyNumbers);
  if (header < 0 && numbers.length > 1 && numbers.every(({ length }) => length > IN_ORDER.width)) {
    return [phrase('equations-needs-header')];
  }
  const unknownHeader =
    header < 0 && rows[start - 1]?.length === IN_ORDER.width && mostlyNumbers(rows[start] ?? []);
  if (unknownHeader) return [phrase('equations-columns-in-order')];
  const cells = rows[header];
  if (!cells || isPlainHeader(cells)) return [];
  return [phrase('equations-columns-chosen', { headings: coefficientsIn(cells, columns).map(quoted) })];
}

type TableDialect = Omit<Dialect, 'isWorksheet' | 'numberedPlainly' | 'hashedNames'>;

/** A header that lacks a column is a `Mistake`, unless the file is a worksheet. */
function ofCoefficients(
  layout: Layout,
  lines: readonly string[],
  isWorksheet: boolean,
  sheet?: Sheet,
): TableDialect {
  const { separator, rows, header, firstNumbers } = layout;
  const firstRow = rows.findIndex(
    (cells, at) => at === firstNumbers || (cells.length > 0 && !isTitle(cells, separator)),
  );
  const start = header >= 0 ? header + 1 : firstRow < 0 ? lines.length : firstRow;
  for (const [at, cells] of rows.slice(0, header < 0 && !isWorksheet ? start : 0).entries()) {
    const fault = headerFault(cells);
    if (fault) throw new Mistake('equations-header', { line: at + 1, ...fault });
  }
  const body = lines.filter((_, at) => at >= start && rows[at]?.length);
  const rowNames = header >= 0 && !sheet && hasRowNames(body, separator, layout.columns);
  const columns = shifted(layout.columns, Number(rowNames));
  // A workbook stores its numbers with no mark, so they say nothing of those that are text.
  const numbers = rows.flatMap((cells, at) => {
    const types = sheet?.get(at + 1)?.types;
    return at < start
      ? []
      : coefficientsIn(
          types ? cells.map((cell, column) => (types[column] === 'text' ? cell : '')) : cells,
          columns,
        );
  });
  return {
    separator,
    marks: settleMarks(numbers, USUAL_MARK[separator]),
    columns,
    headerLine: header + 1,
    headings: rows[header] ?? [],
    rowNames,
    firstLine: start + 1,
    notes: [...headerNotes(layout, start), ...(rowNames ? [phrase('equations-row-names')] : [])],
  };
}

function ofEquations(
  { separator, column, header, width }: EquationTable,
  lines: readonly string[],
  first: number,
): TableDialect {
  const headings = splitLine(lines[header] ?? '', separator).cells;
  const name = headings[column] ? quoted(headings[column]) : column + 1;
  return {
    separator,
    marks: USUAL_MARKS,
    columns: { equation: column, width },
    headerLine: header + 1,
    headings,
    rowNames: false,
    firstLine: (header < 0 ? first : header + 1) + 1,
    notes: [phrase('equations-column-chosen', { name })],
  };
}

/** Works out how a file is written from its first lines. One that holds sequences is a `Mistake`. */
export function settleDialect(sample: readonly string[], sheet?: Sheet): Dialect {
  if (holdsSequences(sample)) throw new Mistake('equations-sequences');
  const declared = sheet ? '\t' : declaredSeparator(sample.find((line) => line.trim()) ?? '');
  const lines = sample.map((line) => (declaredSeparator(line) ? '' : line));
  const kinds = lines.map((line) =>
    isComment(line)
      ? undefined
      : dressedRow(uncommented(line))
        ? 'dressed'
        : isWrittenOut(uncommented(line))
          ? 'written'
          : undefined,
  );
  const written = kinds.flatMap((kind, at) => (kind === 'written' ? [at] : []));
  const layout = bestLayout(lines, (at) => kinds[at] !== undefined, declared ? [declared] : SEPARATORS);

  const isWorksheet = layout.header < 0 && kinds.some(Boolean);
  const mostlyWritten = isWorksheet && written.length > layout.rows.filter(mostlyNumbers).length;
  const separators = declared ? [declared] : SEPARATORS.filter((separator) => separator !== SPACE).reverse();
  const table = mostlyWritten ? findEquationTable(lines, written, separators, !!sheet) : undefined;
  const numbered = (prefix: string): number =>
    lines.filter((line) => {
      const id = line.startsWith(prefix) && ROW_ID.exec(line.slice(prefix.length))?.[0];
      return id && (prefix || /[.),;\t]/.test(line.charAt(id.length)));
    }).length;
  const { header, rows, columns } = layout;
  return {
    ...(table
      ? ofEquations(table, lines, written[0] ?? 0)
      : ofCoefficients(layout, lines, isWorksheet, sheet)),
    isWorksheet,
    numberedPlainly: (layout.header >= 0 || written.length > 0) && numbered('') >= Math.max(numbered('#'), 1),
    hashedNames:
      header >= 0 &&
      Math.min(columns.a, columns.b, columns.c) > 0 &&
      rows.every((cells, at) => at <= header || (cells[0] ?? '#').startsWith('#')),
  };
}
