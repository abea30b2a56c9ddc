import { SPACE, splitLine } from '../../files/tables/split.js';
import { looksNumeric } from '../rules/number.js';
import {
  coefficientsIn,
  type Columns,
  IN_ORDER,
  isPlainHeader,
  isRowOfLetters,
  readHeader,
} from './header.js';
import { isComment, mostlyNumbers, numbersAmong, uncommented } from './lines.js';

/** A file's first lines as one separator splits them. */
export interface Layout {
  readonly separator: string;
  /** Each line's cells. A comment, an empty row and a line that stands alone have none. */
  readonly rows: readonly (readonly string[])[];
  readonly columns: Columns;
  /** The index of the header's line, or −1. */
  readonly header: number;
  /** The index of the first line that is mostly numbers, or the number of lines. */
  readonly firstNumbers: number;
}

/** A comment is a header only if it holds nothing else: "# c,b,a", or "#,a,b,c" over numbered rows. */
const HIDDEN_HEADER = /^#(\s*[abc]\W+[abc]\W+[abc]\s*$|[,;\t])/i;

/** The cells of a line that looks like a comment, if it is a header. */
export function hiddenHeader(line: string, separator: string): string[] | undefined {
  const cells = HIDDEN_HEADER.test(line) ? splitLine(line.replace(/^# +/, ''), separator).cells : [];
  return readHeader(cells) && cells;
}

function layOut(lines: readonly string[], standsAlone: (at: number) => boolean, separator: string): Layout {
  const split = lines.map(
    (line) =>
      hiddenHeader(line, separator) ?? (isComment(line) ? [] : splitLine(uncommented(line), separator).cells),
  );
  const hasNumbers = (cells: readonly string[], columns: Columns): boolean =>
    numbersAmong(coefficientsIn(cells, columns)) >= 2;
  let columns = IN_ORDER;
  let header = -1;
  // Under a header, a row may well have an equation in some other column.
  const isRow = (cells: readonly string[], at: number): boolean =>
    (header >= 0 && (separator !== SPACE || cells.length === columns.width) && hasNumbers(cells, columns)) ||
    (!standsAlone(at) && (mostlyNumbers(cells) || (header >= 0 && hasNumbers(cells, columns))));
  const first = split.findIndex((cells, at) => {
    const above = split[header];
    if (above && isPlainHeader(above) && isRowOfLetters(cells, above, columns)) return true;
    // The labels of `a) x² = 4  b) x² = 9  c) x² = 1` are no header.
    const named =
      !standsAlone(at) || (separator !== SPACE && isPlainHeader(cells)) ? readHeader(cells) : undefined;
    if (named) [columns, header] = [named, at];
    return !named && isRow(cells, at);
  });
  const firstNumbers = first < 0 ? lines.length : first;
  const rows = split.map((cells, at) => (at === header || !standsAlone(at) || isRow(cells, at) ? cells : []));

  // The words of "Solve for a b c" are a title, since the rows under them have no such columns.
  const reach = Math.max(columns.a, columns.b, columns.c);
  const numbers = rows.slice(firstNumbers).filter(mostlyNumbers);
  const misfit = reach >= 3 && numbers.length > 0 && numbers.every(({ length }) => length === 3);
  const headsNothing = first < 0 && lines.some((_, at) => at > header && standsAlone(at));
  return misfit || headsNothing
    ? { separator, rows, columns: IN_ORDER, header: -1, firstNumbers }
    : { separator, rows, columns, header, firstNumbers };
}

/** How well a separator fits: by the rows that it reads, and then by a header and by rows that it half reads. */
function score({ separator, rows, columns, header }: Layout): number {
  const whole = rows.filter(
    (cells) => cells.length <= columns.width && coefficientsIn(cells, columns).every(looksNumeric),
  ).length;
  const partly = rows.filter(mostlyNumbers).length + (header < 0 ? 0 : rows.length / 2);
  // Splitting at white space also reads a file of tabs, but would close up its empty cells.
  return (whole + partly / (2 * rows.length)) * (separator === SPACE ? 0.5 : 1);
}

/** The layout of the separator that reads the most rows. A line that `standsAlone` needs none to be read. */
export const bestLayout = (
  lines: readonly string[],
  standsAlone: (at: number) => boolean,
  separators: readonly string[],
): Layout =>
  separators
    .map((separator) => layOut(lines, standsAlone, separator))
    .map((layout) => ({ layout, fit: score(layout) }))
    .reduce((best, next) => (next.fit > best.fit ? next : best)).layout;
