import { assumedLanguage } from '../../../classroom/decks/rules/cards.js';
import { alphabetOf } from '../../../language/alphabet.js';
import { Mistake } from '../../../language/mistake.js';
import { measure, MOST_LETTERS, tidy } from '../../../language/spelling.js';
import { baseOf } from '../../../language/tags.js';
import { type Setup, setupOf } from './setup.js';
import type { Lexicon } from './word-list.js';

/** Reads the word that a host chose. It is not repeated in a refusal, which may be about its being unfit to show. */
export function parseHostedWord(text: string, offends: Lexicon['offends'], spoken = 'en'): Setup {
  const card = { term: tidy(text), clue: '' };
  const language = assumedLanguage([card]);
  const length = measure(card.term, alphabetOf(card.term, language));
  if (typeof length !== 'number')
    throw new Mistake('host-word-unplayable', { fault: length, most: MOST_LETTERS });
  const setup = setupOf(card, language);
  // A host names no language, so an accent is no proof that the word is not English, or not in the one `spoken` here.
  if (offends(setup.word) || offends(setup.word, { language: baseOf(spoken) }))
    throw new Mistake('host-word-unfit');
  return spoken === 'en' ? setup : { ...setup, spoken: baseOf(spoken) };
}
