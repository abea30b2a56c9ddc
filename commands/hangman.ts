import { SlashCommandBuilder } from '@discordjs/builders';
import type { Turn } from '../src/core/game/game.js';
import { MODES } from '../src/core/game/modes.js';
import { checkMayGuess } from '../src/core/game/permissions.js';
import { DIFFICULTIES, type Hangman, hangman as rules, parseGuess } from '../src/core/hangman/game.js';
import { parseHostedWord, type Wish } from '../src/core/hangman/word-list.js';
import { fold } from '../src/core/hangman/word.js';
import { english } from '../src/core/language/say.js';
import { verbatim } from '../src/core/mistake.js';
import type { ModeTarget } from '../src/play/choice.js';
import { hostForm, hostOffer, solveForm, WORD_FIELD } from '../src/views/hangman-controls.js';
import { hangmanBoard, type HangmanExtras, hangmanSummary } from '../src/views/hangman.js';
import { ask, type Message, post, type Reply } from '../src/views/reply.js';
import { choices } from './choices.js';
import type { ActionRequest, Command, CommandRequest, Request } from './command.js';
import { gameActions, gameId } from './game-actions.js';
import {
  finishedNotice,
  postBoard,
  postDiscreetly,
  redraw,
  routed,
  startNotice,
  streakAfter,
} from './game-reply.js';

type Played = Turn<Hangman>;

const mode = choices(
  'mode',
  'solo, today’s daily, one round for the channel, or host one with your word',
  rules.modes,
);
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
  .addBooleanOption((option) => option.setName('private').setDescription(english('option-private')));

async function board(request: Request, turn: Played, extras: Partial<HangmanExtras> = {}): Promise<Message> {
  const { hangman, records } = request.play;
  const best = (await records.isPersonalBest(turn.game)) ? (extras.best ?? 'ask') : undefined;
  return hangmanBoard(request.say, turn, {
    ...extras,
    best,
    lexicon: hangman.lexicon,
    streak: await streakAfter(request, turn),
  });
}

/** A player whose open game has another difficulty than the one `named` may swap it for that. */
async function opened(request: Request, turn: Played, named?: string): Promise<Reply> {
  const { mode, setup } = turn.game;
  const differs = MODES[mode].slot === 'own' && setup.difficulty && setup.difficulty !== named;
  const restart = named && differs ? { level: named, args: [mode, named] } : undefined;
  return postBoard(turn, await board(request, turn, { ...startNotice(request, rules, turn), restart }));
}

/** Whether the caller is asking to host, and not for a round that is open already. */
const wouldHost = async ({ caller, play }: Request, target: ModeTarget): Promise<boolean> =>
  MODES[target.mode].players === 'others' && !(await play.hangman.isTaken(caller, target));

async function start(request: Request, target: ModeTarget, wish: Wish, named?: string): Promise<Reply> {
  if (await wouldHost(request, target)) {
    if (wish.difficulty || wish.length)
      throw verbatim('A host chooses the word, so leave out the difficulty and the length.');
    return ask(hostForm());
  }
  return opened(request, await request.play.hangman.start(request.caller, target, wish), named);
}

async function run(request: CommandRequest): Promise<Reply> {
  const { caller, options, play, say } = request;
  const { lexicon } = play.hangman;
  const target = { mode: mode.read(request), private: options.getBoolean('private') ?? undefined };
  const orSolo = { ...target, mode: target.mode ?? 'solo' };
  const wish = { difficulty: difficulty.read(request), length: options.getInteger('length') ?? undefined };
  const text = options.getString('guess');
  if (text === null) return start(request, orSolo, wish, wish.difficulty);
  if (text.trim().length > 1 && (await wouldHost(request, orSolo))) {
    parseHostedWord(text, lexicon.offends);
    return post(hostOffer(say, text), 'private');
  }
  return routed(request, rules, { action: 'guess', guess: text }, async () => {
    const turn = await play.hangman.guess(caller, text, target, wish);
    const answer = await board(request, turn, {
      ...finishedNotice(request, rules, turn),
      guess: parseGuess(text),
    });
    // Anyone can open the command above a public reply, and read what was typed.
    return turn.outcome !== 'won' && lexicon.offends(fold(text))
      ? postDiscreetly(turn, answer)
      : postBoard(turn, answer);
  });
}

const look = (request: ActionRequest): Promise<Played> =>
  request.play.hangman.look(request.caller, gameId(request));

const show = async (request: ActionRequest, turn: Played, extras?: Partial<HangmanExtras>): Promise<Reply> =>
  redraw(request, turn, await board(request, turn, extras));

async function guess(request: ActionRequest, text: string): Promise<Reply> {
  const turn = await request.play.hangman.guess(request.caller, text, { id: gameId(request) });
  return show(request, turn, { guess: parseGuess(text) });
}

async function solve(request: ActionRequest): Promise<Reply> {
  const turn = await look(request);
  if (turn.outcome !== 'open') return show(request, turn);
  checkMayGuess(turn.game, request.caller);
  return ask(solveForm(turn));
}

async function host(request: ActionRequest): Promise<Reply> {
  const [word = request.field(WORD_FIELD)] = request.args;
  return opened(request, await request.play.hangman.host(request.caller, word));
}

async function save(request: ActionRequest): Promise<Reply> {
  await request.play.records.save(request.caller, rules.id, gameId(request));
  return show(request, await look(request));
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
      games: (play) => play.hangman,
      board,
      start: (request, target, like, level) =>
        start(request, target, {
          difficulty: DIFFICULTIES.find((name) => name === level) ?? like?.game.setup.difficulty,
        }),
      hint: ({ caller, play }, { id }) => play.hangman.hint(caller, id),
      summary: hangmanSummary,
    },
    {
      letter: (request) => guess(request, request.args[1] ?? request.choice),
      word: (request) => guess(request, request.field(WORD_FIELD)),
      guess: (request) => guess(request, request.args[2] ?? ''),
      pass: async (request) => show(request, await look(request), { best: 'passed' }),
      host,
      solve,
      save,
    },
  ),
};
