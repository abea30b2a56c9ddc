import { acceptedAnswers } from '../../../classroom/decks/rules/answers.js';
import type { Card } from '../../../classroom/decks/rules/cards.js';
import { comparable } from './marking.js';

/** The side of a card that the learner gives. The other is shown. The names are stored. */
export const SIDES = ['term', 'clue'] as const;
export type Side = (typeof SIDES)[number];

/** The most characters in a typed answer. */
export const LONGEST_ANSWER = 100;

/** A card as it is asked. It is stored as JSON, so later releases must read it too. */
export interface Question {
  readonly prompt: string;
  /** As the card has it. */
  readonly answer: string;
  /** All that counts as right, with the answers of other cards that have the same prompt. */
  readonly accepted: readonly string[];
}

/** The side that is shown when this one is given. */
export const otherSide = (side: Side): Side => (side === 'term' ? 'clue' : 'term');

/** The meanings in a short list such as "big, large". A sentence with a comma has longer parts, and is one meaning. */
function meaningsOf(clue: string): string[] {
  const parts = clue.split(/\s*(?:[;；、]|,\s)\s*(?![^(]*\))/);
  return parts.every((part) => part.split(' ').length <= 3) ? parts : [];
}

/** What is accepted for one side of a card. */
export const acceptedFor = (card: Card, side: Side): string[] =>
  [card[side], ...(side === 'clue' ? meaningsOf(card.clue) : [])]
    .flatMap(acceptedAnswers)
    .filter((answer) => comparable(answer) !== '');

/** The ways in which another card may have written the same prompt. */
export function spellingsOf(prompt: string): string[] {
  const lower = prompt.toLowerCase();
  return [...new Set([prompt, lower, lower.replace(/^./u, (first) => first.toUpperCase())])];
}

/** The question for a card. `alike` are the cards with the same prompt, whose answers are right too. */
export const questionOf = (card: Card, side: Side, alike: readonly Card[]): Question => ({
  prompt: card[otherSide(side)],
  answer: card[side],
  accepted: [...new Set([card, ...alike].flatMap((each) => acceptedFor(each, side)))],
});
