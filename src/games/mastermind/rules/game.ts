import { Mistake } from '../../../language/mistake.js';
import { phrase, type Phrase } from '../../../language/phrase.js';
import type { Random } from '../../../random.js';
import { makersOf, movesOf, type Played, type Stamp } from '../../rules/entries.js';
import type { Game } from '../../rules/game.js';
import { isShared } from '../../rules/modes.js';
import type { Board, Ruleset } from '../../rules/ruleset.js';
import {
  type Clue,
  clueFor,
  type Code,
  drawCode,
  inLetters,
  type Level,
  LEVELS,
  parseCode,
  type Rules,
} from './code.js';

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
export interface CluedGuess extends Clue {
  readonly guess: Code;
}

export interface MastermindBoard extends Board {
  /** In a round, each says who made it and when. */
  readonly rows: readonly (CluedGuess & Partial<Stamp>)[];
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

/** A game whose secret a host has written. It must be one that its level could have drawn. */
export function hostedSetup(level: Level, text: string): Setup {
  const rules = LEVELS[level];
  const secret = parseCode(text, rules);
  if (!rules.repeats && new Set(secret).size < secret.length) throw new Mistake('mastermind-host-repeats');
  return { level, rules, secret };
}

/** Hints alone would win, so a round has only one. */
export const canHint = ({ mode, log }: Game<Mastermind>): boolean =>
  !isShared(mode) || !movesOf(log).some(({ move }) => 'hint' in move);

/** Some classic games, each with another secret. */
export function drawSetups(count: number, random: Random): Setup[] {
  const bySecret = new Map<Code, Setup>();
  while (bySecret.size < count) {
    const setup = drawSetup('classic', random);
    bySecret.set(setup.secret, setup);
  }
  return [...bySecret.values()];
}

const earnsPeg = (secret: Code, guess: Code): boolean => [...guess].some((peg) => secret.includes(peg));

function replay({ level, rules, secret }: Setup, moves: readonly Played<Move>[]): MastermindBoard {
  const rows = moves.flatMap(({ move, ...stamp }) =>
    'guess' in move ? [{ ...(stamp.who && stamp), ...move, ...clueFor(secret, move.guess) }] : [],
  );
  const last = moves.at(-1)?.move;
  const guessesLeft = rules.guesses - rows.length;
  const offLevel = level === 'classic' ? undefined : 'unranked-level';
  return {
    outcome: rows.at(-1)?.guess === secret ? 'won' : guessesLeft > 0 ? 'open' : 'lost',
    turns: rows.length,
    score: 0,
    // Four guesses earn all five, since fewer are luck.
    stars: Math.max(0, Math.min(5, 9 - rows.length)),
    helpers: makersOf(moves.filter(({ move }) => 'guess' in move && earnsPeg(secret, move.guess))),
    unranked: rows.length < moves.length ? 'unranked-hint' : offLevel,
    rows,
    guessesLeft,
    hint: last && 'hint' in last ? last : undefined,
  };
}

export const mastermind: Ruleset<Mastermind> = {
  id: 'mastermind',
  title: 'mastermind-title',
  startWith: '/mastermind start',
  measures: ['wins', 'streak'],
  fewestTurns: true,
  secret: 'code',
  modes: ['solo', 'daily', 'practice', 'channel', 'host'],
  replay,
  givesAway: ({ secret }, guess) => inLetters(guess) === secret,
};

/** How a game opens. */
export const opening = ({ pegs, colours, repeats }: Rules): Phrase =>
  phrase('mastermind-opening', { pegs, colours, repeats });

/** The answer to a guess. */
export const replyTo = ({ guess, black, white }: CluedGuess): Phrase =>
  black === guess.length ? phrase('mastermind-win') : phrase('mastermind-miss', { black, white });
