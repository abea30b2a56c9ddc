// The keys of an open Hangman board.
import { ask, post, type Reply } from '../src/discord/views/reply.js';
import { hangmanGame } from '../src/games/hangman/definition.js';
import type { HangmanExtras } from '../src/games/hangman/views/board.js';
import { solveForm, WORD_FIELD } from '../src/games/hangman/views/forms.js';
import { isSecondClick } from '../src/games/rules/double-click.js';
import { isShared } from '../src/games/rules/modes.js';
import { checkMayGuess } from '../src/games/rules/permissions.js';
import { Mistake } from '../src/language/mistake.js';
import type { ActionRequest, Command } from './command.js';
import { gameId } from './game-actions.js';
import { board, look, show } from './hangman-board.js';

/** Plays a guess in the game that a button belongs to. */
async function guess(request: ActionRequest, text: string, extras?: Partial<HangmanExtras>): Promise<Reply> {
  const turn = await request.play.of(hangmanGame).guess(request.caller, text, { id: gameId(request) });
  return show(request, turn, { ...extras, guess: text });
}

/** Plays a key, or a choice in the select of an older board. A key that has only just come up under a finger says when. */
function letter(request: ActionRequest): Promise<Reply> {
  const [, key, since] = request.args;
  if (isSecondClick(request.caller, since)) throw new Mistake('hangman-double-click');
  return guess(request, key || request.choice);
}

/** Shows the second page of keys. In a round only its presser sees that, so nobody else's keys move. */
async function more(request: ActionRequest): Promise<Reply> {
  const turn = await look(request);
  if (turn.outcome !== 'open' || !isShared(turn.game.mode)) return show(request, turn, { more: true });
  return post(await board(request, turn, { more: true }), 'private');
}

async function solve(request: ActionRequest): Promise<Reply> {
  const turn = await look(request);
  if (turn.outcome !== 'open') return show(request, turn);
  checkMayGuess(hangmanGame.rules, turn.game, request.caller);
  return ask(solveForm(request.say, turn));
}

/** What each key does. */
export const keyActions: NonNullable<Command['actions']> = {
  letter,
  more,
  rare: (request) => guess(request, request.args[1] ?? '', { rare: request.args[1] ?? '' }),
  word: (request) => guess(request, request.field(WORD_FIELD)),
  guess: (request) => guess(request, request.args[2] ?? '', { sudden: true }),
  solve,
};
