import type { Board, Ruleset } from '../game/game.js';
import { count } from '../prose.js';
import type { Random } from '../random.js';
import { type Clue, clueFor, type Code, drawCode, type Level, LEVELS, type Rules } from './code.js';

/** A game keeps its own rules, so that a change to a level never alters a game that has begun. */
export interface Setup {
  readonly level: Level;
  readonly rules: Rules;
  readonly secret: Code;
}

/** A suggested guess, and how many codes fitted the clues when it was asked for. */
export interface Hint {
  readonly hint: Code;
  readonly fits: number;
}

export type Move = { readonly guess: Code } | Hint;

/** A guess with the clue that it earned. */
export interface Row extends Clue {
  readonly guess: Code;
}

export interface MastermindBoard extends Board {
  readonly rows: readonly Row[];
  readonly guessesLeft: number;
  /** The hint for the next guess, if one was asked for. */
  readonly hint: Hint | undefined;
}

export interface Mastermind {
  readonly setup: Setup;
  readonly move: Move;
  readonly board: MastermindBoard;
}

/** A new secret at some level. */
export const drawSetup = (level: Level, random: Random): Setup => ({
  level,
  rules: LEVELS[level],
  secret: drawCode(LEVELS[level], random),
});

function replay({ level, rules, secret }: Setup, moves: readonly Move[]): MastermindBoard {
  const rows = moves.flatMap((move) =>
    'guess' in move ? [{ ...move, ...clueFor(secret, move.guess) }] : [],
  );
  const last = moves.at(-1);
  const guessesLeft = rules.guesses - rows.length;
  const offLevel = level === 'classic' ? undefined : 'only the classic level is ranked';
  return {
    outcome: rows.at(-1)?.guess === secret ? 'won' : guessesLeft > 0 ? 'open' : 'lost',
    turns: rows.length,
    score: 0,
    unranked: rows.length < moves.length ? 'a hint was used' : offLevel,
    rows,
    guessesLeft,
    hint: last && 'hint' in last ? last : undefined,
  };
}

export const mastermind: Ruleset<Mastermind> = {
  id: 'mastermind',
  title: 'Mastermind',
  startWith: '/mastermind start',
  scored: false,
  fewestTurns: true,
  replay,
};

/** How a game opens. */
export const opening = ({ pegs, colours, repeats }: Rules): string =>
  `I have a ${pegs} letter code, made from ${colours} colours.${repeats ? '' : ' No colour repeats.'}`;

/** The answer to a guess. */
export const verdict = ({ guess, black, white }: Row): string =>
  black === guess.length
    ? 'You win!'
    : `Not quite. You get ${count(black, 'black peg')}, ${count(white, 'white peg')}.`;

/** What the pegs of a clue mean. */
export const CLUE_KEY = 'Black: right colour, right place. White: right colour, wrong place.';
