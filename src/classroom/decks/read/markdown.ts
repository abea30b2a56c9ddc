import { type Phrase, phrase } from '../../../language/phrase.js';
import { naming } from '../rules/cards.js';
import { quoted, type Row } from '../rules/table.js';

const BAR = /(?<!\\)\|/;
/** Bold, italic or code, and a link. */
const STYLED =
  /(?<![\p{L}\d\\])(\*{1,3}|_{1,3}|`)(?=\S)([^*_`]+)(?<=\S)\1(?![\p{L}\d])|\[([^[\]]+)\]\([^()\s]*\)/gu;

/** The line under a table's header: `|---|:--:|`. */
const isRule = (line = ''): boolean => /^[\s|:-]+$/.test(line) && line.includes('|') && line.includes('-');

const cellsOf = (line: string): string[] =>
  line
    .trim()
    .replace(/^\||(?<!\\)\|$/g, '')
    .split(BAR)
    .map((cell) =>
      cell
        .replace(STYLED, '$2$3')
        .replace(/\\([|*_`])/g, '$1')
        .trim(),
    );

/** The rows of a text's Markdown tables, if it has any, under the first one's header. Other lines are named. */
export function markdownRows(lines: readonly string[], notes: Phrase[]): Row[] | undefined {
  if (!lines.some((line, at) => isRule(line) && BAR.test(lines[at - 1] ?? ''))) return undefined;
  const [rows, outside]: [Row[], Row[]] = [[], []];
  for (const [at, text] of lines.entries()) {
    if (text.trim() === '' || isRule(text)) continue;
    const belongs = BAR.test(text) && isRule(lines[at + 1]) === (rows.length === 0);
    (belongs ? rows : outside).push({ line: at + 1, cells: cellsOf(text) });
  }
  if (outside.length > 0) notes.push(phrase('deck-outside-table', naming(outside.map(quoted))));
  return rows;
}
