// The buttons that all games have.
import { inStep } from '../src/caller.js';
import { edit, type Message, post, type Reply } from '../src/discord/views/reply.js';
import { note } from '../src/discord/views/style.js';
import { asAnyGame, type GameDefinition } from '../src/games/definition.js';
import type { ModeTarget } from '../src/games/play/choice.js';
import type { Games } from '../src/games/play/games.js';
import { hasStakes, type Turn } from '../src/games/rules/game.js';
import { isShared, type Mode, MODES } from '../src/games/rules/modes.js';
import { checkMayEnd, checkMayGuess, NotYours } from '../src/games/rules/permissions.js';
import type { GameTypes } from '../src/games/rules/ruleset.js';
import { ALWAYS_ASK, type Extras, sharedResult } from '../src/games/views/board.js';
import { type Confirmation, confirming, givingUp, hinting, notYours } from '../src/games/views/questions.js';
import type { Say } from '../src/language/say.js';
import type { GameParts, Play } from '../src/play.js';
import type { ActionRequest, Command, PlayedGame, Request } from './command.js';
import { redraw } from './game-reply.js';

type Actions = NonNullable<Command['actions']>;

/** What the common buttons need to know of a game. */
export interface GameHandlers<T extends GameTypes> {
  readonly games: (play: Play) => Games<T>;
  readonly board: (request: Request, turn: Turn<T>, extras?: Extras) => Promise<Message>;
  /** Starts a game with the rules of an earlier one, if that is given, but at `level` if that is. */
  readonly start: (request: Request, target: ModeTarget, like?: Turn<T>, level?: string) => Promise<Reply>;
  readonly hint: (request: Request, target: { id: string }) => Promise<Turn<T>>;
  /** A finished daily, without spoilers. */
  readonly summary: (say: Say, turn: Turn<T>) => string;
}

/** Joins a game's definition and its board. */
export const withBoard = <T extends GameTypes, Moves extends Games<T>>(
  definition: GameDefinition<T, Moves, GameParts>,
  board: GameHandlers<T>['board'],
): PlayedGame => ({
  definition: asAnyGame(definition),
  resume: async (request, id) =>
    board(request, await request.play.of(definition).resume(request.caller, { id })),
});

/** The id of the game that a button belongs to. */
export const gameId = ({ args }: ActionRequest): string => args[0] ?? '';

type BoardHandlers<T extends GameTypes> = Pick<GameHandlers<T>, 'games' | 'board'>;

const show = async <T extends GameTypes>(
  { board }: BoardHandlers<T>,
  request: ActionRequest,
  turn: Turn<T>,
  extras?: Extras,
): Promise<Reply> => redraw(request, turn, await board(request, turn, extras));

const alwaysAsks = ({ args }: ActionRequest): boolean => args[1] === ALWAYS_ASK;

/** A round's question is for the one who pressed, since everyone else still needs its buttons. */
async function confirm<T extends GameTypes>(
  { board }: BoardHandlers<T>,
  request: ActionRequest,
  turn: Turn<T>,
  step: Confirmation,
): Promise<Reply> {
  const { say } = request;
  if (isShared(turn.game.mode)) return post(confirming(say, turn.game, step), 'private');
  return redraw(request, turn, confirming(say, turn.game, step, await board(request, turn)));
}

/** Giving a game up, after asking if there is anything to lose. */
export function surrenderActions<T extends GameTypes>(command: BoardHandlers<T>): Actions {
  const { games } = command;
  const giveup = async (request: ActionRequest): Promise<Reply> =>
    show(command, request, await games(request.play).giveUp(request.caller, { id: gameId(request) }));
  return {
    giveup,
    async askgiveup(request) {
      const turn = await games(request.play).look(request.caller, gameId(request));
      if (turn.outcome !== 'open' || !(hasStakes(turn.game) || alwaysAsks(request))) return giveup(request);
      checkMayEnd(turn.game, request.caller);
      return confirm(command, request, turn, givingUp(games(request.play).rules, turn.game));
    },
    async show(request) {
      const turn = await games(request.play).resume(request.caller, { id: gameId(request) });
      return show(command, request, turn, { sudden: true });
    },
    dismiss: ({ say }) => edit(note(say('confirm-round-goes-on'))),
  };
}

/** A game's own actions, with those that all games have. A press on somebody else's board offers a game of one's own. */
export function gameActions<T extends GameTypes>(command: GameHandlers<T>, own: Actions): Actions {
  const { games, start, summary } = command;
  const look = (request: ActionRequest): Promise<Turn<T>> =>
    games(request.play).look(request.caller, gameId(request));
  const hint = async (request: ActionRequest): Promise<Reply> =>
    show(command, request, await command.hint(request, { id: gameId(request) }));
  const modeNamed = ({ play }: Request, name?: string): Mode =>
    games(play).rules.modes.find((mode) => mode === name) ?? 'solo';

  const actions: Actions = {
    ...surrenderActions(command),
    start: (request) => start(request, { mode: modeNamed(request, request.args[0]) }),
    async again(request) {
      const turn = await look(request);
      const { mode, private: startsPrivate } = turn.game;
      return start(request, { mode: MODES[mode].oneTry ? 'solo' : mode, startsPrivate }, turn);
    },
    async restart(request) {
      const turn = await games(request.play).giveUp(inStep(request.caller, 'quit'), { id: gameId(request) });
      const [, mode, level] = request.args;
      return start(
        request,
        { mode: modeNamed(request, mode), startsPrivate: turn.game.private },
        turn,
        level,
      );
    },
    hint,
    async askhint(request) {
      const turn = await look(request);
      if (turn.outcome !== 'open' || !(turn.game.ranked || alwaysAsks(request))) return hint(request);
      checkMayGuess(games(request.play).rules, turn.game, request.caller);
      return confirm(command, request, turn, hinting(turn.game));
    },
    async share(request) {
      const { caller, play, say } = request;
      const turn = await games(play).share(caller, gameId(request));
      const streak = await play.records.streak(caller, turn.game.kind);
      return post(sharedResult(say, games(play).rules, turn, streak, summary(say, turn)), 'public');
    },
    ...own,
  };
  const guarded =
    (handler: Actions[string]) =>
    async (request: ActionRequest): Promise<Reply> => {
      try {
        return await handler(request);
      } catch (error) {
        if (!(error instanceof NotYours)) throw error;
        return post(notYours(request.say, games(request.play).rules, error.phrase), 'private');
      }
    };
  return Object.fromEntries(Object.entries(actions).map(([name, handler]) => [name, guarded(handler)]));
}
