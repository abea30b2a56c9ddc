// The file that /deck export writes. Under its header, `term,clue`, every row is a card exactly as it is written.
import { csvLine } from '../../../files/csv.js';
import type { Card } from '../rules/cards.js';

const HEADER = /^"?term"? ?([,;\t]) ?"?clue"?[,;\s]*$/;
/** What `csvLine` puts before a sign, so that a spreadsheet does not take it for a formula. */
const GUARD = /^'(?=[=+\-@＝＋－＠])|(?<=;)'(?=[ "]*[=+\-@])/g;

/** A CSV file that imports to these cards, in this language. It has a byte-order mark for Excel's sake. */
export function deckFile(cards: readonly Card[], language: string): Uint8Array {
  const rows = cards.map(({ term, clue }) => csvLine([term, clue]));
  return Buffer.from(`\uFEFF#language:${language}\nterm,clue\n${rows.join('')}`);
}

/** The separator in a line that is the header of such a file, which a spreadsheet may have saved again. */
export const exportedSeparator = (line: string): string | undefined => HEADER.exec(line)?.[1];

/** A cell of such a file, as it was on its card. */
export const unguarded = (cell: string): string => cell.replace(GUARD, '');
