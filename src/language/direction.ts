// Right-to-left text draws the numbers and marks beside it into its own direction. Unicode's isolates, which cannot be
// seen, keep it apart. Text that needs none is left exactly as it is.

const [OPEN, CLOSE] = ['\u2068', '\u2069'];

/** The blocks of the right-to-left scripts, and the marks that turn text around. */
const TURNING =
  /[\u0590-\u08FF\uFB1D-\uFDFF\uFE70-\uFEFC\u{10800}-\u{10FFF}\u{1E800}-\u{1EFFF}\u200F\u202A-\u202E\u2066-\u2069]/u;
const MARKS = /[\u2066-\u2069]/g;
const ISOLATES = /\u2068[^\u2066-\u2069]*\u2069/g;

/** A line that is isolated wherever it needs to be stays so. In any other, marks may be unpaired, and so they all go. */
const isolatedLine = (line: string): string =>
  TURNING.test(line.replace(ISOLATES, '')) ? OPEN + line.replace(MARKS, '') + CLOSE : line;

/** People's text, made unable to reorder what stands beside it. A line may grow by two characters. */
export const isolated = (text: string): string =>
  TURNING.test(text) ? text.split('\n').map(isolatedLine).join('\n') : text;

/** What closes the isolate that some text was cut off in, if it was. */
export const closingOf = (text: string): string =>
  text.lastIndexOf(OPEN) > text.lastIndexOf(CLOSE) ? CLOSE : '';
