import { SlashCommandBuilder } from '@discordjs/builders';
import { described } from '../src/discord/descriptions.js';
import { ask, edit, post, type Reply } from '../src/discord/views/reply.js';
import { mastermindGame } from '../src/games/mastermind/definition.js';
import { inLetters, type Level, LEVEL_NAMES, LEVELS } from '../src/games/mastermind/rules/code.js';
import { inEnglish } from '../src/games/mastermind/rules/colour-words.js';
import { draftOf } from '../src/games/mastermind/rules/draft.js';
import { hostedSetup, type Mastermind, mastermind as rules } from '../src/games/mastermind/rules/game.js';
import {
  mastermindBoard,
  type MastermindExtras,
  mastermindLine,
  mastermindSummary,
} from '../src/games/mastermind/views/board.js';
import { CODE_FIELD, hostForm, hostOffer } from '../src/games/mastermind/views/hosting.js';
import { mastermindReview } from '../src/games/mastermind/views/review.js';
import type { ModeTarget, Target } from '../src/games/play/choice.js';
import type { Game, Turn } from '../src/games/rules/game.js';
import { isHosted, isShared, MODES } from '../src/games/rules/modes.js';
import { confirming, hinting } from '../src/games/views/questions.js';
import { Mistake } from '../src/language/mistake.js';
import { phrase } from '../src/language/phrase.js';
import { inChallenges } from './attempt.js';
import { choices } from './choices.js';
import type { ActionRequest, CommandRequest, GameCommand, Request } from './command.js';
import { gameActions, gameId, withBoard } from './game-actions.js';
import { finishedNotice, isPress, postBoard, redraw, routed, startNotice } from './game-reply.js';

type MastermindTurn = Turn<Mastermind>;

const mode = choices('mode', described('mastermind-option-mode'), rules.modes);
const guessMode = choices('mode', described('mastermind-option-guess-mode'), rules.modes);
const level = choices('level', described('mastermind-option-level'), LEVEL_NAMES);

const levelNamed = (name?: string): Level | undefined => LEVEL_NAMES.find((level) => level === name);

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
const board = inChallenges<Mastermind, MastermindExtras>(
  rules,
  async (request, turn, extras, preface) =>
    mastermindBoard(request.say, turn, {
      ...extras,
      preface,
      ...(await request.play.today.sequel(request.caller, turn)),
    }),
  mastermindLine,
);

/** `named` is the mode or level that the player typed. If their own open game has another, they may swap it for that. */
async function start(request: Request, target: ModeTarget, wanted?: Level, named?: string): Promise<Reply> {
  const games = request.play.of(mastermindGame);
  if (isHosted(target.mode) && !(await games.openIn(request.caller, target)))
    return ask(hostForm(request.say, wanted ?? 'classic'));
  const turn = await games.start(request.caller, target, wanted);
  const { mode, setup } = turn.game;
  const differs = !isShared(mode) && (mode !== target.mode || setup.level !== (wanted ?? setup.level));
  const restart = differs && named ? { level: named, args: [target.mode, wanted ?? setup.level] } : undefined;
  const extras = { ...startNotice(request, rules, turn), restart, sudden: isPress(request) };
  return postBoard(turn, await board(request, turn, extras));
}

/** A code that is typed with `mode:host` may be its writer's secret, so it is never played or shown unasked. */
async function offerToHost({ caller, play, say }: Request, text: string): Promise<Reply> {
  await play.of(mastermindGame).checkNoRound(caller);
  const setup = hostedSetup(inLetters(text).length === LEVELS.hard.pegs ? 'hard' : 'classic', text);
  return post(hostOffer(say, phrase('mastermind-host-offer', { code: setup.secret }), setup), 'private');
}

/** If another round has begun meanwhile, the host keeps a button for their code. */
async function host(request: ActionRequest): Promise<Reply> {
  const { args, caller, play, say } = request;
  const [named, text = inEnglish(request.field(CODE_FIELD), say)] = args;
  const setup = hostedSetup(levelNamed(named) ?? 'classic', text);
  const turn = await play.of(mastermindGame).hostRound(caller, setup);
  if (!turn) return post(hostOffer(say, phrase('route-round-open'), setup), 'private');
  return postBoard(turn, await board(request, turn, { sudden: isPress(request) }));
}

const hint = ({ caller, play, jobs }: Request, target: Target): Promise<MastermindTurn> =>
  play.of(mastermindGame).hint(caller, target, (clues) => jobs.quick('hintFor', clues));

/** A hint would cost the daily its ranking and the player their streak, so there a typed one asks first. */
async function typedHint(request: Request): Promise<Reply> {
  const { caller, jobs, play, say } = request;
  let atStake: Game<Mastermind> | undefined;
  const turn = await play.of(mastermindGame).hint(caller, {}, (clues, game) => {
    atStake = MODES[game.mode].dated && game.ranked ? game : undefined;
    return atStake ? undefined : jobs.quick('hintFor', clues);
  });
  const shown = await board(request, turn, finishedNotice(request, rules, turn));
  return postBoard(turn, atStake ? confirming(say, atStake, hinting(atStake), shown) : shown);
}

/** Whether a round had had a guess already, so that it cost nothing. */
const wasTried = ({ game, entry }: MastermindTurn): boolean => isShared(game.mode) && entry?.act === 'visit';

const TRIED = { notice: phrase('mastermind-tried') };

async function run(request: CommandRequest): Promise<Reply> {
  const { caller, options, play } = request;
  const show = async (turn: MastermindTurn): Promise<Reply> =>
    postBoard(turn, await board(request, turn, finishedNotice(request, rules, turn)));
  switch (options.getSubcommand()) {
    case 'guess': {
      const guess = inEnglish(options.getString('code', true), request.say);
      const mode = guessMode.read(request);
      return routed(request, rules, { action: 'guess', guess }, async () => {
        if (mode && isHosted(mode)) return offerToHost(request, guess);
        const turn = await play.of(mastermindGame).guess(caller, guess, { mode });
        return wasTried(turn) ? post(await board(request, turn, TRIED), 'private') : show(turn);
      });
    }
    case 'start': {
      const target = {
        mode: mode.read(request) ?? 'solo',
        private: options.getBoolean('private') ?? undefined,
      };
      return start(request, target, level.read(request), level.read(request) ?? mode.read(request));
    }
    case 'hint':
      return routed(request, rules, { action: 'askhint' }, () => typedHint(request));
    case 'giveup':
      return routed(request, rules, { action: 'giveup' }, async () =>
        show(await play.of(mastermindGame).giveUp(caller, {})),
      );
    default:
      return show(await play.of(mastermindGame).resume(caller, {}));
  }
}

/** In a round each player picks on a private copy of the board, so that nobody moves another's pegs. */
async function pick(request: ActionRequest): Promise<Reply> {
  const [id = '', pegs = ''] = request.args;
  const turn = await request.play.of(mastermindGame).pick(request.caller, id, pegs);
  const shown = await board(request, turn, { draft: draftOf(pegs, turn.game.setup.rules) });
  const needsCopy = isShared(turn.game.mode) && turn.outcome === 'open' && !request.onPrivateMessage;
  return needsCopy ? post(shown, 'private') : redraw(request, turn, shown);
}

function submitted({ args, caller, play }: ActionRequest): Promise<MastermindTurn> {
  const [id = '', turns, pegs = ''] = args;
  return play.of(mastermindGame).submit(caller, id, Number(turns), pegs);
}

/** In a round the player's copy is cleared for their next guess, and the channel gets the new board. */
async function submit(request: ActionRequest): Promise<Reply> {
  const turn = await submitted(request);
  if (!isShared(turn.game.mode) || !request.onPrivateMessage)
    return redraw(request, turn, await board(request, turn));
  const draft = draftOf('', turn.game.setup.rules);
  const copy = await board(request, turn, { ...(wasTried(turn) && TRIED), draft });
  if (turn.entry?.act !== 'move') return edit(copy);
  // A final board has no pegs to pick, so it is the same for everyone.
  return {
    kind: 'edit',
    message: copy,
    announcement: turn.outcome === 'open' ? await board(request, turn) : copy,
  };
}

/** Plays a typed guess in the game that the player has now chosen for it. */
async function guess(request: ActionRequest): Promise<Reply> {
  const turn = await submitted(request);
  return redraw(request, turn, await board(request, turn, { ...(wasTried(turn) && TRIED), sudden: true }));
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
        start(request, target, levelNamed(level) ?? like?.game.setup.level),
      hint,
      summary: mastermindSummary,
    },
    { pick, submit, guess, host, review },
  ),
};
