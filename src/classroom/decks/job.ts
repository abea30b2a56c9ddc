import { phrase } from '../../language/phrase.js';
import { readDeck } from './read/read.js';
import { makeCards, swapped } from './rules/cards.js';
import { DECK_BYTES, type DeckDraft, type Revision } from './rules/deck.js';
import { makeSource, parseSource, type Sides } from './rules/source.js';

/** A workbook is zipped XML, which takes many times the room of the same cards as text. */
const WORKBOOK_BYTES = 16 * DECK_BYTES;

const isZip = (content: string | Uint8Array): boolean =>
  content[0] === 0x50 && content[1] === 0x4b && content[2] === 3;

/** A language that a person named is that of the terms, whichever side those turn out to be on. */
const inLanguage = ({ entries }: Sides, language: string): Sides => ({
  entries,
  languages: { term: language, clue: language },
});

/** The cards in a server's file, or in pasted text. */
export async function draftDeck(input: {
  content: string | Uint8Array;
  language: string | undefined;
}): Promise<DeckDraft> {
  const { content, language } = input;
  const subject = phrase(typeof content === 'string' ? 'deck-subject-pasted' : 'deck-subject-file');
  const maxBytes = isZip(content) ? WORKBOOK_BYTES : DECK_BYTES;
  const { entries, languages, ...cards } = await readDeck(content, { subject, maxBytes, language });
  const sides = { entries, languages };
  return { ...cards, source: makeSource(language ? inLanguage(sides, language) : sides) };
}

/** A draft's cards made again, the other way round or in another language. */
export function reviseDeck({ source, revision }: { source: string; revision: Revision }): DeckDraft {
  const before = parseSource(source);
  const { term, clue } = before.languages;
  const sides =
    'swap' in revision
      ? { entries: swapped(before.entries), languages: { term: clue, clue: term } }
      : inLanguage(before, revision.language);
  const cards = makeCards(sides.entries, sides.languages.term, phrase('deck-subject-other-side'));
  return { ...cards, source: makeSource(sides) };
}
