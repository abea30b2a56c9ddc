import { decodeHTMLStrict } from 'entities/decode';
import { type Phrase, phrase } from '../../../language/phrase.js';
import { tidy } from '../../../language/spelling.js';
import type { CardLine } from '../rules/cards.js';

/** Where a file does not say that it is HTML, only these show it, so that "a < b" and "List<T>" stay as they are. */
const SURE_MARKUP =
  /<\/(?:[bipu]|div|span|em|strong|font|su[bp]|li)>|<(?:br|img)\b[^<>]*>|&(?:nbsp|amp|[lg]t);|\[sound:/i;
const BREAK = /<\/?(?:br|div|p|li|tr|td)\b[^<>]*>/gi;
const TAG = /<\/?[a-z][^<>]*>|\[sound:[^[\]]*\]/gi;
/** Anki's gap in a sentence, `{{c1::osmosis}}`, which may have a hint after it. */
const CLOZE = /\{\{c\d+::([^{}]*?)(?:::[^{}]*)?\}\}/;

const textOf = (html: string): string => decodeHTMLStrict(html.replace(BREAK, ' ').replace(TAG, ''));

/** A sentence's first gap is the term, and the rest of it is the clue. */
function fromCloze(entry: CardLine): CardLine {
  const [gap, term] = CLOZE.exec(entry.term) ?? [];
  if (!gap || !term) return entry;
  return { ...entry, term, clue: entry.term.replace(gap, '…').replace(new RegExp(CLOZE, 'g'), '$1') };
}

/** Entries as plain, tidy text. `html` is what the file says of itself, if anything. */
export function withoutMarkup(
  entries: readonly CardLine[],
  html: boolean | undefined,
  notes: Phrase[],
): CardLine[] {
  const isHtml = html ?? entries.some(({ term, clue }) => SURE_MARKUP.test(term) || SURE_MARKUP.test(clue));
  let changed = 0;
  const plain = entries.map((entry) => {
    const { line, term, clue } = fromCloze(
      isHtml ? { ...entry, term: textOf(entry.term), clue: textOf(entry.clue) } : entry,
    );
    if (term !== entry.term || clue !== entry.clue) changed++;
    return { line, term: tidy(term), clue: tidy(clue) };
  });
  if (changed > 0) notes.push(phrase('deck-markup', { count: changed }));
  return plain;
}
