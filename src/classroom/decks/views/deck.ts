import { makeCustomId } from '../../../discord/views/custom-id.js';
import type { Message } from '../../../discord/views/reply.js';
import { button, card, note, row } from '../../../discord/views/style.js';
import { fitting, plain } from '../../../discord/views/text.js';
import { clip } from '../../../language/prose.js';
import type { Say } from '../../../language/say.js';
import type { Card } from '../rules/cards.js';
import { type Deck, type DeckPage, keyOf } from '../rules/deck.js';
import { languageName } from '../rules/language.js';

const CLUE_CHARACTERS = 80;

/** The custom id of one of /deck's controls. */
export const action = (name: string, ...args: (string | number)[]): string =>
  makeCustomId('deck', name, ...args);

/** A card as an item of a list. */
export const cardLine = ({ term, clue }: Card): string =>
  `- **${plain(term)}**${clue && `: ${plain(clip(clue, CLUE_CHARACTERS))}`}`;

/** A deck's size and language. */
export const deckSummary = (say: Say, { size, language }: Deck): string =>
  say('deck-summary', { size, language: languageName(language) });

/** The button that starts Hangman with a deck. */
export const playButton = (say: Say, { name }: Deck): ReturnType<typeof button> =>
  button(makeCustomId('hangman', 'deck', keyOf(name)), say('deck-play'), 'primary');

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
