import type { Message } from '../../../discord/views/reply.js';
import { row } from '../../../discord/views/style.js';
import { lines } from '../../../discord/views/text.js';
import { phrase, type Phrase } from '../../../language/phrase.js';
import type { Say } from '../../../language/say.js';
import type { Turn } from '../../rules/game.js';
import { boardCard, type Extras, gameButton, giveUpButtons } from '../../views/board.js';
import { wrongLine } from '../../views/wrong-answer.js';
import { type Quiz, quiz, TRIES } from '../rules/game.js';
import { promptLine } from './prompt.js';

const slipIn = (verdict: string): 'accent' | 'letter' | 'wrong' =>
  verdict === 'accent' || verdict === 'letter' ? verdict : 'wrong';

/** What to tell a player about a miss. It does not give the answer away. */
export const feedback = (verdict: string): Phrase => phrase('quiz-feedback', { slip: slipIn(verdict) });

/** A few words for a miss, for the teacher's results. */
export const slipName = (verdict: string): Phrase => phrase('quiz-slip-name', { slip: slipIn(verdict) });

/** A question that is still open, with the answer that has been tried. */
export function quizBoard(say: Say, turn: Turn<Quiz>, extras: Extras, repeated = false): Message {
  const { game, board } = turn;
  const text = lines(
    promptLine(game.setup.prompt),
    ...board.misses.map(({ answer, verdict }) => wrongLine(say, answer, feedback(verdict))),
    repeated && say('question-repeated'),
    say('question-tries-left', { tries: TRIES - board.turns }),
  );
  return {
    embeds: [boardCard(say, quiz, turn, extras, { variant: undefined, paragraphs: [text], key: false })],
    rows: [
      row(gameButton(game, 'answer', say('question-answer'), 'primary'), ...giveUpButtons(say, game, extras)),
    ],
  };
}
