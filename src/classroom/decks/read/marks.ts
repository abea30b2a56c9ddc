// Lists that were typed, not exported: "osmosis - movement of water".
import type { Row } from '../rules/table.js';
import { share } from './rows.js';

/** What stands between a term and its clue. A dash needs its spaces, or it would cut "Hardy–Weinberg". */
const MARKS = [/\t/, / (?:[-–—→]|-[->]|=>) /, /=/, /: |：/, /\|/];
/** What is left of a tab after some ways of pasting. It counts only if most lines have exactly one. */
const GAP = / {2,}/;

/** A comma as a program writes it between cells, with no space after it. */
export const TIGHT_COMMA = /(?<!\d),(?=\S)|,(?=[^\s\d])/;

/** Whether a line has the mark after some text, and before anything that might part its cells. */
function isMarked(line: string, mark: RegExp): boolean {
  const at = line.search(mark);
  return at > 0 && !TIGHT_COMMA.test(line.slice(0, at)) && !/;\S/.test(line.slice(0, at));
}

/** The mark that the most lines have, if any has one, and the share of lines that have it. */
export function markOf(lines: readonly string[]): { mark: RegExp; share: number } | undefined {
  const gapped = share(lines, (line) => line.split(GAP).length === 2) > 0.5;
  // In "1: osmosis" the mark belongs to a label.
  const unlabelled = lines.map((line) => line.replace(/^#?\d+(?::| [-–—]) /, ''));
  return [...MARKS, ...(gapped ? [GAP] : [])]
    .map((mark) => ({ mark, share: share(unlabelled, (line) => isMarked(line, mark)) }))
    .filter(({ share }) => share > 0)
    .sort((one, other) => other.share - one.share)[0];
}

/** Divides a row of one cell at the first mark in it. Later ones belong to the clue. */
export function splitAtMark(row: Row, mark: RegExp): Row {
  const [text = ''] = row.cells;
  const found = mark.exec(text);
  if (!found?.index) return row;
  const cells = [text.slice(0, found.index), text.slice(found.index + found[0].length)];
  return { line: row.line, cells: cells.map((cell) => cell.trim()) };
}
