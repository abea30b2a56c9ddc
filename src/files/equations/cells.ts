/** Stands for any run of white space, as a separator. */
export const SPACE = ' ';

/** A line's values, without their quotes or the space around them, and without empty ones at the end. */
export interface Cells {
  readonly values: string[];
  /** Whether the last value opens a quote that the line does not close. */
  readonly open: boolean;
}

/** Word processors curl quotes, and some programs write single ones. */
const CLOSING: Readonly<Partial<Record<string, string>>> = { '"': '"', '“': '”', "'": "'" };
const QUOTE = /["“']/;
const LAST_COMMENT = /(?<=\d) +# [^,;\t"#]*$/;

/** Where the quote that opens at `at` closes, or −1. A doubled quote stands for itself. */
function closingQuote(line: string, at: number, quote: string): number {
  let end = line.indexOf(quote, at + 1);
  while (end >= 0 && line[end + 1] === quote) end = line.indexOf(quote, end + 2);
  return end;
}

function splitQuoted(line: string, separator: string): Cells {
  const values: string[] = [];
  for (let at = 0; at <= line.length;) {
    while (line[at] === ' ') at++;
    const quote = CLOSING[line.charAt(at)];
    const close = quote ? closingQuote(line, at, quote) : -1;
    if (quote === '"' && close < 0) return { values: [...values, line.slice(at)], open: true };
    const next = line.indexOf(separator, Math.max(at, close));
    const end = next < 0 ? line.length : next;
    const whollyQuoted = close >= 0 && !line.slice(close + 1, end).trim();
    values.push((whollyQuoted ? line.slice(at + 1, close) : line.slice(at, end)).trim());
    at = end + 1;
  }
  return { values, open: false };
}

function splitPlain(line: string, separator: string): Cells {
  const values: string[] = [];
  let at = 0;
  for (let end = line.indexOf(separator); end >= 0; end = line.indexOf(separator, at)) {
    values.push(line.slice(at, end).trim());
    at = end + 1;
  }
  values.push(line.slice(at).trim());
  return { values, open: false };
}

/** Splits one line of CSV, leaving out a comment at its end. */
export function splitLine(line: string, separator: string): Cells {
  const bare = line.includes('#') ? line.replace(LAST_COMMENT, '') : line;
  const text = separator === SPACE ? bare.trim().replace(/\s+/g, SPACE) : bare;
  const cells = QUOTE.test(text) ? splitQuoted(text, separator) : splitPlain(text, separator);
  while (cells.values.at(-1) === '') cells.values.pop();
  return cells;
}

/**
 * Whether a line is a comment, or the fence around a block copied from a chat.
 * `#N/A` and its like are a spreadsheet's failed cells, and `#1` numbers a row.
 */
export const isComment = (line: string): boolean =>
  /^\s*"?(#(?!N\/A|[A-Z/0]{3,}[!?]|#+[,;\t]\s*-?\d|\d+[,;\t])|\/\/|```\w*\s*$)/.test(line);
