import type { Caller } from '../../../caller.js';
import type { Alphabet } from '../../../language/alphabet.js';
import { Mistake } from '../../../language/mistake.js';
import { lettersOf, masked, spellingOf } from '../../../language/spelling.js';
import { pick, type Random } from '../../../random.js';
import { makersOf, type Played, type Stamp } from '../../rules/entries.js';
import { checkTurn } from '../../rules/pace.js';
import type { Board, Ruleset } from '../../rules/ruleset.js';
import { givesAway, type Guess } from './guess.js';
import { alphabetIn, type Setup, termOf } from './setup.js';

export const GUESSES = 6;

export type Move = Guess | { readonly hint: string };

/** What came of a move, with who made it and when. */
export interface Step extends Partial<Stamp> {
  readonly text: string;
  /** What a second try at it would have to be: its letters, or all that was typed if that was no word. */
  readonly repeatedBy: string | undefined;
  readonly effect: 'hit' | 'hint' | 'solved' | 'consonant' | 'vowel' | 'word' | 'invalid';
}

export interface HangmanBoard extends Board {
  readonly steps: readonly Step[];
  readonly guessesLeft: number;
  /** How many letters the word has, and how many different ones. */
  readonly length: number;
  readonly distinct: number;
  /** The word so far as it was written, with `_` for each hidden letter. */
  readonly shown: string;
  /** The letters of the word that are still to be found. */
  readonly hidden: readonly string[];
  /** The letters of the keyboard that have not been tried. */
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

const identityOf = ({ guess, typed }: Guess, alphabet: Alphabet): string | undefined =>
  guess === '' ? typed : spellingOf(guess, alphabet).join('');

function effectOf(guess: string, word: string, alphabet: Alphabet): Step['effect'] {
  const [guessed, spelling] = [spellingOf(guess, alphabet), spellingOf(word, alphabet)];
  const [letter] = guessed;
  if (letter && guessed.length === 1) {
    if (lettersOf(word, alphabet).includes(letter)) return 'hit';
    return alphabet.vowels.includes(letter) ? 'vowel' : 'consonant';
  }
  if (guessed.length !== spelling.length) return 'invalid';
  return guessed.every((it, at) => it === spelling[at]) ? 'solved' : 'word';
}

function stepOf(move: Move, word: string, alphabet: Alphabet): Step {
  if ('hint' in move) return { text: move.hint, repeatedBy: move.hint, effect: 'hint' };
  const effect = effectOf(move.guess, word, alphabet);
  return { text: move.guess, repeatedBy: identityOf(move, alphabet), effect };
}

function replay(setup: Setup, moves: readonly Played<Move>[]): HangmanBoard {
  const alphabet = alphabetIn(setup);
  const letters = lettersOf(setup.word, alphabet);
  const steps = moves.map(({ move, ...stamp }): Step => ({
    ...stamp,
    ...stepOf(move, setup.word, alphabet),
  }));
  const isUntried = (letter: string): boolean =>
    !steps.some(({ effect, repeatedBy }) => effect !== 'invalid' && repeatedBy === letter);
  const distinct = [...new Set(letters)];
  const hidden = steps.some((step) => step.effect === 'solved') ? [] : distinct.filter(isUntried);
  const guessesLeft = Math.max(0, GUESSES - steps.reduce((cost, step) => cost + COSTS[step.effect], 0));
  const hinted = steps.some((step) => step.effect === 'hint');
  return {
    outcome: hidden.length === 0 ? 'won' : guessesLeft > 0 ? 'open' : 'lost',
    turns: steps.length - Number(hinted),
    score: hidden.length === 0 ? guessesLeft * distinct.length : 0,
    stars: hidden.length === 0 ? guessesLeft - 1 : 0,
    helpers: makersOf(steps.filter(({ effect }) => effect === 'hit' || effect === 'solved')),
    unranked: hinted ? 'unranked-hint' : setup.lengthChosen ? 'unranked-length' : undefined,
    steps,
    guessesLeft,
    length: letters.length,
    distinct: distinct.length,
    shown: masked(termOf(setup), new Set(hidden), alphabet),
    hidden,
    available: [...alphabet.letters].filter(isUntried),
    canHint: !hinted && hidden.length > 1,
  };
}

export const hangman: Ruleset<Hangman> = {
  id: 'hangman',
  title: 'hangman-title',
  startWith: '/hangman',
  measures: ['score', 'wins', 'streak'],
  fewestTurns: false,
  modes: ['solo', 'daily', 'channel', 'host'],
  replay,
  givesAway,
  isPersonal: ({ personal }) => personal === true,
};

/** The step that a guess repeats, if there is one. */
export function earlierTry(setup: Setup, { steps }: HangmanBoard, guess: Guess): Step | undefined {
  const identity = identityOf(guess, alphabetIn(setup));
  return steps.find(({ repeatedBy }) => repeatedBy === identity);
}

/** Whether a guess was made before, and so is free and changes nothing. */
export const isRepeat = (setup: Setup, board: HangmanBoard, guess: Guess): boolean =>
  earlierTry(setup, board, guess) !== undefined;

/** Refuses a guess from someone who is losing a round for everybody. A game with one player names nobody. */
export function checkPace({ steps }: HangmanBoard, caller: Caller): void {
  checkTurn(
    steps.filter(({ effect }) => effect !== 'hint'),
    isMiss,
    caller,
  );
}

/** A hint reveals one letter, never the last, once a round. */
export function drawHint({ canHint, hidden, steps }: HangmanBoard, random: Random): Move {
  if (canHint) return { hint: pick(hidden, random) };
  throw new Mistake(steps.some((step) => step.effect === 'hint') ? 'hangman-hint-used' : 'hangman-hint-last');
}
