import { isShared, movesOf, type Person, type Turn } from '../core/game/game.js';
import { type Hangman, hangman, isMiss, type Step } from '../core/hangman/game.js';
import * as say from '../core/hangman/sentences.js';
import type { Lexicon } from '../core/hangman/word-list.js';
import { clip, count } from '../core/prose.js';
import { boardCard, endButtons, type Extras, gameButton, lines, surrender } from './game.js';
import { keyboard } from './hangman-controls.js';
import type { Message } from './reply.js';
import { row } from './style.js';
import { code, codeBlock, fitting, plain } from './text.js';

type Played = Turn<Hangman>;

/** What a Hangman board shows beside its round. */
export interface HangmanExtras extends Extras {
  readonly lexicon: Pick<Lexicon, 'offends' | 'define'>;
  /** The guess that the player sent, folded, whether or not it was played. */
  readonly guess?: string | undefined;
  /** Whether the score is a personal best to ask about, or one that they have just passed over. */
  readonly best?: 'ask' | 'passed' | undefined;
}

/** A step, and in a channel round who took it. */
type Credited = Step & { readonly who: Person | undefined; readonly id: string | undefined };

function stepsOf({ game, board }: Played): Credited[] {
  const moves = movesOf(game.log);
  return board.steps.map((step, index) => ({ ...step, who: moves[index]?.who, id: moves[index]?.id }));
}

const nameOf = (who: Person): string => plain(clip(who.name || 'Someone', 32));

/** A guess as it may be shown: the filter hides a wrong word that is unfit. */
const shown = ({ text, effect }: Step, { lexicon }: HangmanExtras): string =>
  effect === 'invalid' ? '(invalid)' : effect === 'word' && lexicon.offends(text) ? '(a word)' : text;

/** What came of this interaction, or else of the latest move. */
function news(turn: Played, extras: HangmanExtras): string {
  const { entry, board } = turn;
  const progress = code(say.progress(board));
  if (extras.guess !== undefined && entry?.act === 'start')
    return 'No round was open, so that guess was not played.';
  if (extras.guess && entry?.act === 'visit') return say.repeatVerdict(extras.guess, progress);
  const steps = stepsOf(turn);
  const step = steps.find(({ id }) => id === entry?.id) ?? steps.at(-1);
  if (!step || surrender(turn)) return '';
  const action = step.effect === 'hint' ? 'took the hint' : `guessed ${shown(step, extras)}`;
  return lines(step.who && `**${nameOf(step.who)}** ${action}.`, ...say.verdict(step, progress));
}

function status(turn: Played, extras: HangmanExtras): string {
  const misses = turn.board.steps.filter(isMiss).map((step) => shown(step, extras));
  return lines(
    `**${say.guessesLeft(turn.board)}**`,
    misses.length > 0 && `Missed: ${misses.join(', ')}`,
    `Available letters: ${code(turn.board.available.join(''))}`,
  );
}

function ending(turn: Played, { best }: HangmanExtras): string {
  const { game, board } = turn;
  if (turn.outcome !== 'won') {
    const how = surrender(turn);
    return how ? `${how} The word was: ${game.setup.word}` : say.lossLine(game.setup.word);
  }
  return lines(
    `**${say.CONGRATULATIONS}**`,
    say.scoreLine(board.score),
    game.saved && 'It is saved. See `/leaderboard`.',
    best === 'ask' && '**That is your best. Save it to the leaderboard?**',
    best === 'passed' && 'Not saved. `/stats` can still save it.',
  );
}

function definition({ game, outcome }: Played, { lexicon }: HangmanExtras): string {
  const found = outcome === 'open' ? undefined : lexicon.define(game.setup.word);
  return found ? `> **${found.headword}** (${found.part}): ${plain(found.gloss)}` : '';
}

/** Who found what, in a channel round. */
function credits(turn: Played): string {
  const finders = new Map<string, { who: Person; finds: string[] }>();
  for (const { who, effect, text } of stepsOf(turn)) {
    if (!who || (effect !== 'hit' && effect !== 'solved')) continue;
    finders.set(who.id, {
      who,
      finds: [...(finders.get(who.id)?.finds ?? []), effect === 'hit' ? text : 'the word'],
    });
  }
  return fitting(
    [...finders.values()].map(({ who, finds }) => `**${nameOf(who)}** found ${finds.join(', ')}`),
    2200,
  ).join('\n');
}

/** A round as it stands. */
export function hangmanBoard(turn: Played, extras: HangmanExtras): Message {
  const { game, board } = turn;
  const open = turn.outcome === 'open';
  const embed = boardCard(hangman, turn, extras, {
    variant: game.setup.difficulty === 'normal' ? undefined : game.setup.difficulty,
    paragraphs: [
      // A code block brings its own margins.
      say.opening(game.setup.word) +
        codeBlock([...say.gallows(board), '', ` ${say.progress(board)}`].join('\n')) +
        lines(news(turn, extras), open ? status(turn, extras) : ending(turn, extras)),
      credits(turn),
      definition(turn, extras),
    ],
    key:
      open &&
      lines('A wrong vowel costs 2 guesses.', isShared(game.mode) && 'Anyone in the channel may guess.'),
  });
  if (open) return { embeds: [embed], rows: keyboard(turn) };
  const ask = extras.best === 'ask';
  const question = row(
    gameButton(game, 'save', 'Save score', 'success'),
    gameButton(game, 'pass', 'Not now'),
  );
  return { embeds: [embed], rows: [...(ask ? [question] : []), row(...endButtons(game, !ask))] };
}

/** A finished daily with its hits and misses, and none of its letters. */
export const hangmanSummary = ({ board, outcome }: Played): string =>
  lines(
    outcome === 'won'
      ? `**Solved with ${count(board.guessesLeft, 'guess', 'guesses')} left**`
      : '**Not solved today**',
    board.steps.map((step) => (step.effect === 'hint' ? '💡' : isMiss(step) ? '❌' : '✅')).join(''),
  );
