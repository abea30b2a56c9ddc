import { verbatim } from '../../core/mistake.js';
import { listed } from '../../core/prose.js';
import { looksNumeric, type Marks, markShown, quoted } from '../../core/quadratic/number.js';
import { isComment, SPACE, splitLine } from './cells.js';
import { type Columns, headerFault, IN_ORDER, isPlainHeader, readHeader } from './header.js';

/** How a file is written. */
export interface Dialect {
  readonly separator: string;
  readonly marks: Marks;
  readonly columns: Columns;
  /** The index of the first line after the titles and the header. */
  readonly start: number;
  readonly notes: readonly string[];
}

/** The sample as one separator splits it. */
interface Layout {
  readonly separator: string;
  /** Each line's values. A comment or an empty row has none. */
  readonly rows: readonly (readonly string[])[];
  readonly columns: Columns;
  /** The index of the header's line, or −1. */
  readonly header: number;
  /** The index of the first line that is mostly numbers, or the number of lines. */
  readonly firstNumbers: number;
}

const SEPARATORS = [',', ';', '\t', SPACE];
const SEP_LINE = /^\s*"?sep=(\\t|[^"])"?[,;\s]*$/i;
/** What programs and spreadsheets write in place of a number. */
const FAILED_NUMBER = /^(-?(nan|inf|infinity)|#?n\/?a|null|#[a-z/0]{3,}[!?])$/i;
const TITLES_NAMED = 3;

const numbersIn = (values: readonly string[]): number => values.filter(looksNumeric).length;

function mostlyNumbers(values: readonly string[]): boolean {
  const numbers = numbersIn(values);
  return numbers >= 2 && 2 * numbers > values.filter(Boolean).length;
}

const coefficientsIn = (values: readonly string[], { a, b, c }: Columns): string[] =>
  [a, b, c].map((column) => values[column] ?? '');

function layOut(lines: readonly string[], separator: string): Layout {
  const rows = lines.map((line) =>
    isComment(line) || SEP_LINE.test(line) ? [] : splitLine(line, separator).values,
  );
  let columns = IN_ORDER;
  let header = -1;
  let at = 0;
  for (; at < lines.length; at++) {
    const values = rows[at] ?? [];
    const line = lines[at] ?? '';
    // A comment is a header only if it holds nothing else: "# c,b,a", or "#,a,b,c" over numbered rows.
    const hidden = /^#(\s*[abc]\W+[abc]\W+[abc]\s*$|[,;\t])/i.test(line);
    const named = readHeader(hidden ? splitLine(line.replace(/^# +/, ''), separator).values : values);
    if (named) [columns, header] = [named, at];
    else if (mostlyNumbers(values) || (header >= 0 && numbersIn(coefficientsIn(values, columns)) >= 2)) break;
  }
  // The words of "Solve for a b c" are a title, since the rows under them have no such columns.
  const reach = Math.max(columns.a, columns.b, columns.c);
  const numbers = rows.slice(at).filter(mostlyNumbers);
  if (reach >= 3 && numbers.length > 0 && numbers.every(({ length }) => length === 3)) {
    [columns, header] = [IN_ORDER, -1];
  }
  return { separator, rows, columns, header, firstNumbers: at };
}

/** How well a separator fits: by the rows that it reads, and then by a header and by rows that it half reads. */
function score({ separator, rows, columns, header }: Layout): number {
  const whole = rows.filter(
    (values) => values.length <= columns.width && coefficientsIn(values, columns).every(looksNumeric),
  ).length;
  const partly = rows.filter(mostlyNumbers).length + (header < 0 ? 0 : rows.length / 2);
  // Splitting at white space also reads a file of tabs, but would close up its empty cells.
  return (whole + partly / (2 * rows.length)) * (separator === SPACE ? 0.5 : 1);
}

/** A mark is read as the file's other numbers use it. With none to go by, semicolons suggest a decimal comma. */
function settleMarks({ separator, rows, columns, header }: Layout): Marks {
  const shown = new Set(
    rows.slice(header + 1).flatMap((values) => coefficientsIn(values, columns).map(markShown)),
  );
  if (shown.has('.') && shown.has(','))
    return { ',': 'unsure', '.': separator === ',' ? 'decimal' : 'unsure' };
  if (shown.has('.')) return { ',': 'thousands', '.': 'decimal' };
  if (shown.has(',')) return { ',': 'decimal', '.': separator === ',' ? 'unsure' : 'thousands' };
  return separator === ';' ? { ',': 'decimal', '.': 'unsure' } : { ',': 'unsure', '.': 'decimal' };
}

/** A title has no digits, or is words more than numbers. So the rows `l,2,3` and `1,NaN,NaN` are not titles. */
function isTitle(values: readonly string[], separator: string): boolean {
  if (values.some((value) => FAILED_NUMBER.test(value))) return false;
  if (separator !== SPACE && values.length === IN_ORDER.width && numbersIn(values) > 0) return false;
  const text = values.join(' ');
  return !/\d/.test(text) || (/\p{L}{2}/u.test(text) && !mostlyNumbers(values));
}

function titleNotes(lines: readonly string[], { rows, header }: Layout, start: number): string[] {
  const titles = rows
    .slice(0, start)
    .flatMap((values, at) => (values.length > 0 && at !== header ? [at] : []));
  const notes = titles
    .slice(0, TITLES_NAMED)
    .map(
      (at) =>
        `Line ${at + 1} was skipped as a title: ${quoted((lines[at] ?? '').replace(/(?<![,;\s])[,;\s]+$/, ''))}.`,
    );
  if (titles.length > TITLES_NAMED) notes.push(`So was every other line before line ${start + 1}.`);
  return notes;
}

function headerNotes({ rows, header, columns }: Layout, start: number): string[] {
  const numbers = rows.filter(mostlyNumbers);
  if (header < 0 && numbers.length > 1 && numbers.every(({ length }) => length > IN_ORDER.width)) {
    return ['To have other columns ignored, put a header above the rows that names a, b and c.'];
  }
  const unknownHeader = header < 0 && rows[start - 1]?.length === IN_ORDER.width && start < rows.length;
  if (unknownHeader) return ['The columns were read as a, b and c, in that order.'];
  const values = rows[header];
  if (!values?.length || isPlainHeader(values)) return [];
  return [`The columns ${listed(coefficientsIn(values, columns).map(quoted))} were read as a, b and c.`];
}

/** Works out how a file is written from its first lines. A header that lacks a column is a `Mistake`. */
export function settleDialect(lines: readonly string[]): Dialect {
  const declared = SEP_LINE.exec(lines.find((line) => line.trim()) ?? '')?.[1]?.replace('\\t', '\t');
  const layout = (declared ? [declared] : SEPARATORS)
    .map((separator) => layOut(lines, separator))
    .map((candidate) => ({ candidate, fit: score(candidate) }))
    .reduce((best, next) => (next.fit > best.fit ? next : best)).candidate;

  const { separator, rows, columns, header, firstNumbers } = layout;
  const firstRow = rows.findIndex(
    (values, at) => at === firstNumbers || (values.length > 0 && !isTitle(values, separator)),
  );
  const start = header >= 0 ? header + 1 : firstRow < 0 ? lines.length : firstRow;
  for (const [at, values] of rows.slice(0, header < 0 ? start : 0).entries()) {
    const fault = headerFault(values);
    if (fault) throw verbatim(`The header on line ${at + 1} ${fault}. It needs one each of a, b and c.`);
  }
  const notes = [...titleNotes(lines, layout, start), ...headerNotes(layout, start)];
  return { separator, marks: settleMarks(layout), columns, start, notes };
}
