import type { Message } from '../../../discord/views/reply.js';
import { card } from '../../../discord/views/style.js';
import { lines } from '../../../discord/views/text.js';
import { capital } from '../../../language/alphabet.js';
import type { Say } from '../../../language/say.js';
import type { ReviewedStep } from '../rules/review.js';
import { alphabetIn, type Setup, termOf } from '../rules/setup.js';
import { markOf, type NewsExtras, shown } from './news.js';
import { wordHeading } from './word.js';

/** With one word left every letter of it is as good as any other, so there is nothing to advise. */
function advice(say: Say, { step, before, best }: ReviewedStep, setup: Setup): string {
  if (before === 1) return '';
  const values = { letter: capital(best.letter, alphabetIn(setup)), words: best.words, before };
  const wasBest = step.text === best.letter && step.effect !== 'hint';
  return `-# ${wasBest ? '⭐ ' : ''}${say('hangman-review-best', values)}`;
}

/** Each guess of a finished game, with the words that fitted and the letter that most of them had. */
export function hangmanReview(
  say: Say,
  setup: Setup,
  rows: readonly ReviewedStep[],
  extras: NewsExtras,
): Message {
  const guesses = rows.map((row) =>
    lines(
      `${markOf(row.step)} ${shown(say, row.step, setup, extras)} · ${say('hangman-review-fitted', { before: row.before, after: row.after })}`,
      advice(say, row, setup),
    ),
  );
  const embed = card(say('hangman-review-title'))
    .setDescription(lines(wordHeading(termOf(setup), setup), ...guesses))
    .setFooter({ text: say('hangman-review-note') });
  return { embeds: [embed] };
}
