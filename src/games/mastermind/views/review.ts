import type { Message } from '../../../discord/views/reply.js';
import { card } from '../../../discord/views/style.js';
import { lines } from '../../../discord/views/text.js';
import { phrase } from '../../../language/phrase.js';
import type { Say } from '../../../language/say.js';
import type { ReviewedGuess } from '../rules/solver.js';
import { guessLines } from './pegs.js';

function remarks(say: Say, { guess, before, after, contradicts, hint }: ReviewedGuess): string[] {
  const all = [
    phrase('mastermind-review-fitted', { before, after }),
    ...(contradicts === undefined ? [] : [phrase('mastermind-review-contradicted', { clue: contradicts })]),
    hint === guess ? phrase('mastermind-review-same') : phrase('mastermind-review-hint', { code: hint }),
  ];
  return all.map((remark) => `-# ${say(remark)}`);
}

/** How good each guess of a finished game was. */
export function mastermindReview(say: Say, rows: readonly ReviewedGuess[]): Message {
  // A remark names a clue by its number, so even the longest rows have theirs.
  const guesses = guessLines(rows, rows.length, true);
  const embed = card(say('mastermind-review-title')).setDescription(
    rows.map((row, index) => lines(guesses[index], ...remarks(say, row))).join('\n\n'),
  );
  if (rows.some((row) => row.contradicts !== undefined))
    embed.setFooter({ text: say('mastermind-review-note') });
  return { embeds: [embed] };
}
