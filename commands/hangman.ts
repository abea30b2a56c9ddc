import { SlashCommandBuilder } from '@discordjs/builders';
import type { Turn } from '../src/core/game/game.js';
import { checkMayGuess } from '../src/core/game/seating.js';
import { DIFFICULTIES, type Hangman, parseGuess } from '../src/core/hangman/game.js';
import type { Wish } from '../src/core/hangman/word-list.js';
import { fold } from '../src/core/hangman/word.js';
import { verbatim } from '../src/core/mistake.js';
import type { Seat } from '../src/play/table.js';
import { hostForm, solveForm, WORD_FIELD } from '../src/views/hangman-controls.js';
import { hangmanBoard, type HangmanExtras, hangmanSummary } from '../src/views/hangman.js';
import { ask, edit, type Message, post, type Reply } from '../src/views/reply.js';
import { choices } from './choices.js';
import type { ActionRequest, Command, CommandRequest, Request } from './command.js';
import { gameActions, gameId, postBoard, PRIVATE, streakAfter } from './game.js';

type Played = Turn<Hangman>;

const mode = choices('mode', 'solo, today’s daily, one round for the channel, or host one with your word', [
  'solo',
  'daily',
  'channel',
  'host',
]);
const difficulty = choices('difficulty', 'How well known the word is', DIFFICULTIES);

const definition = new SlashCommandBuilder()
  .setName('hangman')
  .setDescription('Guess a word, letter by letter')
  .addStringOption((option) => option.setName('guess').setDescription('A letter, or the whole word'))
  .addStringOption(mode.define)
  .addStringOption(difficulty.define)
  .addIntegerOption((option) =>
    option
      .setName('length')
      .setDescription('How many letters the word has; the round is unranked')
      .setMinValue(1),
  )
  .addBooleanOption((option) => option.setName('private').setDescription(PRIVATE));

async function board(request: Request, turn: Played, extras: Partial<HangmanExtras> = {}): Promise<Message> {
  const { hangman, boards } = request.play;
  const best = (await boards.isPersonalBest(turn.game)) ? (extras.best ?? 'ask') : undefined;
  return hangmanBoard(turn, {
    ...extras,
    best,
    lexicon: hangman.lexicon,
    streak: await streakAfter(request, turn),
  });
}

const opened = async (request: Request, turn: Played): Promise<Reply> =>
  postBoard(turn, await board(request, turn, { resumed: turn.entry?.act === 'visit' }));

async function start(request: Request, seat: Seat, wish: Wish): Promise<Reply> {
  const { caller, play } = request;
  if (seat.mode === 'host' && !(await play.hangman.isTaken(caller, seat))) {
    if (wish.difficulty || wish.length)
      throw verbatim('A host chooses the word, so leave out the difficulty and the length.');
    return ask(hostForm());
  }
  return opened(request, await play.hangman.start(caller, seat, wish));
}

async function run(request: CommandRequest): Promise<Reply> {
  const { caller, options, play } = request;
  const target = { mode: mode.read(request), private: options.getBoolean('private') ?? undefined };
  const wish = { difficulty: difficulty.read(request), length: options.getInteger('length') ?? undefined };
  const text = options.getString('guess');
  if (text === null) return start(request, { ...target, mode: target.mode ?? 'solo' }, wish);
  const turn = await play.hangman.guess(caller, text, target, wish);
  const answer = await board(request, turn, { guess: parseGuess(text) });
  // Anyone can open the command above a public reply, and read what was typed.
  return turn.outcome !== 'won' && play.hangman.lexicon.offends(fold(text))
    ? post(answer, 'private')
    : postBoard(turn, answer);
}

const look = (request: ActionRequest): Promise<Played> =>
  request.play.hangman.look(request.caller, gameId(request));

async function guess(request: ActionRequest, text: string): Promise<Reply> {
  const turn = await request.play.hangman.guess(request.caller, text, { id: gameId(request) });
  return edit(await board(request, turn, { guess: parseGuess(text) }));
}

async function solve(request: ActionRequest): Promise<Reply> {
  const turn = await look(request);
  if (turn.outcome !== 'open') return edit(await board(request, turn));
  checkMayGuess(turn.game, request.caller);
  return ask(solveForm(turn));
}

async function save(request: ActionRequest): Promise<Reply> {
  await request.play.boards.save(request.caller, request.play.hangman.rules.id, gameId(request));
  return edit(await board(request, await look(request)));
}

export const hangman: Command = {
  definition,
  help: {
    text: 'Find my word with 6 guesses to spare; a wrong vowel costs 2. Tap letters or type `guess:`. `mode:` has a daily, a round for the whole channel, and hosting with your own word.',
    example: '/hangman mode:channel',
  },
  run,
  actions: gameActions<Hangman>(
    {
      table: (play) => play.hangman,
      board,
      start: (request, mode, like) =>
        start(
          request,
          { mode, startsPrivate: like?.game.private },
          { difficulty: like?.game.setup.difficulty },
        ),
      summary: hangmanSummary,
    },
    {
      letter: (request) => guess(request, request.args[1] ?? request.choice),
      word: (request) => guess(request, request.field(WORD_FIELD)),
      hint: async (request) =>
        edit(await board(request, await request.play.hangman.hint(request.caller, gameId(request)))),
      host: async (request) =>
        opened(request, await request.play.hangman.host(request.caller, request.field(WORD_FIELD))),
      pass: async (request) => edit(await board(request, await look(request), { best: 'passed' })),
      solve,
      save,
    },
  ),
};
