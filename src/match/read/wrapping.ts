// With markers given apart, lines that have no header are either one wrapped protein or a protein each.
import type { WrittenSequence } from './entry.js';
import type { Notes } from './notes.js';

/** No program wraps wider. Longer lines of one length are a protein and its mutants. */
const WIDEST = 200;

/** Whether databases and programs wrap at this width. */
export const isUsualWidth = (width: number): boolean => width >= 40 && width <= 120 && width % 10 === 0;

/** How many lines from `from` on are as long as the first, with one shorter line after them if there is one. */
function runAt(widths: readonly number[], from: number): { width: number; full: number; all: number } {
  const width = widths[from] ?? 0;
  let end = from;
  while (widths[end] === width) end++;
  const hasTail = (widths[end] ?? Infinity) < width;
  return { width, full: end - from, all: end - from + Number(hasTail) };
}

/** At an unusual width only the whole file will do, since any list of peptides has a few of one length. */
function isWrappedOddly(widths: readonly number[]): boolean {
  const { width, full, all } = runAt(widths, 0);
  if (all < widths.length || full < 2 || width > WIDEST) return false;
  return all > full || width >= 20 || width === 5 || width === 10;
}

/** How many of some lines each protein takes. They are spaced if anything, even an empty line, lies between two of them. */
function linesPerProtein(widths: readonly number[], isSpaced: boolean): number[] {
  if (!isSpaced && isWrappedOddly(widths)) return [widths.length];
  const counts: number[] = [];
  for (let at = 0; at < widths.length;) {
    const count = isUsualWidth(widths[at] ?? 0) ? runAt(widths, at).all : 1;
    counts.push(count);
    at += count;
  }
  return counts;
}

/** The proteins that some lines, none of them empty, stand for: each as its lines. */
export function* unwrapped(
  lines: readonly WrittenSequence[],
  notes: Notes,
): Generator<readonly WrittenSequence[]> {
  const widths = lines.map(({ body }) => body.length);
  const isSpaced = (lines.at(-1)?.line ?? 0) - (lines[0]?.line ?? 0) >= lines.length;
  let at = 0;
  for (const count of linesPerProtein(widths, isSpaced)) {
    const protein = lines.slice(at, (at += count));
    for (const { source, line } of protein) {
      if (count > 1)
        notes.count(count === lines.length ? 'sequences-lines-joined' : 'sequences-some-lines-joined', {
          source,
          line,
        });
      else if (lines.length > 1) notes.count('sequences-lines-apart', { source, line });
    }
    yield protein;
  }
}
