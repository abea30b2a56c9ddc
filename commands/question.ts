// The buttons and the form of a quadratic question. Their custom ids lead to /quadratic.
import { ask } from '../src/discord/views/reply.js';
import { ANSWER_FIELD } from '../src/games/views/answer-form.js';
import type { Extras } from '../src/games/views/board.js';
import { questionGame } from '../src/quadratic/questions/definition.js';
import { type Quadratic, quadratic } from '../src/quadratic/questions/rules/game.js';
import { questionBoard, questionForm } from '../src/quadratic/questions/views/board.js';
import { inChallenges } from './attempt.js';
import type { Command } from './command.js';
import { gameId, surrenderActions, withBoard } from './game-actions.js';
import { redraw } from './game-reply.js';

/** Draws a question, or what follows it. */
const board = inChallenges<Quadratic, Extras & { repeated?: boolean }>(
  quadratic,
  ({ say }, turn, extras, preface) => questionBoard(say, turn, { preface }, extras.repeated),
);

/** Questions, as challenges play them. */
export const questions = withBoard(questionGame, board);

/** What can be done on a question's board. */
export const questionActions: NonNullable<Command['actions']> = {
  ...surrenderActions<Quadratic>({ games: (play) => play.of(questionGame), board }),
  async answer(request) {
    const turn = await request.play.of(questionGame).look(request.caller, gameId(request));
    return turn.outcome === 'open'
      ? ask(questionForm(request.say, turn))
      : redraw(request, turn, await board(request, turn));
  },
  async answered(request) {
    const turn = await request.play
      .of(questionGame)
      .answer(request.caller, gameId(request), request.field(ANSWER_FIELD));
    return redraw(request, turn, await board(request, turn, { repeated: turn.entry?.act === 'visit' }));
  },
};
