import { type ModalBuilder, StringSelectMenuBuilder } from '@discordjs/builders';
import { makeCustomId } from '../../../discord/views/custom-id.js';
import { pasteForm } from '../../../discord/views/form.js';
import type { Message, ControlRow } from '../../../discord/views/reply.js';
import { button, card, note, row } from '../../../discord/views/style.js';
import { fitting, plain } from '../../../discord/views/text.js';
import { UNKNOWN_LANGUAGE } from '../../../language/alphabet.js';
import { clip } from '../../../language/prose.js';
import type { Say } from '../../../language/say.js';
import type { Card } from '../rules/cards.js';
import { type Deck, type DeckPage, keyOf, type StoredDeck } from '../rules/deck.js';
import { COMMON_LANGUAGES, languageName } from '../rules/language.js';

/** The id of the box in the form. */
export const CARDS_FIELD = 'cards';

const FIRST_CARDS = 5;
const CLUE_CHARACTERS = 80;
const NOTES_CHARACTERS = 2000;

const action = (name: string, ...args: (string | number)[]): string => makeCustomId('deck', name, ...args);

const cardLine = ({ term, clue }: Card): string =>
  `- **${plain(term)}**${clue && `: ${plain(clip(clue, CLUE_CHARACTERS))}`}`;

/** A deck's size and language. */
export const deckSummary = (say: Say, { size, language }: Deck): string =>
  say('deck-summary', { size, language: languageName(language) });

const playButton = (say: Say, { name }: Deck): ReturnType<typeof button> =>
  button(makeCustomId('hangman', 'deck', keyOf(name)), say('deck-play'), 'primary');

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
export function deckStored(say: Say, { deck, draft: { cards, notes }, replaced }: StoredDeck): Message {
  const more = cards.length - FIRST_CARDS;
  const remarks = [
    ...(replaced ? [say('deck-replaced', { size: replaced.size })] : []),
    ...(deck.language === UNKNOWN_LANGUAGE ? [say('deck-language-wanted')] : []),
    ...notes.map((each) => say(each)),
  ];
  const paragraphs = [
    [
      deckSummary(say, deck),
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
      languageChooser(say, deck),
      row(playButton(say, deck), swap, button(action('undo', deck.id), say('deck-undo'))),
    ],
  };
}

/** Says that a deck has gone, with a way to bring it back. */
export const deckRemoved = (say: Say, { id, name }: Deck): Message => ({
  ...note(say('deck-removed', { name }), 'warning'),
  rows: [row(button(action('undo', id), say('deck-undo')))],
});

/** A server's decks. */
export function deckList(say: Say, decks: readonly Deck[], usual: Deck | undefined): Message {
  const line = (deck: Deck): string =>
    say('deck-listed', {
      name: plain(deck.name),
      summary: deckSummary(say, deck),
      usual: deck.id === usual?.id,
    });
  const shown = fitting(decks.map(line), 3900);
  const more = decks.length - shown.length;
  const lines = [...shown, ...(more > 0 ? [say('deck-more', { more })] : []), '', say('deck-list-how')];
  return {
    embeds: [
      card(say('deck-list-title')).setDescription(
        decks.length > 0 ? lines.join('\n') : say('deck-list-empty'),
      ),
    ],
  };
}

/** A page of a deck's cards. A manager can make it the usual one. */
export function deckPage(
  say: Say,
  { deck, isUsual, page, pages, cards }: DeckPage,
  manager: boolean,
): Message {
  const key = keyOf(deck.name);
  const lines = [
    deckSummary(say, deck),
    ...(isUsual ? [say('deck-is-usual')] : []),
    ...(cards?.map(cardLine) ?? [say('deck-cards-hidden')]),
  ];
  const paged = cards !== undefined && pages > 1;
  const turning = row(
    button(action('page', key, page - 1), say('deck-previous')).setDisabled(page === 0),
    button(action('page', key, page + 1), say('deck-next')).setDisabled(page === pages - 1),
  );
  const use = manager && !isUsual ? [button(action('usual', key), say('deck-make-usual'))] : [];
  const embed = card(plain(deck.name))
    .setDescription(lines.join('\n'))
    .setFooter(paged ? { text: say('deck-page', { page: page + 1, pages }) } : null);
  return { embeds: [embed], rows: [...(paged ? [turning] : []), row(playButton(say, deck), ...use)] };
}

/** The form to paste a deck's cards into. Its id carries the language, and then the name with any colons that it has. */
export const deckForm = (say: Say, name: string, language = ''): ModalBuilder =>
  pasteForm(say, action('paste', language, ...name.split(':')), say('deck-form-title'), {
    id: CARDS_FIELD,
    label: say('deck-form-label'),
    description: say('deck-form-description'),
    example: say('deck-form-example'),
    required: true,
  });
