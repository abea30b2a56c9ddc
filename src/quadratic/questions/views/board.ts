import type { ModalBuilder } from '@discordjs/builders';
import { makeCustomId } from '../../../discord/views/custom-id.js';
import type { Message } from '../../../discord/views/reply.js';
import { row } from '../../../discord/views/style.js';
import { lines, plain } from '../../../discord/views/text.js';
import type { Turn } from '../../../games/rules/game.js';
import { answerForm } from '../../../games/views/answer-form.js';
import { boardCard, type Extras, gameButton, giveUpButtons } from '../../../games/views/board.js';
import { wrongLine } from '../../../games/views/wrong-answer.js';
import { inNumerals } from '../../../language/numerals.js';
import { clip } from '../../../language/prose.js';
import type { Say } from '../../../language/say.js';
import {
  DISCRIMINANT,
  feedback,
  howToAnswer,
  MAX_ANSWER_LENGTH,
  type Move,
  prompt,
  type Quadratic,
  quadratic,
  TRIES,
} from '../rules/game.js';

/** How a wrong answer was read, and what went wrong in it. */
export const slipLine = (say: Say, { read, slip }: NonNullable<Move['wrong']>): string =>
  wrongLine(
    say,
    inNumerals(say, clip(read, 200)).replace(DISCRIMINANT, say('school-discriminant-name')),
    feedback(slip),
  );

/** A question, with how each wrong answer was read and what went wrong in it. */
const questionText = (say: Say, { game, board }: Turn<Quadratic>): string =>
  lines(
    plain(say(prompt(game.setup))),
    `### ${plain(inNumerals(say, clip(game.setup.equation, 300)))}`,
    ...board.wrongAnswers.map((wrong) => slipLine(say, wrong)),
  );

/** A question that is still open. */
export function questionBoard(say: Say, turn: Turn<Quadratic>, extras: Extras, repeated = false): Message {
  const { game, board } = turn;
  const text = lines(
    questionText(say, turn),
    repeated && say('question-repeated'),
    say('question-tries-left', { tries: TRIES - board.turns }),
  );
  return {
    embeds: [
      boardCard(say, quadratic, turn, extras, {
        variant: undefined,
        paragraphs: [text],
        key: say(howToAnswer(game.setup)),
      }),
    ],
    rows: [
      row(gameButton(game, 'answer', say('question-answer'), 'primary'), ...giveUpButtons(say, game, extras)),
    ],
  };
}

/** The form in which a question is answered. It covers the board, so it repeats the question and how to write an answer. */
export function questionForm(say: Say, turn: Turn<Quadratic>): ModalBuilder {
  const { game } = turn;
  const text = `${questionText(say, turn)}\n\n${plain(say(howToAnswer(game.setup)))}`;
  return answerForm(say, makeCustomId(game.kind, 'answered', game.id), text, MAX_ANSWER_LENGTH);
}
