// What the commands of all games have in common.
import type { Mode, Turn, Types } from '../src/core/game/game.js';
import { NotYours } from '../src/core/game/seating.js';
import type { Streak } from '../src/core/game/standings.js';
import { verbatim } from '../src/core/mistake.js';
import type { Play } from '../src/play/play.js';
import type { Table } from '../src/play/table.js';
import { notYours, sharedResult } from '../src/views/game.js';
import { edit, type Message, post, type Reply } from '../src/views/reply.js';
import type { ActionRequest, Command, Request } from './command.js';

type Actions = NonNullable<Command['actions']>;

/** What the common buttons need to know of a game. */
export interface GameCommand<T extends Types> {
  readonly table: (play: Play) => Table<T>;
  readonly board: (request: Request, turn: Turn<T>) => Promise<Message>;
  /** Starts a game in some mode, with the rules and privacy of an earlier one if that is given. */
  readonly start: (request: Request, mode: Mode, like?: Turn<T>) => Promise<Reply>;
  /** A finished daily, without spoilers. */
  readonly summary: (turn: Turn<T>) => string;
}

/** The description of the `private` option. */
export const PRIVATE = 'Keep the game out of the channel: only you see it';

/** Posts a board where its game is played: in the channel, or for its player alone. */
export const postBoard = ({ game }: Turn, board: Message): Reply =>
  post(board, game.private ? 'private' : 'public');

/** The streak that the final board of a daily shows. */
export async function streakAfter(
  { caller, play }: Request,
  { game, outcome }: Turn,
): Promise<Streak | undefined> {
  return game.mode === 'daily' && outcome !== 'open' ? play.boards.streak(caller, game.kind) : undefined;
}

/** The id of the game that a button belongs to. */
export const gameId = ({ args }: ActionRequest): string => args[0] ?? '';

/** A game's own actions, with those that all games have. A press on somebody else's board offers a game of one's own. */
export function gameActions<T extends Types>(
  { table, board, start, summary }: GameCommand<T>,
  own: Actions,
): Actions {
  const look = (request: ActionRequest): Promise<Turn<T>> =>
    table(request.play).look(request.caller, gameId(request));
  const actions: Actions = {
    start: (request) => start(request, request.args[0] === 'daily' ? 'daily' : 'solo'),
    async again(request) {
      const turn = await look(request);
      return start(request, turn.game.mode === 'daily' ? 'solo' : turn.game.mode, turn);
    },
    async giveup(request) {
      return edit(
        await board(request, await table(request.play).giveUp(request.caller, { id: gameId(request) })),
      );
    },
    async share(request) {
      const turn = await look(request);
      const streak = await streakAfter(request, turn);
      if (!streak) throw verbatim('Only a finished daily can be shared.');
      return post(sharedResult(table(request.play).rules, turn, streak, summary(turn)), 'public');
    },
    ...own,
  };
  const seated =
    (handler: Actions[string]) =>
    async (request: ActionRequest): Promise<Reply> => {
      try {
        return await handler(request);
      } catch (error) {
        if (!(error instanceof NotYours)) throw error;
        return post(notYours(table(request.play).rules, error.message), 'private');
      }
    };
  return Object.fromEntries(Object.entries(actions).map(([name, handler]) => [name, seated(handler)]));
}
