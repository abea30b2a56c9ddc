/** Stands for any run of white space, as a separator. */
export const SPACE = ' ';

/** How many lines a quoted cell may run over. */
export const MAX_QUOTED_LINES = 50;
/** How many characters a cell that runs over lines may take in: more than a spreadsheet's cell holds. */
const MAX_QUOTED_LENGTH = 40_000;

/** A line's cells, without their quotes or the space around them, and without empty ones at the end. */
export interface SplitLine {
  readonly cells: string[];
  /** Whether the last cell opens a quote that the line does not close. */
  readonly unclosed: boolean;
}

/** Word processors curl quotes, and some programs write single ones. */
const CLOSING: Readonly<Partial<Record<string, string>>> = { '"': '"', '“': '”', "'": "'" };
const QUOTE = /["“']/;
const SEP_LINE = /^\s*"?sep=(\\t|[^"])"?[,;\s]*$/i;

/** The separator that a line such as `sep=;` names, as Excel reads it. */
export const declaredSeparator = (line: string): string | undefined =>
  SEP_LINE.exec(line)?.[1]?.replace('\\t', '\t');

/** Where the quote that opens at `at` closes, or −1. A doubled quote stands for itself. */
function closingQuote(line: string, at: number, quote: string): number {
  let end = line.indexOf(quote, at + 1);
  while (end >= 0 && line[end + 1] === quote) end = line.indexOf(quote, end + 2);
  return end;
}

function splitQuoted(line: string, separator: string): SplitLine {
  const cells: string[] = [];
  const endAfter = (at: number): number => {
    const next = line.indexOf(separator, at);
    return next < 0 ? line.length : next;
  };
  // A kind of quote that closes nowhere is not looked for again, or a long line of them would take minutes.
  const closing = { ...CLOSING };
  for (let at = 0; at <= line.length;) {
    while (line[at] === ' ') at++;
    const quote = closing[line.charAt(at)];
    const close = quote ? closingQuote(line, at, quote) : -1;
    if (quote === '"' && close < 0) return { cells: [...cells, line.slice(at)], unclosed: true };
    const quoted = quote && close >= 0 && !line.slice(close + 1, endAfter(close)).trim();
    if (quote && quote !== '"' && !quoted) delete closing[line.charAt(at)];
    const end = endAfter(quoted || quote === '"' ? close : at);
    const cell = quoted ? line.slice(at + 1, close).replaceAll(quote + quote, quote) : line.slice(at, end);
    cells.push(cell.trim());
    at = end + 1;
  }
  return { cells, unclosed: false };
}

function splitPlain(line: string, separator: string): SplitLine {
  const cells: string[] = [];
  let at = 0;
  for (let end = line.indexOf(separator); end >= 0; end = line.indexOf(separator, at)) {
    cells.push(line.slice(at, end).trim());
    at = end + 1;
  }
  cells.push(line.slice(at).trim());
  return { cells, unclosed: false };
}

/** Splits one line of CSV at a separator of one character. */
export function splitLine(line: string, separator: string): SplitLine {
  const text = separator === SPACE ? line.trim().replace(/\s+/g, SPACE) : line;
  const split = QUOTE.test(text) ? splitQuoted(text, separator) : splitPlain(text, separator);
  while (split.cells.at(-1) === '') split.cells.pop();
  return split;
}

/**
 * The cells of the row whose first line, `lines[at]`, is unclosed, and how many lines it takes.
 * Undefined if the quote is a stray one, which must not swallow the rows below.
 */
export function closeQuote(
  lines: readonly string[],
  at: number,
  separator: string,
): { cells: string[]; lineCount: number } | undefined {
  let text = lines[at] ?? '';
  let open = splitLine(text, separator).cells;
  for (const [index, line] of lines.slice(at + 1, at + MAX_QUOTED_LINES).entries()) {
    text += `\n${line}`;
    if (text.length > MAX_QUOTED_LENGTH) break;
    if (!line.includes('"')) continue;
    const { cells, unclosed } = splitLine(text, separator);
    if (unclosed && cells.length === open.length) continue;
    // A cell that still starts with its quote was closed by chance, in the middle of another.
    if (cells[open.length - 1]?.startsWith(open.at(-1) ?? '')) break;
    if (!unclosed) return { cells, lineCount: index + 2 };
    open = cells;
  }
  return undefined;
}
