// The replies that hold a Hangman board.
import { keyOf } from '../src/classroom/decks/rules/deck.js';
import type { Reply } from '../src/discord/views/reply.js';
import { hangmanGame } from '../src/games/hangman/definition.js';
import { type Hangman, hangman as rules } from '../src/games/hangman/rules/game.js';
import { DIFFICULTIES } from '../src/games/hangman/rules/setup.js';
import type { WordOptions } from '../src/games/hangman/rules/word-list.js';
import { hangmanBoard, type HangmanExtras } from '../src/games/hangman/views/board.js';
import { hangmanLine } from '../src/games/hangman/views/line.js';
import type { Turn } from '../src/games/rules/game.js';
import { MODES } from '../src/games/rules/modes.js';
import type { Extras } from '../src/games/views/board.js';
import { phrase } from '../src/language/phrase.js';
import { tidy } from '../src/language/spelling.js';
import { inChallenges } from './attempt.js';
import type { ActionRequest, CommandRequest, Request } from './command.js';
import { gameId } from './game-actions.js';
import { isPress, postBoard, redraw, startNotice } from './game-reply.js';

type HangmanTurn = Turn<Hangman>;

const asksForPublic = (request: Request | CommandRequest): boolean =>
  'options' in request && request.options.getBoolean('private') === false;

/** Draws a game. */
export const board = inChallenges<Hangman, HangmanExtras>(
  rules,
  async (request, turn, extras, preface) => {
    const { of, records } = request.play;
    const best = (await records.isPersonalBest(turn.game)) ? (extras.best ?? 'ask') : undefined;
    return hangmanBoard(request.say, turn, {
      // A press that plays nothing here has brought these keys up, as Play does in a challenge.
      sudden: isPress(request) && turn.entry?.act !== 'move' && extras.guess === undefined,
      ...extras,
      ...(turn.game.setup.personal && asksForPublic(request) && { notice: phrase('hangman-stays-private') }),
      at: request.caller.at.getTime(),
      preface,
      best,
      lexicon: of(hangmanGame).lexicon,
      ...(await request.play.today.sequel(request.caller, turn)),
    });
  },
  hangmanLine,
);

/** The game that a button belongs to, as it stands. */
export const look = (request: ActionRequest): Promise<HangmanTurn> =>
  request.play.of(hangmanGame).look(request.caller, gameId(request));

/** Answers a press with the game's board. */
export const show = async (
  request: ActionRequest,
  turn: HangmanTurn,
  extras?: Partial<HangmanExtras>,
): Promise<Reply> => redraw(request, turn, await board(request, turn, extras));

/** In a restart button, what comes before a deck's name to tell it from a difficulty. */
const DECK = 'deck=';

/** A player whose open game is not of the deck or difficulty that they `named` may swap it for one that is. */
function restartFor(
  { game: { mode, setup } }: HangmanTurn,
  { deck, difficulty }: WordOptions,
): Extras['restart'] {
  if (MODES[mode].slot !== 'own') return undefined;
  if (deck !== undefined)
    return keyOf(deck) === keyOf(setup.deck ?? '')
      ? undefined
      : { level: tidy(deck), args: [mode, DECK + keyOf(deck)] };
  const differs = difficulty && setup.difficulty && setup.difficulty !== difficulty;
  return differs ? { level: difficulty, args: [mode, difficulty] } : undefined;
}

/** What a restart button's `level` asks for, or else the same as an earlier game. */
export function optionsLike(earlier?: HangmanTurn, level = ''): WordOptions {
  if (level.startsWith(DECK)) return { deck: level.slice(DECK.length) };
  const difficulty = DIFFICULTIES.find((name) => name === level);
  return difficulty
    ? { difficulty }
    : { difficulty: earlier?.game.setup.difficulty, deck: earlier?.game.setup.deck };
}

/** Posts the board of a game that was just started, or found open. */
export async function opened(request: Request, turn: HangmanTurn, named: WordOptions = {}): Promise<Reply> {
  const extras = {
    ...startNotice(request, rules, turn),
    restart: restartFor(turn, named),
  };
  return postBoard(turn, await board(request, turn, extras));
}
