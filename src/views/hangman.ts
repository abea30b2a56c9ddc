import type { Turn } from '../core/game/game.js';
import type { Person } from '../core/game/entries.js';
import { isShared } from '../core/game/modes.js';
import {
  GUESSES,
  type Hangman,
  hangman,
  type HangmanBoard,
  isMiss,
  type Step,
} from '../core/hangman/game.js';
import * as sentences from '../core/hangman/sentences.js';
import type { Lexicon } from '../core/hangman/word-list.js';
import { lettersOf } from '../core/hangman/word.js';
import type { Say } from '../core/language/say.js';
import { clip, count } from '../core/prose.js';
import { boardCard, endButtons, type Extras, gameButton, lines, surrender } from './game.js';
import { keyboard, spelledOut } from './hangman-controls.js';
import type { Message } from './reply.js';
import { row } from './style.js';
import { code, codeBlock, fitting, narrowed, plain } from './text.js';

type Played = Turn<Hangman>;

const GALLOWS_COLUMNS = 11;
/** How many characters a small phone shows on a line: of ordinary text, and of code in the two sizes of heading. */
const ROOM = { text: 40, large: 24, small: 30 };

/** What a Hangman board shows beside its round. */
export interface HangmanExtras extends Extras {
  readonly lexicon: Pick<Lexicon, 'offends' | 'define'>;
  /** The guess that the player sent, folded, whether or not it was played. */
  readonly guess?: string | undefined;
  /** Whether the score is a personal best to ask about, or one that they have just passed over. */
  readonly best?: 'ask' | 'passed' | undefined;
}

const nameOf = (who: Person): string => plain(clip(who.name || 'Someone', 32));

/** A letter is a capital, as on its key. */
const written = (guess: string): string => (guess.length === 1 ? guess.toUpperCase() : guess);

/** A guess as it may be shown: the filter hides a wrong word that is unfit. */
const shown = ({ text, effect }: Step, { lexicon }: HangmanExtras): string =>
  effect === 'invalid'
    ? '(invalid)'
    : effect === 'word' && lexicon.offends(text)
      ? '(a word)'
      : written(text);

/** Takes the progress at a sentence's end to a line of its own, where a phone would break it in two. */
const unbroken = (sentence: string): string =>
  sentence.length > ROOM.text ? sentence.replace(': `', ':\n`') : sentence;

/** The word as a heading. A long one is smaller, and a long phrase has a line for each word. */
function headline(word: string, spell: (word: string) => string): string {
  const { length } = spell(word);
  if (length <= ROOM.small) return `${length <= ROOM.large ? '##' : '###'} ${code(spell(word))}`;
  return lines(...word.split(/ |(?<=-)/).map((part) => `**${code(spell(part))}**`));
}

/** What came of this interaction, or else of the latest move. */
function news(turn: Played, extras: HangmanExtras): string {
  const { entry, board } = turn;
  const progress = code(sentences.progress(board));
  if (extras.guess !== undefined && entry?.act === 'start')
    return 'No round was open, so that guess was not played.';
  if (extras.guess && entry?.act === 'visit')
    return unbroken(sentences.repeatVerdict(extras.guess, progress));
  const { steps } = board;
  const step = steps.find(({ id }) => id === entry?.id) ?? steps.at(-1);
  if (!step || surrender(turn)) return '';
  const action = step.effect === 'hint' ? 'took the hint' : `guessed ${shown(step, extras)}`;
  return lines(
    step.who && `**${nameOf(step.who)}** ${action}.`,
    ...sentences.verdict(step, progress).map(unbroken),
  );
}

/** The gallows, and beside it the wrong letters on one line and each wrong word on its own. */
function drawing({ board }: Played, extras: HangmanExtras): string {
  const misses = board.steps.filter(isMiss).map((step) => shown(step, extras));
  const letters = misses.filter((miss) => miss.length === 1).join(' ');
  const words = misses.filter((miss) => miss.length > 1);
  const beside = misses.length > 0 ? ['Missed:', letters, ...words].filter(Boolean) : [];
  const gallows = sentences.gallows(board);
  const line = (_: unknown, at: number): string =>
    narrowed(`${(gallows[at] ?? '').padEnd(GALLOWS_COLUMNS)}${beside[at] ?? ''}`.trimEnd());
  return codeBlock(Array.from({ length: Math.max(gallows.length, beside.length) }, line).join('\n'));
}

const hearts = (board: HangmanBoard): string =>
  `${'❤️'.repeat(board.guessesLeft)}${'🖤'.repeat(GUESSES - board.guessesLeft)} **${sentences.guessesLeft(board)}**`;

function inPlay(turn: Played, extras: HangmanExtras): string {
  const { game, board } = turn;
  const invitation = isShared(game.mode) ? 'Anyone may tap' : 'Tap a letter';
  return lines(
    // A code block brings its own margins.
    sentences.opening(game.setup.word) + drawing(turn, extras),
    headline(board.shown, spelledOut),
    news(turn, extras) || `${invitation}, or type \`/hangman guess:\`.`,
    hearts(board),
  );
}

function result(say: Say, turn: Played, { best }: HangmanExtras): string {
  const { game, board } = turn;
  if (turn.outcome !== 'won') {
    const how = surrender(turn);
    return how ? `${say(how)} The word was: ${game.setup.word}` : sentences.lossLine(game.setup.word);
  }
  return lines(
    `🎉 **${sentences.CONGRATULATIONS}**`,
    sentences.scoreLine(board.score),
    game.saved && 'It is saved. See `/leaderboard`.',
    best === 'passed' && 'Not saved. `/stats` can still save it.',
  );
}

const ending = (say: Say, turn: Played, extras: HangmanExtras): string =>
  lines(
    drawing(turn, extras),
    headline(turn.game.setup.word, (word) => word.toUpperCase()),
    news(turn, extras),
    result(say, turn, extras),
  );

function smallPrint({ game, board, outcome }: Played): string | false {
  if (outcome === 'open')
    return lines(
      `Available letters: ${board.available.join('')}`,
      'Wrong guesses cost 1; wrong vowels cost 2.',
    );
  const letters = new Set(lettersOf(game.setup.word)).size;
  return (
    outcome === 'won' && `Score: ${sentences.guessesLeft(board)} × ${count(letters, 'different letter')}.`
  );
}

function definition({ game, outcome }: Played, { lexicon }: HangmanExtras): string {
  const found = outcome === 'open' ? undefined : lexicon.define(game.setup.word);
  return found ? `> **${found.headword}** (${found.part}): ${plain(found.gloss)}` : '';
}

/** Who found what, in a channel round. */
function credits(turn: Played): string {
  const finders = new Map<string, { who: Person; finds: string[] }>();
  for (const { who, effect, text } of turn.board.steps) {
    if (!who || (effect !== 'hit' && effect !== 'solved')) continue;
    finders.set(who.id, {
      who,
      finds: [...(finders.get(who.id)?.finds ?? []), effect === 'hit' ? written(text) : 'the word'],
    });
  }
  return fitting(
    [...finders.values()].map(({ who, finds }) => `**${nameOf(who)}** found ${finds.join(', ')}`),
    2200,
  ).join('\n');
}

/** A round as it stands. */
export function hangmanBoard(say: Say, turn: Played, extras: HangmanExtras): Message {
  const { game } = turn;
  const open = turn.outcome === 'open';
  const ask = extras.best === 'ask';
  const embed = boardCard(say, hangman, turn, extras, {
    variant: game.setup.difficulty === 'normal' ? undefined : game.setup.difficulty,
    paragraphs: [
      open ? inPlay(turn, extras) : ending(say, turn, extras),
      credits(turn),
      definition(turn, extras),
    ],
    question: ask && '**That is your best. Save it to the leaderboard?**',
    key: smallPrint(turn),
  });
  if (open) return { embeds: [embed], rows: keyboard(say, turn, extras) };
  const question = row(
    gameButton(game, 'save', say('score-save'), 'success'),
    gameButton(game, 'pass', 'Not now'),
  );
  return { embeds: [embed], rows: [...(ask ? [question] : []), row(...endButtons(say, game, !ask))] };
}

/** A finished daily with its hits and misses, and none of its letters. */
export const hangmanSummary = (_say: Say, { board, outcome }: Played): string =>
  lines(
    outcome === 'won'
      ? `**Solved with ${count(board.guessesLeft, 'guess', 'guesses')} left**`
      : '**Not solved today**',
    board.steps.map((step) => (step.effect === 'hint' ? '💡' : isMiss(step) ? '❌' : '✅')).join(''),
  );
