import { closeQuote, declaredSeparator, splitLine } from './split.js';
import type { Table, TableRow } from './table.js';

/** On a tie the earlier wins: a tab is seldom part of a cell, and a comma often is. */
const SEPARATORS = ['\t', ';', ','];
const SAMPLE_LINES = 1000;
/** No line has this, so it leaves each in one cell. */
const NO_SEPARATOR = '\0';

function rowsOf(lines: readonly string[], separator: string): TableRow[] {
  const rows: TableRow[] = [];
  for (let at = 0; at < lines.length; at++) {
    const { cells, unclosed } = splitLine(lines[at] ?? '', separator);
    const closed = unclosed ? closeQuote(lines, at, separator) : undefined;
    const row = { line: at + 1, cells: closed?.cells ?? cells };
    if (row.cells.length > 0) rows.push(unclosed && !closed ? { ...row, unclosed } : row);
    if (closed) at += closed.lineCount - 1;
  }
  return rows;
}

/** The separator that splits the most rows, if it splits at least half of them. */
function guessSeparator(sample: readonly string[]): string | undefined {
  const shares = SEPARATORS.map((separator) => {
    const rows = rowsOf(sample, separator);
    return rows.filter(({ cells }) => cells.length > 1).length / (rows.length || 1);
  });
  const best = Math.max(...shares);
  return best >= 0.5 ? SEPARATORS[shares.indexOf(best)] : undefined;
}

/** Reads CSV or TSV. Its separator is the one `chosen`, or else the one that a `sep=` line names or the rows show. */
export function parseTable(text: string, chosen?: string): Table {
  const lines = text.split('\n');
  const declared = declaredSeparator(lines[0] ?? '');
  if (declared) lines[0] = '';
  const separator = chosen ?? declared ?? guessSeparator(lines.slice(0, SAMPLE_LINES));
  return { rows: rowsOf(lines, separator ?? NO_SEPARATOR), separator, notes: [] };
}
