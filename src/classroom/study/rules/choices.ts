// The wrong answers that stand beside the right one.
import { comparable, sharedEnds } from '../../../games/quiz/rules/marking.js';
import { acceptedFor, otherSide, type Question, type Side } from '../../../games/quiz/rules/question.js';
import type { Random } from '../../../random.js';
import type { Card } from '../../decks/rules/cards.js';

const CHOICES = 4;
/** Nobody gives a longer definition word for word. */
const LONGEST_TYPED = 60;

/** Whether it is fair to have a question's answer typed. A picture or a long definition is always chosen. */
export const isTypable = ({ accepted }: Question): boolean =>
  accepted.some((answer) => answer.length <= LONGEST_TYPED && /[\p{L}\p{N}]/u.test(answer));

/** What a learner can tell without knowing the word: its article, capital, script, and number of words. */
const LOOKS: readonly ((text: string) => unknown)[] = [
  (text) => /^\S+ /.exec(text)?.[0],
  (text) => text.includes(' '),
  (text) => text.split(' ').length,
  (text) => /^\p{Lu}/u.test(text),
  (text) => /\p{sc=Han}/u.test(text),
  (text) => /\p{sc=Katakana}/u.test(text),
  (text) => /\d/.test(text),
  (text) => /[.!?。？]$/.test(text),
];

function likeness(one: string, other: string): number {
  const looks = LOOKS.filter((look) => look(one) === look(other)).length;
  const ends = sharedEnds([...one], [...other]).reduce((sum, shared) => sum + Math.min(shared, 2), 0);
  return 3 * looks + ends + (4 * Math.min(one.length, other.length)) / Math.max(one.length, other.length);
}

/** The right answer among those of `others` that look most like it, in any order. None of the rest is right too. */
export function choicesFor(
  question: Question,
  side: Side,
  others: readonly Card[],
  random: Random,
): string[] {
  const taken = new Set([question.answer, ...question.accepted].map(comparable));
  const ranked = others
    .map((card) => ({ card, score: likeness(question.answer, card[side]) + random(3) }))
    .sort((one, other) => other.score - one.score);
  const choices = [question.answer];
  for (const { card } of ranked) {
    if (choices.length === CHOICES) break;
    const answers = [card[side], ...acceptedFor(card, side)].map(comparable);
    const isRight = comparable(card[otherSide(side)]) === comparable(question.prompt);
    if (card[side] === '' || isRight || answers.some((answer) => taken.has(answer))) continue;
    choices.splice(random(choices.length + 1), 0, card[side]);
    taken.add(comparable(card[side]));
  }
  return choices;
}
