import { SlashCommandBuilder } from '@discordjs/builders';
import type { Turn } from '../src/core/game/game.js';
import { draftOf, type Level, LEVEL_NAMES } from '../src/core/mastermind/code.js';
import type { Mastermind } from '../src/core/mastermind/game.js';
import { verbatim } from '../src/core/mistake.js';
import type { Seat, Target } from '../src/play/table.js';
import { mastermindBoard, mastermindReview, mastermindSummary } from '../src/views/mastermind.js';
import { edit, type Message, post, type Reply } from '../src/views/reply.js';
import { choices } from './choices.js';
import type { ActionRequest, Command, CommandRequest, Request } from './command.js';
import { gameActions, gameId, postBoard, PRIVATE, streakAfter } from './game.js';

type Played = Turn<Mastermind>;

const mode = choices('mode', 'solo, today’s daily, or practice with the code shown', [
  'solo',
  'daily',
  'practice',
]);
const level = choices('level', 'easy has no repeats; hard has 5 pegs and 8 colours', LEVEL_NAMES);

const definition = new SlashCommandBuilder()
  .setName('mastermind')
  .setDescription('Crack a code of coloured pegs')
  .addSubcommand((guess) =>
    guess
      .setName('guess')
      .setDescription('Make a guess, starting a game if you have none')
      .addStringOption((code) =>
        code
          .setName('code')
          .setDescription('Colours, such as RGBY or red green blue yellow')
          .setRequired(true),
      ),
  )
  .addSubcommand((start) =>
    start
      .setName('start')
      .setDescription('Start a game')
      .addStringOption(mode.define)
      .addStringOption(level.define)
      .addBooleanOption((option) => option.setName('private').setDescription(PRIVATE)),
  )
  .addSubcommand((board) => board.setName('board').setDescription('Show your game'))
  .addSubcommand((hint) => hint.setName('hint').setDescription('Get a good guess; the game becomes unranked'))
  .addSubcommand((giveup) => giveup.setName('giveup').setDescription('Give up, and see the code'));

const board = async (request: Request, turn: Played, draft?: string): Promise<Message> =>
  mastermindBoard(turn, { streak: await streakAfter(request, turn) }, draft);

async function start(request: Request, seat: Seat, level: Level | undefined): Promise<Reply> {
  const turn = await request.play.mastermind.start(request.caller, seat, level);
  const extras = { resumed: turn.entry?.act === 'visit', streak: await streakAfter(request, turn) };
  return postBoard(turn, mastermindBoard(turn, extras));
}

const hint = ({ caller, play, jobs }: Request, target: Target): Promise<Played> =>
  play.mastermind.hint(caller, target, (clues) => jobs.quick('hintFor', clues));

async function run(request: CommandRequest): Promise<Reply> {
  const { caller, options, play } = request;
  const show = async (turn: Played): Promise<Reply> => postBoard(turn, await board(request, turn));
  switch (options.getSubcommand()) {
    case 'guess':
      return show(await play.mastermind.guess(caller, options.getString('code', true)));
    case 'start': {
      const seat = {
        mode: mode.read(request) ?? 'solo',
        private: options.getBoolean('private') ?? undefined,
      };
      return start(request, seat, level.read(request));
    }
    case 'hint':
      return show(await hint(request, {}));
    case 'giveup':
      return show(await play.mastermind.giveUp(caller, {}));
    default:
      return show(await play.mastermind.resume(caller, {}));
  }
}

async function pick(request: ActionRequest): Promise<Reply> {
  const turn = await request.play.mastermind.look(request.caller, gameId(request));
  return edit(await board(request, turn, draftOf(request.args[1] ?? '', turn.game.setup.rules)));
}

async function submit(request: ActionRequest): Promise<Reply> {
  const [id = '', turn, pegs = ''] = request.args;
  return edit(
    await board(request, await request.play.mastermind.submit(request.caller, id, Number(turn), pegs)),
  );
}

async function review(request: ActionRequest): Promise<Reply> {
  const { game, board, outcome } = await request.play.mastermind.look(request.caller, gameId(request));
  if (outcome === 'open' || board.turns === 0)
    throw verbatim('A review is for a finished game with at least one guess.');
  request.expect('private');
  return post(
    mastermindReview(await request.jobs.quick('reviewOf', { rules: game.setup.rules, rows: board.rows })),
    'private',
  );
}

export const mastermind: Command = {
  definition,
  help: {
    text: 'Crack my code of 4 colours in 10 guesses, by typing or with buttons. `start` has a daily, practice and levels; `board`, `hint` and `giveup` act on your game.',
    example: '/mastermind guess RGBY',
  },
  run,
  actions: gameActions<Mastermind>(
    {
      table: (play) => play.mastermind,
      board,
      start: (request, mode, like) =>
        start(request, { mode, startsPrivate: like?.game.private }, like?.game.setup.level),
      summary: mastermindSummary,
    },
    {
      pick,
      submit,
      review,
      hint: async (request) => edit(await board(request, await hint(request, { id: gameId(request) }))),
    },
  ),
};
