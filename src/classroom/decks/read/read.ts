import { readContents } from '../../../files/contents.js';
import type { Table } from '../../../files/tables/table.js';
import { Mistake } from '../../../language/mistake.js';
import type { Phrase, Value } from '../../../language/phrase.js';
import { clip } from '../../../language/prose.js';
import type { Cards } from '../rules/cards.js';
import { cardsOf, type Source } from '../rules/table.js';
import { choose, type FoundTable, type Wanted } from './choice.js';
import { isDirective, takeDirectives } from './directives.js';
import { areListed } from './lists.js';
import { withoutMarkup } from './markup.js';
import { headed, tableIn, withoutTitle } from './text.js';

/** A deck as a file has it. Its source is enough to make it again, from other columns or in another language. */
export interface DeckFile extends Cards {
  readonly source: Source;
}

/** How to read a deck. Every `Mistake` about the file begins with `subject`. */
export interface DeckOptions extends Wanted {
  readonly subject: Value;
  readonly maxBytes: number;
  /** The code of its language, which overrules what the file says. */
  readonly language?: string | undefined;
}

/** A workbook holds a text once, however many cells show it. No card has a use for more of one than this. */
const LONGEST_CELL = 1000;

function isAnkiPackage(content: string | Uint8Array): boolean {
  if (typeof content === 'string') return false;
  const bytes = Buffer.from(content.buffer, content.byteOffset, content.length);
  return bytes.toString('latin1', 0, 4) === 'PK\x03\x04' && bytes.includes('collection.anki2');
}

function tableOfSheet({ rows: all }: Table, notes: Phrase[]): Omit<FoundTable, 'notes'> {
  const short = all
    .filter(({ cells }) => !isDirective(cells[0] ?? ''))
    .map(({ line, cells }) => ({ line, cells: cells.map((cell) => clip(cell, LONGEST_CELL)) }));
  const { rows, header } = headed(withoutTitle(short, notes), notes);
  return { rows, header, list: !header && areListed(rows, undefined, []) };
}

/** Reads a list, a Quizlet or Anki export, a table or a workbook. Its notes account for every line that is no card. */
export async function readDeck(content: string | Uint8Array, options: DeckOptions): Promise<DeckFile> {
  const { subject, maxBytes, language } = options;
  if (isAnkiPackage(content)) throw new Mistake('deck-anki-package');
  const contents = await readContents(content, maxBytes, subject);
  const notes = 'table' in contents ? [...contents.table.notes] : [];
  const text =
    'text' in contents
      ? contents.text
      : contents.table.rows
          .map(({ cells }) => cells[0] ?? '')
          .filter(isDirective)
          .join('\n');
  const { lines, directives } = takeDirectives(text, notes);
  const found = 'table' in contents ? tableOfSheet(contents.table, notes) : tableIn(lines, directives, notes);
  const { headings, exact } = found;
  const rows = exact ? found.rows : withoutMarkup(found.rows, directives.html, notes);
  const usual = exact && !options.terms && !options.clues;
  const choice = choose({ ...found, rows, notes }, usual ? { terms: '1' } : options);
  const source = {
    rows,
    headings,
    exact,
    notes,
    choice,
    language,
    languages: { [choice.term]: directives.language },
  };
  return { ...cardsOf(source, subject), source };
}
