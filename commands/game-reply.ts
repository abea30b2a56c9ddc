// Who sees a game's board. Every reply that holds one is made here.
import { edit, type Message, post, type Reply } from '../src/discord/views/reply.js';
import { movesOf } from '../src/games/rules/entries.js';
import type { Turn } from '../src/games/rules/game.js';
import { MODES } from '../src/games/rules/modes.js';
import { Unrouted } from '../src/games/rules/routing.js';
import type { GameKind } from '../src/games/rules/ruleset.js';
import { secondTry } from '../src/games/rules/second-try.js';
import type { Extras } from '../src/games/views/board.js';
import { whichGame } from '../src/games/views/questions.js';
import { phrase } from '../src/language/phrase.js';
import type { ActionRequest, Request } from './command.js';

/** Whether a request comes from a button on a message, and not from a typed command. */
export const isPress = (request: Request | ActionRequest): boolean =>
  'messageId' in request && request.messageId !== '';

/** More moves than any game has. */
const STAGES_IN_GAME = 1000;

/** Makes a board outdate its slot's earlier ones. Unless it is final, a later one will shrink it to `line` in turn. */
export function outdating(board: Message, { game, outcome }: Turn, line?: string): Message {
  const open = outcome === 'open';
  const stage = game.number * STAGES_IN_GAME + movesOf(game.log).length + (open ? 0 : 1);
  return { ...board, series: { name: game.slot, stage, line: open ? line : undefined } };
}

/** Posts a board where its game is played: in the channel, or for its player alone. */
export const postBoard = ({ game }: Turn, board: Message): Reply =>
  post(board, game.private ? 'private' : 'public');

/**
 * Answers a press by redrawing its message, if that is in the right place. A private game is never drawn in the
 * channel, even on a board from before it was private; and the channel sees every move in a public one, unless
 * Discord lets it see nothing.
 */
export function redraw({ onPrivateMessage, keptPrivate }: ActionRequest, turn: Turn, board: Message): Reply {
  const moved = turn.entry !== undefined && turn.entry.act !== 'visit';
  const misplaced = turn.game.private ? !onPrivateMessage : onPrivateMessage && moved && !keptPrivate;
  return misplaced ? postBoard(turn, board) : edit(board);
}

/** Answers a command whose own words the channel must not read. If it ended a public game, the channel sees that board. */
export function postDiscreetly({ game, outcome, entry }: Turn, board: Message): Reply {
  const isNews = !game.private && outcome !== 'open' && entry !== undefined;
  return { kind: 'private', message: board, ...(isNews && { announcement: board }) };
}

/** Answers a typed command, or asks which game it is for. The question's buttons do `action` with the guess. */
export async function routed(
  { say }: Request,
  kind: GameKind,
  { action, guess }: { action: string; guess?: string },
  answer: () => Promise<Reply>,
): Promise<Reply> {
  try {
    return await answer();
  } catch (error) {
    if (!(error instanceof Unrouted)) throw error;
    return post(whichGame(say, kind, error, action, guess), 'private');
  }
}

/** What to tell a player whose command found a daily that they have finished. */
export function finishedNotice({ caller }: Request, kind: GameKind, { game, outcome, entry }: Turn): Extras {
  const waitMs = (game.deadline ?? 0) - caller.at.getTime();
  const isSecondTry = MODES[game.mode].dated && outcome !== 'open' && !entry && waitMs > 0;
  return isSecondTry ? { notice: secondTry(kind, waitMs) } : {};
}

/** What to tell a player who asked to start a game, if that is not what happened. */
export const startNotice = (request: Request, kind: GameKind, turn: Turn): Extras =>
  turn.entry?.act === 'visit' ? { notice: phrase('board-resumed') } : finishedNotice(request, kind, turn);
