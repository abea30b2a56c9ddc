import { makeCustomId } from '../../../discord/views/custom-id.js';
import type { Message, Upload } from '../../../discord/views/reply.js';
import { button, card, note, row } from '../../../discord/views/style.js';
import { fitting, plain, relativeTime } from '../../../discord/views/text.js';
import { clip } from '../../../language/prose.js';
import type { Say } from '../../../language/say.js';
import type { Card } from '../rules/cards.js';
import { type Deck, type DeckPage, keyOf } from '../rules/deck.js';
import { languageName } from '../rules/language.js';
import { FOR_GOOD, isHidden, isPersonal, PERSONAL_QUOTA } from '../rules/owners.js';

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

/** Says that a deck is hidden, and until when if that is set. */
export function hiddenLine(say: Say, { hiddenUntil }: Deck): string {
  if (!hiddenUntil || hiddenUntil >= FOR_GOOD) return say('deck-is-hidden');
  const time = relativeTime(hiddenUntil.getTime());
  return `${say('deck-is-hidden')} ${say('deck-hidden-until', { time })}`;
}

/** Who can see a deck, unless that is everyone in its server. */
export function audienceLines(say: Say, deck: Deck, hidden: boolean): string[] {
  if (isPersonal(deck)) return [say('deck-is-personal', { ...PERSONAL_QUOTA })];
  return hidden ? [hiddenLine(say, deck)] : [];
}

/** A server's decks, and then the reader's own. */
export function deckList(say: Say, decks: readonly Deck[], usual: Deck | undefined, at: Date): Message {
  const line = (deck: Deck): string =>
    say('deck-listed', {
      name: plain(deck.name),
      summary: deckSummary(say, deck) + (isHidden(deck, at) ? ` ${say('deck-listed-hidden')}` : ''),
      usual: deck.id === usual?.id,
    });
  const own = decks.filter(isPersonal).map(line);
  const heading = say('deck-list-personal', { count: own.length, decks: PERSONAL_QUOTA.decks });
  const end = [...(own.length > 0 ? ['', heading, ...own] : []), '', say('deck-list-how')].join('\n');
  const shown = fitting(decks.filter((deck) => !isPersonal(deck)).map(line), 4000 - end.length);
  const more = decks.length - own.length - shown.length;
  const text = [...shown, ...(more > 0 ? [say('deck-more', { more })] : []), end].join('\n').trim();
  return {
    embeds: [card(say('deck-list-title')).setDescription(decks.length > 0 ? text : say('deck-list-empty'))],
  };
}

/** A page of a deck's cards. A teacher can hide it, or make it the usual one. */
export function deckPage(say: Say, shown: DeckPage): Message {
  const { deck, isUsual, isHidden: hidden, bar, mayChange, page, pages, cards } = shown;
  const key = keyOf(deck.name);
  const lines = [
    deckSummary(say, deck),
    ...audienceLines(say, deck, hidden),
    ...(bar === 'racing' ? [say('deck-barred-racing', { name: plain(deck.name) })] : []),
    ...(isUsual && !hidden && !bar ? [say('deck-is-usual')] : []),
    ...(isUsual && hidden ? [say('deck-usual-hidden')] : []),
    ...(cards?.map(cardLine) ?? (bar ? [] : [say('deck-cards-hidden')])),
  ];
  const paged = cards !== undefined && pages > 1;
  const turning = row(
    button(action('page', key, page - 1), say('deck-previous')).setDisabled(page === 0),
    button(action('page', key, page + 1), say('deck-next')).setDisabled(page === pages - 1),
  );
  const teaching = [
    ...(isUsual ? [] : [button(action('usual', key), say('deck-make-usual'))]),
    hidden
      ? button(action('unhide', key), say('deck-unhide'))
      : button(action('hide', key), say('deck-hide')),
  ];
  const buttons = [
    ...(bar ? [] : [playButton(say, deck)]),
    ...(mayChange && !isPersonal(deck) ? teaching : []),
  ];
  const embed = card(plain(deck.name))
    .setDescription(lines.join('\n'))
    .setFooter(paged ? { text: say('deck-page', { page: page + 1, pages }) } : null);
  return {
    embeds: [embed],
    rows: [...(paged ? [turning] : []), ...(buttons.length > 0 ? [row(...buttons)] : [])],
  };
}

/** A name for a deck's file that is safe anywhere. */
export const fileNameOf = ({ name }: Deck): string =>
  `${name.match(/[\p{L}\p{M}\p{N}]+/gu)?.join('-') ?? 'deck'}.csv`;

/** A deck as a file. */
export const deckExported = (say: Say, deck: Deck, file: Upload): Message => ({
  embeds: [card(plain(deck.name)).setDescription(`${deckSummary(say, deck)}\n${say('deck-exported')}`)],
  files: [file],
});
