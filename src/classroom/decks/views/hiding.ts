import type { Message } from '../../../discord/views/reply.js';
import { button, card, row } from '../../../discord/views/style.js';
import { plain } from '../../../discord/views/text.js';
import type { Say } from '../../../language/say.js';
import type { Deck } from '../rules/deck.js';
import { action, hiddenLine } from './deck.js';

/** Tells whoever set homework if pupils can get at its deck before the deadline, and offers to stop that. */
export function homeworkDeck(say: Say, deck: Deck, homework: { id: string; deadline: number }): Message {
  const isSafe = (deck.hiddenUntil?.getTime() ?? 0) >= homework.deadline;
  const text = isSafe ? `${say('deck-homework-safe')} ${hiddenLine(say, deck)}` : say('deck-homework-open');
  return {
    embeds: [card(plain(deck.name), isSafe ? 'good' : 'warning').setDescription(text)],
    rows: isSafe ? [] : [row(button(action('until', homework.id), say('deck-hide-until'), 'primary'))],
  };
}
