import { decodeHTMLStrict } from 'entities/decode';
import { spelt } from '../../../files/scripts.js';
import { type Phrase, phrase } from '../../../language/phrase.js';
import { tidy } from '../../../language/spelling.js';
import type { Row } from '../rules/table.js';

/** Where a file does not say that it is HTML, only these show it, so that "a < b" and "List<T>" stay as they are. */
const SURE_MARKUP =
  /<\/(?:[bipu]|div|span|em|strong|font|su[bp]|li|ruby)>|<(?:br|img)\b[^<>]*>|&(?:nbsp|amp|[lg]t);/i;
const BREAK = /<\/?(?:br|hr|div|p|li|tr|td)\b[^<>]*>/gi;
/** Tags, and those whose text goes with them, such as the reading above a Japanese word. */
const TAG = /<(r[tp]|style|script)\b[^<>]*>[^<]*|<\/?[a-z][^<>]*>|<!--[^<>]*-->/gi;
const SOUND = /\[(?:sound|anki:play):[^[\]]*\]|\[\[type:[^[\]]*\]\]/gi;
const SCRIPT = /<su([bp])>([^<>]{1,20})<\/su\1>/gi;
/** Anki's gap in a sentence, `{{c1::osmosis}}`, which may have a hint after it. */
const CLOZE = /\{\{c[\d,]+::([^{}]*?)(?:::[^{}]*)?\}\}/;
/** The same gap on the front of a card, in Anki's export of cards. */
const GAP = /\[(?:\.\.\.|…)\]/;

const shifted = (_: string, kind: string, text: string): string =>
  spelt(text, kind.toLowerCase() === 'p' ? 'superscript' : 'subscript');

const textOf = (html: string): string =>
  decodeHTMLStrict(html.replace(SCRIPT, shifted).replace(BREAK, ' ').replace(TAG, ''));

/** A row that starts with a sentence with a gap has what fills the gap first, and then the sentence. */
function withGapFirst(cells: readonly string[]): readonly string[] {
  const at = cells.findIndex((cell) => /\p{L}/u.test(cell));
  const [front = '', back = ''] = [cells[at], cells[at + 1]];
  const [gap, term] = CLOZE.exec(front) ?? [];
  if (gap && term) return cells.toSpliced(at, 1, term, front.replace(gap, '…'));
  const [before = '', after] = front.split(GAP);
  if (after === undefined || !back.startsWith(before)) return cells;
  const end = after ? back.indexOf(after, before.length + 1) : back.length;
  return end < 0 ? cells : cells.toSpliced(at, 2, back.slice(before.length, end), front.split(GAP).join('…'));
}

/** Rows as plain, tidy text. `html` is what the file says of itself, if anything. */
export function withoutMarkup(rows: readonly Row[], html: boolean | undefined, notes: Phrase[]): Row[] {
  const isHtml = html ?? rows.some(({ cells }) => cells.some((cell) => SURE_MARKUP.test(cell)));
  const gaps = new RegExp(CLOZE, 'g');
  let count = 0;
  const plain = rows.map(({ line, cells }) => {
    if (!cells.some((cell) => /[<&[{]/.test(cell))) return { line, cells: cells.map(tidy) };
    const texts = cells.map((cell) => tidy((isHtml ? textOf(cell) : cell).replace(SOUND, '')));
    const bare = withGapFirst(texts).map((cell) => cell.replace(gaps, '$1').trim());
    if (bare.some((cell, at) => cell !== tidy(cells[at] ?? ''))) count++;
    return { line, cells: bare };
  });
  if (count > 0) notes.push(phrase('deck-markup', { count }));
  return plain;
}
