import type { TableRow } from '../../../files/tables/table.js';
import { type Phrase, phrase } from '../../../language/phrase.js';
import { share } from './rows.js';

/** Bullets, and numbers or letters with a mark that no term starts with. */
const PLAIN_LABEL =
  /^(?:[•◦▪‣●○■□·]\s*|[-–—*+]\s+|[([]?(?:\d{1,6}|\p{L}|[ivx]{2,4})[)\]]\s+|\d{1,6}\)|#?\d{1,6}(?:[.:](?!\d)|\s+[-–—]\s)\s*|#\d{1,6}\s+)(?=\S)/iu;

/** "2 Chronicles" and "E. coli" start like this too, so it is a label only in a row of them that counts up. */
const DOUBTFUL_LABEL = /^(?:(\d{1,6})[.)]?(?:\s+|$)|(\p{L})\.\s+)/u;

function countOf(row: TableRow | undefined): number {
  const [, number, letter] = DOUBTFUL_LABEL.exec(row?.cells[0] ?? '') ?? [];
  return letter?.codePointAt(0) ?? Number(number);
}

/** The pattern of the rows' labels, if at least half of them have one. */
function labelOf(rows: readonly TableRow[]): RegExp | undefined {
  if (share(rows, ({ cells: [first = ''] }) => PLAIN_LABEL.test(first)) >= 0.5) return PLAIN_LABEL;
  const counts = rows.map(countOf);
  const countsUp = (count: number, at: number): boolean =>
    count + 1 === counts[at + 1] || count - 1 === counts[at - 1];
  return share(counts, countsUp) > 0.5 && rows.some(({ cells }) => /\p{L}/u.test(cells.join('')))
    ? DOUBTFUL_LABEL
    : undefined;
}

/** Takes off the numbers or bullets that start a list's rows, or the column that holds them. */
export function withoutLabels(rows: readonly TableRow[], notes: Phrase[]): readonly TableRow[] {
  const pattern = labelOf(rows);
  if (!pattern) return rows;
  const labels: string[] = [];
  const bare = rows.map((row) => {
    const [first = '', ...others] = row.cells;
    const [label] = pattern.exec(first) ?? [];
    const rest = first.slice(label?.length);
    if (!label || (rest === '' && others.length === 0)) return row;
    labels.push(label.trim());
    return rest === ''
      ? { ...row, cells: others, types: row.types?.slice(1) ?? [] }
      : { ...row, cells: [rest, ...others] };
  });
  if (labels[0]) notes.push(phrase('deck-labels', { count: labels.length, example: labels[0] }));
  return bare;
}
