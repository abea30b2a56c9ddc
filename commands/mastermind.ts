import { SlashCommandBuilder } from '@discordjs/builders';
import { described } from '../src/discord/descriptions.js';
import { post, type Reply } from '../src/discord/views/reply.js';
import { mastermindGame } from '../src/games/mastermind/definition.js';
import { draftOf, type Level, LEVEL_NAMES } from '../src/games/mastermind/rules/code.js';
import { inEnglish } from '../src/games/mastermind/rules/colour-words.js';
import { type Mastermind, mastermind as rules } from '../src/games/mastermind/rules/game.js';
import {
  mastermindBoard,
  type MastermindExtras,
  mastermindReview,
  mastermindSummary,
} from '../src/games/mastermind/views/board.js';
import type { ModeTarget, Target } from '../src/games/play/choice.js';
import type { Turn } from '../src/games/rules/game.js';
import { Mistake } from '../src/language/mistake.js';
import { phrase } from '../src/language/phrase.js';
import { inChallenges } from './attempt.js';
import { choices } from './choices.js';
import type { ActionRequest, CommandRequest, GameCommand, Request } from './command.js';
import { gameActions, gameId, withBoard } from './game-actions.js';
import {
  finishedNotice,
  isPress,
  postBoard,
  redraw,
  routed,
  startNotice,
  streakAfter,
} from './game-reply.js';

type MastermindTurn = Turn<Mastermind>;

const mode = choices('mode', described('mastermind-option-mode'), rules.modes);
const guessMode = choices('mode', described('mastermind-option-guess-mode'), rules.modes);
const level = choices('level', described('mastermind-option-level'), LEVEL_NAMES);

const definition = new SlashCommandBuilder()
  .setName('mastermind')
  .setDescription(described('mastermind-command'))
  .addSubcommand((guess) =>
    guess
      .setName('guess')
      .setDescription(described('mastermind-command-guess'))
      .addStringOption((code) =>
        code.setName('code').setDescription(described('mastermind-option-code')).setRequired(true),
      )
      .addStringOption(guessMode.define),
  )
  .addSubcommand((start) =>
    start
      .setName('start')
      .setDescription(described('mastermind-command-start'))
      .addStringOption(mode.define)
      .addStringOption(level.define)
      .addBooleanOption((option) => option.setName('private').setDescription(described('option-private'))),
  )
  .addSubcommand((board) => board.setName('board').setDescription(described('mastermind-command-board')))
  .addSubcommand((hint) => hint.setName('hint').setDescription(described('mastermind-command-hint')))
  .addSubcommand((giveup) => giveup.setName('giveup').setDescription(described('mastermind-command-giveup')));

/** Draws a game. */
const board = inChallenges<Mastermind, MastermindExtras>(rules, async (request, turn, extras, preface) =>
  mastermindBoard(request.say, turn, { ...extras, preface, streak: await streakAfter(request, turn) }),
);

/** `named` is the mode or level that the player typed. If their open game has another, they may swap it for that. */
async function start(request: Request, target: ModeTarget, wanted?: Level, named?: string): Promise<Reply> {
  const turn = await request.play.of(mastermindGame).start(request.caller, target, wanted);
  const { mode, setup } = turn.game;
  const differs = mode !== target.mode || setup.level !== (wanted ?? setup.level);
  const restart = differs && named ? { level: named, args: [target.mode, wanted ?? setup.level] } : undefined;
  const extras = { ...startNotice(request, rules, turn), restart, sudden: isPress(request) };
  return postBoard(turn, await board(request, turn, extras));
}

const hint = ({ caller, play, jobs }: Request, target: Target): Promise<MastermindTurn> =>
  play.of(mastermindGame).hint(caller, target, (clues) => jobs.quick('hintFor', clues));

async function run(request: CommandRequest): Promise<Reply> {
  const { caller, options, play } = request;
  const show = async (turn: MastermindTurn): Promise<Reply> =>
    postBoard(turn, await board(request, turn, finishedNotice(request, rules, turn)));
  switch (options.getSubcommand()) {
    case 'guess': {
      const guess = inEnglish(options.getString('code', true), request.say);
      return routed(request, rules, { action: 'guess', guess }, async () =>
        show(await play.of(mastermindGame).guess(caller, guess, { mode: guessMode.read(request) })),
      );
    }
    case 'start': {
      const target = {
        mode: mode.read(request) ?? 'solo',
        private: options.getBoolean('private') ?? undefined,
      };
      return start(request, target, level.read(request), level.read(request) ?? mode.read(request));
    }
    case 'hint':
      return routed(request, rules, { action: 'hint' }, async () => show(await hint(request, {})));
    case 'giveup':
      return routed(request, rules, { action: 'giveup' }, async () =>
        show(await play.of(mastermindGame).giveUp(caller, {})),
      );
    default:
      return show(await play.of(mastermindGame).resume(caller, {}));
  }
}

async function pick(request: ActionRequest): Promise<Reply> {
  const [id = '', pegs = ''] = request.args;
  const turn = await request.play.of(mastermindGame).resume(request.caller, { id }, pegs);
  return redraw(request, turn, await board(request, turn, { draft: draftOf(pegs, turn.game.setup.rules) }));
}

async function submit(request: ActionRequest, sudden = false): Promise<Reply> {
  const [id = '', turns, pegs = ''] = request.args;
  const turn = await request.play.of(mastermindGame).submit(request.caller, id, Number(turns), pegs);
  return redraw(request, turn, await board(request, turn, { sudden }));
}

async function review(request: ActionRequest): Promise<Reply> {
  const { game, board, outcome } = await request.play
    .of(mastermindGame)
    .look(request.caller, gameId(request));
  if (outcome === 'open' || board.turns === 0) throw new Mistake('mastermind-review-unfinished');
  request.expect('private');
  const rows = await request.jobs.quick('reviewOf', { rules: game.setup.rules, rows: board.rows });
  return post(mastermindReview(request.say, rows), 'private');
}

export const mastermind: GameCommand = {
  definition,
  game: withBoard(mastermindGame, board),
  help: { text: phrase('mastermind-help'), example: '/mastermind guess RGBY' },
  run,
  actions: gameActions<Mastermind>(
    {
      games: (play) => play.of(mastermindGame),
      board,
      start: (request, target, like, level) =>
        start(request, target, LEVEL_NAMES.find((name) => name === level) ?? like?.game.setup.level),
      hint,
      summary: mastermindSummary,
    },
    { pick, submit, guess: (request) => submit(request, true), review },
  ),
};
