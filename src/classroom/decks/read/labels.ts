import { type Phrase, phrase } from '../../../language/phrase.js';
import type { Row } from '../rules/table.js';
import { share } from './rows.js';

/** Bullets, and numbers or letters with a mark that no term starts with. */
const PLAIN_LABEL =
  /^(?:[•◦▪‣●○■□·]\s*|[-–—*+]\s+|[([]?(?:\d{1,6}|\p{L}|[ivx]{2,4})[)\]]\s+|\d{1,6}\)|#?\d{1,6}(?:[.:](?!\d)|\s+[-–—]\s)\s*|#\d{1,6}\s+)(?=\S)/iu;

/** "2 Chronicles" and "E. coli" start like this too, so it is a label only in a row of them that counts up. */
const DOUBTFUL_LABEL = /^(?:(\d{1,6})[.)]?(?:\s+|$)|(\p{L})\.\s+)/u;

function countOf(text: string): number {
  const [, number, letter] = DOUBTFUL_LABEL.exec(text) ?? [];
  return letter?.codePointAt(0) ?? Number(number);
}

/** The pattern of these texts' labels, if at least half of them have one. */
function labelOf(texts: readonly string[]): RegExp | undefined {
  if (share(texts, (text) => PLAIN_LABEL.test(text)) >= 0.5) return PLAIN_LABEL;
  const counts = texts.map(countOf);
  const countsUp = (count: number, at: number): boolean =>
    count + 1 === counts[at + 1] || count - 1 === counts[at - 1];
  return share(counts, countsUp) > 0.5 ? DOUBTFUL_LABEL : undefined;
}

/** Whether a column holds nothing but the numbers or bullets of a list. */
export function isNumbering(cells: readonly string[]): boolean {
  const texts = cells.map((cell) => `${cell} x`);
  const pattern = labelOf(texts);
  return pattern !== undefined && share(texts, (text) => text.replace(pattern, '') === 'x') > 0.5;
}

/** Takes off the numbers or bullets in front of each row's first cell. A column of them stays a column. */
export function withoutLabels(rows: readonly Row[], notes: Phrase[]): readonly Row[] {
  const pattern = labelOf(rows.map(({ cells: [first = ''] }) => first));
  if (!pattern) return rows;
  const labels: string[] = [];
  const bare = rows.map((row) => {
    const [first = '', ...others] = row.cells;
    const [label] = pattern.exec(first) ?? [];
    if (!label || label === first) return row;
    labels.push(label.trim());
    return { line: row.line, cells: [first.slice(label.length), ...others] };
  });
  if (!labels[0]) return rows;
  notes.push(phrase('deck-labels', { count: labels.length, example: labels[0] }));
  return bare;
}
