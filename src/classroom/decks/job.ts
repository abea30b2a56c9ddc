import { Mistake } from '../../language/mistake.js';
import { phrase } from '../../language/phrase.js';
import type { Wanted } from './read/choice.js';
import { readDeck } from './read/read.js';
import type { Cards } from './rules/cards.js';
import { DECK_BYTES, type DeckDraft, type Revision } from './rules/deck.js';
import { bounded, layoutOf, makeSource, parseSource } from './rules/source.js';
import { cardsOf, EVERY, filledColumns, NONE, type Source, withColumn } from './rules/table.js';

/** A workbook is zipped XML, which takes many times the room of the same cards as text. */
const WORKBOOK_BYTES = 16 * DECK_BYTES;

/** What a person said of a file beforehand. `language` is a code. */
export interface Reading extends Wanted {
  readonly language?: string | undefined;
}

const isZip = (content: string | Uint8Array): boolean =>
  content[0] === 0x50 && content[1] === 0x4b && content[2] === 3;

function draftOf(cards: Cards, source: Source): DeckDraft {
  const kept = bounded(source);
  return { ...cards, source: makeSource(kept), layout: layoutOf(kept) };
}

/** The cards in a server's file, or in pasted text. */
export async function draftDeck({
  content,
  ...reading
}: Reading & { content: string | Uint8Array }): Promise<DeckDraft> {
  const subject = phrase(typeof content === 'string' ? 'deck-subject-pasted' : 'deck-subject-file');
  const maxBytes = isZip(content) ? WORKBOOK_BYTES : DECK_BYTES;
  const { source, ...cards } = await readDeck(content, { subject, maxBytes, ...reading });
  return draftOf(cards, source);
}

function revised(source: Source, revision: Revision): Source {
  const { choice } = source;
  if ('language' in revision) return { ...source, language: revision.language };
  if ('header' in revision) return { ...source, choice: { ...choice, header: revision.header } };
  if ('swap' in revision) return { ...source, choice: withColumn(choice, 'clue', choice.term) };
  const { side, column } = revision;
  if (![side === 'term' ? EVERY : NONE, ...filledColumns(source.rows)].includes(column))
    throw new Mistake('deck-changed');
  return { ...source, choice: withColumn(choice, side, column) };
}

/** A draft's cards made again, from other columns or in another language. */
export function reviseDeck({ source, revision }: { source: string; revision: Revision }): DeckDraft {
  const next = revised(parseSource(source), revision);
  return draftOf(cardsOf(next, phrase('deck-subject-column')), next);
}
