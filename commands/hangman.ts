import { SlashCommandBuilder } from '@discordjs/builders';
import { described } from '../src/discord/descriptions.js';
import { ask, post, type Reply } from '../src/discord/views/reply.js';
import { hangmanGame } from '../src/games/hangman/definition.js';
import { builtInListOf } from '../src/games/hangman/read/built-in.js';
import { type Hangman, hangman as rules } from '../src/games/hangman/rules/game.js';
import { reviewOf } from '../src/games/hangman/rules/review.js';
import { alphabetIn, DIFFICULTIES } from '../src/games/hangman/rules/setup.js';
import { isUnfit, type WordOptions } from '../src/games/hangman/rules/word-list.js';
import { hangmanSummary } from '../src/games/hangman/views/board.js';
import { hostForm } from '../src/games/hangman/views/forms.js';
import { hangmanReview } from '../src/games/hangman/views/review.js';
import type { ModeTarget } from '../src/games/play/choice.js';
import { isHosted, MODES } from '../src/games/rules/modes.js';
import { Mistake } from '../src/language/mistake.js';
import { phrase } from '../src/language/phrase.js';
import { fold, tidy } from '../src/language/spelling.js';
import { choices } from './choices.js';
import type { ActionRequest, CommandRequest, GameCommand, Request } from './command.js';
import { suggestDecks } from './deck.js';
import { gameActions, gameId, withBoard } from './game-actions.js';
import { finishedNotice, postBoard, postDiscreetly, routed } from './game-reply.js';
import { board, look, opened, optionsLike, show } from './hangman-board.js';
import { host, offerToHost } from './hangman-host.js';
import { keyActions } from './hangman-keys.js';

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

/** Brings back the game that the caller last played, since their next guess is meant for it, or else starts one. */
async function comeBack(request: Request): Promise<Reply> {
  const turn = await request.play.of(hangmanGame).start(request.caller, { joined: true });
  if (MODES[turn.game.mode].slot === 'own') return opened(request, turn);
  return postBoard(turn, await board(request, turn, { notice: phrase('hangman-came-back') }));
}

const isHosting = ({ mode }: ModeTarget): boolean => isHosted(mode);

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

/** A word that others may still be playing is never reviewed, since the review would be a way to it. */
async function review(request: ActionRequest): Promise<Reply> {
  const { caller, play, say } = request;
  const { game, board, outcome } = await look(request);
  if (MODES[game.mode].inSeries || caller.at.getTime() < (game.deadline ?? 0))
    throw new Mistake('hangman-review-too-soon');
  const list = builtInListOf(game.setup);
  if (!list || outcome === 'open' || board.turns === 0) throw new Mistake('hangman-review-unfinished');
  const rows = reviewOf(game.setup, board.steps, list.words);
  return post(hangmanReview(say, game.setup, rows, { lexicon: play.of(hangmanGame).lexicon }), 'private');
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
      ...keyActions,
      pass: async (request) => show(request, await look(request), { best: 'passed' }),
      deck: (request) =>
        start(request, { mode: 'solo' }, { deck: request.args[0] }, { deck: request.args[0] }),
      host,
      review,
      save,
    },
  ),
  suggest: { deck: suggestDecks },
};
