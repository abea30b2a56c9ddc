import { type ModalBuilder, StringSelectMenuBuilder } from '@discordjs/builders';
import { pasteForm } from '../../../discord/views/form.js';
import type { ControlRow, Message } from '../../../discord/views/reply.js';
import { button, card, row } from '../../../discord/views/style.js';
import { fitting, plain } from '../../../discord/views/text.js';
import { UNKNOWN_LANGUAGE } from '../../../language/alphabet.js';
import type { Say } from '../../../language/say.js';
import { tidy } from '../../../language/spelling.js';
import type { Reading } from '../job.js';
import { type Deck, keyOf, type StoredDeck } from '../rules/deck.js';
import { COMMON_LANGUAGES, languageName } from '../rules/language.js';
import { columnChoosers, firstRowSwitch } from './columns.js';
import { action, audienceLines, cardLine, deckSummary, playButton } from './deck.js';

/** The id of the box in the form. */
export const CARDS_FIELD = 'cards';

const FIRST_CARDS = 5;
const NOTES_CHARACTERS = 2000;

function languageChooser(say: Say, { id, language }: Deck): ControlRow {
  const options = COMMON_LANGUAGES.map((code) => ({
    label: say('deck-language-option', { language: languageName(code) }),
    value: code,
    default: code === language,
  }));
  const select = new StringSelectMenuBuilder()
    .setCustomId(action('language', id))
    .setPlaceholder(say('deck-language-choose'));
  return row(select.addOptions(options));
}

/** A deck that has just been stored: how it was read, its first cards, and the ways to put that right. */
export function deckStored(
  say: Say,
  { deck, draft: { cards, notes, layout }, replaced, isHidden }: StoredDeck,
): Message {
  const more = cards.length - FIRST_CARDS;
  const choosers = layout ? columnChoosers(say, deck.id, layout) : [];
  const remarks = [
    ...(choosers.length > 0 ? [say('deck-choose-how')] : []),
    ...(layout?.partial ? [say('deck-columns-not-kept')] : []),
    ...(replaced ? [say('deck-replaced', { size: replaced.size })] : []),
    ...(deck.language === UNKNOWN_LANGUAGE ? [say('deck-language-wanted')] : []),
    ...notes.map((each) => say(each)),
  ];
  const paragraphs = [
    [
      deckSummary(say, deck),
      ...audienceLines(say, deck, isHidden),
      ...cards.slice(0, FIRST_CARDS).map(cardLine),
      ...(more > 0 ? [say('deck-more', { more })] : []),
    ],
    fitting(remarks.map(plain), NOTES_CHARACTERS),
  ];
  const swap = button(action('swap', deck.id), say('deck-swap')).setDisabled(
    cards.every(({ clue }) => !clue),
  );
  return {
    embeds: [
      card(plain(deck.name), 'good').setDescription(
        paragraphs
          .map((lines) => lines.join('\n'))
          .join('\n\n')
          .trim(),
      ),
    ],
    rows: [
      ...choosers,
      languageChooser(say, deck),
      row(
        playButton(say, deck),
        swap,
        ...(layout ? firstRowSwitch(say, deck.id, layout) : []),
        button(action('undo', deck.id), say('deck-undo')),
      ),
    ],
  };
}

/** The start of a column's heading, which is all that a custom id has room for. */
const shortened = (heading = ''): string => tidy(keyOf(heading).slice(0, 18));

/** The form to paste a deck's cards into. Its id carries how to read them, and then the name with any colons that it has. */
export const deckForm = (
  say: Say,
  name: string,
  { language = '', terms, clues }: Reading,
  answeredBy: string,
): ModalBuilder =>
  pasteForm(
    say,
    action(answeredBy, language, shortened(terms), shortened(clues), ...name.split(':')),
    say('deck-form-title'),
    {
      id: CARDS_FIELD,
      label: say('deck-form-label'),
      description: say('deck-form-description'),
      example: say('deck-form-example'),
      required: true,
    },
  );
