import { SlashCommandBuilder } from '@discordjs/builders';
import { keyOf } from '../src/classroom/decks/rules/deck.js';
import { described } from '../src/discord/descriptions.js';
import { ask, post, type Reply } from '../src/discord/views/reply.js';
import { hangmanGame } from '../src/games/hangman/definition.js';
import { type Hangman, hangman as rules } from '../src/games/hangman/rules/game.js';
import { alphabetIn, DIFFICULTIES } from '../src/games/hangman/rules/setup.js';
import { isUnfit, parseHostedWord, type WordOptions } from '../src/games/hangman/rules/word-list.js';
import { hangmanBoard, type HangmanExtras, hangmanSummary } from '../src/games/hangman/views/board.js';
import { hostForm, hostOffer, solveForm, WORD_FIELD } from '../src/games/hangman/views/forms.js';
import type { ModeTarget } from '../src/games/play/choice.js';
import { DOUBLE_CLICK_MS } from '../src/games/play/nearby-games.js';
import type { Turn } from '../src/games/rules/game.js';
import { isShared, MODES } from '../src/games/rules/modes.js';
import { checkMayGuess } from '../src/games/rules/permissions.js';
import { Unrouted } from '../src/games/rules/routing.js';
import type { Extras } from '../src/games/views/board.js';
import { Mistake } from '../src/language/mistake.js';
import { phrase } from '../src/language/phrase.js';
import { fold, tidy } from '../src/language/spelling.js';
import { inChallenges } from './attempt.js';
import { choices } from './choices.js';
import type { ActionRequest, CommandRequest, GameCommand, Request } from './command.js';
import { suggestDecks } from './deck.js';
import { gameActions, gameId, withBoard } from './game-actions.js';
import {
  finishedNotice,
  isPress,
  postBoard,
  postDiscreetly,
  redraw,
  routed,
  startNotice,
  streakAfter,
} from './game-reply.js';

type HangmanTurn = Turn<Hangman>;

const mode = choices('mode', described('hangman-option-mode'), rules.modes);
const difficulty = choices('difficulty', described('hangman-option-difficulty'), DIFFICULTIES);

const definition = new SlashCommandBuilder()
  .setName('hangman')
  .setDescription(described('hangman-command'))
  .addStringOption((option) => option.setName('guess').setDescription(described('hangman-option-guess')))
  .addStringOption(mode.define)
  .addStringOption(difficulty.define)
  .addIntegerOption((option) =>
    option.setName('length').setDescription(described('hangman-option-length')).setMinValue(1),
  )
  .addBooleanOption((option) => option.setName('private').setDescription(described('option-private')))
  .addStringOption((option) =>
    option.setName('deck').setDescription(described('hangman-option-deck')).setAutocomplete(true),
  );

/** Draws a game. */
const board = inChallenges<Hangman, HangmanExtras>(rules, async (request, turn, extras, preface) => {
  const { of, records } = request.play;
  const best = (await records.isPersonalBest(turn.game)) ? (extras.best ?? 'ask') : undefined;
  return hangmanBoard(request.say, turn, {
    ...extras,
    at: request.caller.at.getTime(),
    preface,
    best,
    lexicon: of(hangmanGame).lexicon,
    streak: await streakAfter(request, turn),
  });
});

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
function optionsLike(earlier?: HangmanTurn, level = ''): WordOptions {
  if (level.startsWith(DECK)) return { deck: level.slice(DECK.length) };
  const difficulty = DIFFICULTIES.find((name) => name === level);
  return difficulty
    ? { difficulty }
    : { difficulty: earlier?.game.setup.difficulty, deck: earlier?.game.setup.deck };
}

async function opened(request: Request, turn: HangmanTurn, named: WordOptions = {}): Promise<Reply> {
  const extras = {
    ...startNotice(request, rules, turn),
    restart: restartFor(turn, named),
    sudden: isPress(request),
  };
  return postBoard(turn, await board(request, turn, extras));
}

/** Brings back the game that the caller last played, since their next guess is meant for it, or else starts one. */
async function comeBack(request: Request): Promise<Reply> {
  const turn = await request.play.of(hangmanGame).start(request.caller, { joined: true });
  if (MODES[turn.game.mode].slot === 'own') return opened(request, turn);
  return postBoard(turn, await board(request, turn, { notice: phrase('hangman-came-back') }));
}

const isHosting = ({ mode }: ModeTarget): boolean => MODES[mode].players === 'others';

/** A word that is typed with `mode:host` may be its writer's secret, so it is never played or shown unasked. */
async function offerToHost({ caller, play, say }: Request, target: ModeTarget, word: string): Promise<Reply> {
  const round = await play.of(hangmanGame).openIn(caller, target);
  if (round) throw new Unrouted(phrase('route-round-open'), [round]);
  parseHostedWord(word, play.of(hangmanGame).lexicon.offends);
  return post(hostOffer(say, word), 'private');
}

async function start(
  request: Request,
  target: ModeTarget,
  wanted: WordOptions,
  named?: WordOptions,
): Promise<Reply> {
  if (isHosting(target) && !(await request.play.of(hangmanGame).openIn(request.caller, target))) {
    if (named?.difficulty || named?.length || named?.deck) throw new Mistake('host-chooses-word');
    return ask(hostForm(request.say));
  }
  return opened(request, await request.play.of(hangmanGame).start(request.caller, target, wanted), named);
}

async function run(request: CommandRequest): Promise<Reply> {
  const { caller, options, play } = request;
  const { lexicon } = play.of(hangmanGame);
  const target = { mode: mode.read(request), private: options.getBoolean('private') ?? undefined };
  const orSolo = { ...target, mode: target.mode ?? 'solo' };
  const wanted = {
    difficulty: difficulty.read(request),
    length: options.getInteger('length') ?? undefined,
    deck: options.getString('deck') ?? undefined,
  };
  const text = options.getString('guess');
  if (options.data.length === 0) return comeBack(request);
  if (text === null) return start(request, orSolo, wanted, wanted);
  return routed(request, rules, { action: 'guess', guess: text }, async () => {
    if (isHosting(orSolo) && !/^[a-z]$/i.test(text.trim())) return offerToHost(request, orSolo, text);
    const turn = await play.of(hangmanGame).guess(caller, text, target, wanted);
    const answer = await board(request, turn, {
      ...finishedNotice(request, rules, turn),
      guess: text,
    });
    const { setup } = turn.game;
    // Anyone can open the command above a public reply, and read what was typed.
    return turn.outcome !== 'won' && isUnfit(fold(tidy(text), alphabetIn(setup)), setup, lexicon)
      ? postDiscreetly(turn, answer)
      : postBoard(turn, answer);
  });
}

const look = (request: ActionRequest): Promise<HangmanTurn> =>
  request.play.of(hangmanGame).look(request.caller, gameId(request));

const show = async (
  request: ActionRequest,
  turn: HangmanTurn,
  extras?: Partial<HangmanExtras>,
): Promise<Reply> => redraw(request, turn, await board(request, turn, extras));

async function guess(request: ActionRequest, text: string, extras?: Partial<HangmanExtras>): Promise<Reply> {
  const turn = await request.play.of(hangmanGame).guess(request.caller, text, { id: gameId(request) });
  return show(request, turn, { ...extras, guess: text });
}

/** Plays a key, or a choice in the select of an older board. A key that has only just come up under a finger says when. */
function letter(request: ActionRequest): Promise<Reply> {
  const [, key, since] = request.args;
  if (request.caller.at.getTime() - Number(since) <= DOUBLE_CLICK_MS)
    throw new Mistake('hangman-double-click');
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
  checkMayGuess(turn.game, request.caller);
  return ask(solveForm(request.say, turn));
}

async function host(request: ActionRequest): Promise<Reply> {
  const [word = request.field(WORD_FIELD)] = request.args;
  return opened(request, await request.play.of(hangmanGame).host(request.caller, word));
}

async function save(request: ActionRequest): Promise<Reply> {
  await request.play.records.save(request.caller, rules.id, gameId(request));
  return show(request, await look(request));
}

export const hangman: GameCommand = {
  definition,
  game: withBoard(hangmanGame, board),
  help: {
    text: phrase('hangman-help'),
    example: '/hangman mode:solo',
  },
  run,
  actions: gameActions<Hangman>(
    {
      games: (play) => play.of(hangmanGame),
      board,
      start: (request, target, like, level) => start(request, target, optionsLike(like, level)),
      hint: ({ caller, play }, { id }) => play.of(hangmanGame).hint(caller, id),
      summary: hangmanSummary,
    },
    {
      letter,
      more,
      rare: (request) => guess(request, request.args[1] ?? '', { rare: request.args[1] ?? '' }),
      word: (request) => guess(request, request.field(WORD_FIELD)),
      guess: (request) => guess(request, request.args[2] ?? '', { sudden: true }),
      pass: async (request) => show(request, await look(request), { best: 'passed' }),
      deck: (request) =>
        start(request, { mode: 'solo' }, { deck: request.args[0] }, { deck: request.args[0] }),
      host,
      solve,
      save,
    },
  ),
  suggest: { deck: suggestDecks },
};
