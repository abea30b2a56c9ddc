import type { Caller } from '../caller.js';
import type { Played, Stamp } from '../game/entries.js';
import type { Board, Ruleset } from '../game/ruleset.js';
import { Mistake, verbatim } from '../mistake.js';
import { pick, type Random } from '../random.js';
import { ALPHABET, fold, isSpelled, lettersOf, MOST_LETTERS, VOWELS } from './word.js';

export const GUESSES = 6;

/** After this many wrong guesses in a row in a round, a player waits for someone else's guess, or for so long. */
const STREAK = { misses: 2, waitSeconds: 30 };

export const DIFFICULTIES = ['easy', 'normal', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export interface Setup {
  readonly word: string;
  /** Only a word from the built-in list has one. */
  readonly difficulty?: Difficulty;
  readonly lengthChosen?: boolean;
}

/** A guess holds the folded text that was typed, or nothing if it was not letters. Its spaces matter only to the filter. */
export type Move = { readonly guess: string } | { readonly hint: string };

/** What came of a move, with who made it and when. */
export interface Step extends Partial<Stamp> {
  readonly text: string;
  readonly effect: 'hit' | 'hint' | 'solved' | 'consonant' | 'vowel' | 'word' | 'invalid';
}

export interface HangmanBoard extends Board {
  readonly steps: readonly Step[];
  readonly guessesLeft: number;
  /** The word so far, with `_` for each hidden letter. */
  readonly shown: string;
  /** The letters that have not been tried. */
  readonly available: readonly string[];
  readonly canHint: boolean;
}

export interface Hangman {
  readonly setup: Setup;
  readonly move: Move;
  readonly board: HangmanBoard;
}

const COSTS: Record<Step['effect'], number> = {
  hit: 0,
  hint: 0,
  solved: 0,
  consonant: 1,
  vowel: 2,
  word: 1,
  invalid: 1,
};

/** Whether a step cost the player anything. */
export const isMiss = (step: Step): boolean => COSTS[step.effect] > 0;

function stepOf(letters: string, move: Move): Step {
  if ('hint' in move) return { text: move.hint, effect: 'hint' };
  const text = move.guess;
  if (text.length === 1) {
    return { text, effect: letters.includes(text) ? 'hit' : VOWELS.includes(text) ? 'vowel' : 'consonant' };
  }
  const guessed = lettersOf(text);
  return {
    text,
    effect: guessed === letters ? 'solved' : guessed.length === letters.length ? 'word' : 'invalid',
  };
}

const hiddenLetters = (word: string, available: readonly string[]): string[] =>
  available.filter((letter) => word.includes(letter));

function replay({ word, lengthChosen }: Setup, moves: readonly Played<Move>[]): HangmanBoard {
  const letters = lettersOf(word);
  const steps = moves.map(({ move, ...stamp }): Step => ({ ...stamp, ...stepOf(letters, move) }));
  const available = ALPHABET.filter((letter) => !steps.some((step) => step.text === letter));
  const hidden = steps.some((step) => step.effect === 'solved') ? [] : hiddenLetters(word, available);
  const guessesLeft = Math.max(0, GUESSES - steps.reduce((cost, step) => cost + COSTS[step.effect], 0));
  const hinted = steps.some((step) => step.effect === 'hint');
  return {
    outcome: hidden.length === 0 ? 'won' : guessesLeft > 0 ? 'open' : 'lost',
    turns: steps.length - Number(hinted),
    score: hidden.length === 0 ? guessesLeft * new Set(letters).size : 0,
    unranked: hinted ? 'unranked-hint' : lengthChosen ? 'unranked-length' : undefined,
    steps,
    guessesLeft,
    shown: [...word].map((letter) => (hidden.includes(letter) ? '_' : letter)).join(''),
    available,
    canHint: !hinted && hidden.length > 1,
  };
}

export const hangman: Ruleset<Hangman> = {
  id: 'hangman',
  title: 'hangman-title',
  startWith: '/hangman',
  scored: true,
  fewestTurns: false,
  modes: ['solo', 'daily', 'channel', 'host'],
  replay,
  givesAway({ word }, guess) {
    const words = (text: string): string =>
      ` ${fold(text)
        .replace(/[^a-z]+/g, ' ')
        .trim()} `;
    return words(guess).includes(words(word)) || lettersOf(words(guess)) === lettersOf(word);
  },
};

/** What a player typed, as a guess. Anything can be played; what is neither letter nor word is played as nothing. */
export function parseGuess(input: string): string {
  const text = fold(input);
  return isSpelled(text) && lettersOf(text).length <= MOST_LETTERS ? text : '';
}

/** Whether a guess was made before, and so is free and changes nothing. */
export const isRepeat = (board: HangmanBoard, guess: string): boolean =>
  guess !== '' && board.steps.some((step) => lettersOf(step.text) === lettersOf(guess));

/** Refuses a guess from someone who is losing a round for everybody. A game with one player names nobody. */
export function checkPace({ steps }: HangmanBoard, { userId, at }: Caller): void {
  const latest = steps.filter(({ effect }) => effect !== 'hint').slice(-STREAK.misses);
  if (latest.filter((step) => isMiss(step) && step.who?.id === userId).length < STREAK.misses) return;
  const seconds = Math.ceil(STREAK.waitSeconds - (at.getTime() - (latest.at(-1)?.at ?? 0)) / 1000);
  if (seconds > 0)
    throw new Mistake('round-wait-your-turn', { seconds: Math.min(seconds, STREAK.waitSeconds) });
}

/** A hint reveals one letter, never the last, once a round. */
export function drawHint({ word }: Setup, board: HangmanBoard, random: Random): Move {
  if (board.canHint) return { hint: pick(hiddenLetters(word, board.available), random) };
  throw verbatim(
    board.steps.some((step) => step.effect === 'hint')
      ? 'This round has had its one hint.'
      : 'Only one letter is left to find, and a hint never gives away the last.',
  );
}
