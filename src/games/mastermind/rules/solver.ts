import { type Code, COLOURS, type Rules } from './code.js';
import type { CluedGuess, Hint } from './game.js';

/** How many clues one hint may work out. The classic level needs 1.7 million; the hard level would need a billion. */
const BUDGET = 4_000_000;

/** A code with its pegs packed into two numbers, so that a clue takes a few operations on bits. */
interface Packed {
  readonly code: Code;
  /** Four bits for each place, holding its colour. */
  readonly places: number;
  /** Four bits for each colour, with one set for each of its pegs. A fifth could only match in an equal code. */
  readonly tally: number;
}

function pack(code: Code): Packed {
  let places = 0;
  let tally = 0;
  for (const peg of code) {
    const colour = COLOURS.findIndex(({ letter }) => letter === peg);
    places = (places << 4) | colour;
    tally |= ((((tally >>> (4 * colour)) << 1) | 1) & 0xf) << (4 * colour);
  }
  return { code, places, tally };
}

function bitsSet(bits: number): number {
  const pairs = bits - ((bits >>> 1) & 0x55555555);
  const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** A number below 32 that stands for a clue: from the places that differ, and the pegs in common. */
function clueKey(one: Packed, other: Packed): number {
  const difference = one.places ^ other.places;
  const misplaced = bitsSet((difference | (difference >>> 1) | (difference >>> 2)) & 0x11111);
  return misplaced === 0 ? 0 : misplaced * 6 + bitsSet(one.tally & other.tally) - 5;
}

function keyOf({ guess, black, white }: CluedGuess): number {
  const misplaced = guess.length - black;
  return misplaced === 0 ? 0 : misplaced * 6 + black + white - 5;
}

/** Every row of pegs, in colour order. */
function allCodes({ pegs, colours }: Rules): Packed[] {
  const letters = COLOURS.slice(0, colours).map((colour) => colour.letter);
  let codes = [''];
  for (let peg = 0; peg < pegs; peg++)
    codes = codes.flatMap((code) => letters.map((letter) => code + letter));
  return codes.map(pack);
}

const possibleSecrets = (codes: readonly Packed[], rules: Rules): readonly Packed[] =>
  rules.repeats ? codes : codes.filter(({ code }) => new Set(code).size === code.length);

function fitting(codes: readonly Packed[], row: CluedGuess): Packed[] {
  const guess = pack(row.guess);
  const key = keyOf(row);
  return codes.filter((code) => clueKey(code, guess) === key);
}

/** At most `most` of the codes, evenly spread, and the same ones every time. */
function sample(codes: readonly Packed[], most: number): readonly Packed[] {
  // An odd step meets every colour in the last place; one that divides by 8 would meet only red.
  const step = Math.ceil(codes.length / most) | 1;
  return codes.filter((_, index) => index % step === 0);
}

/** The guess with the most distinct clues; on a tie one that still fits, and then the first in colour order. */
function bestGuess(codes: readonly Packed[], fits: readonly Packed[]): Code {
  const most = BUDGET / fits.length;
  let best = '';
  let bestClues = 0;
  for (const guess of [...sample(fits, most), ...sample(codes, most)]) {
    let seen = 0;
    for (const secret of fits) seen |= 1 << clueKey(secret, guess);
    if (bitsSet(seen) > bestClues) [best, bestClues] = [guess.code, bitsSet(seen)];
  }
  return best;
}

/** What a solver is told: the rules and the clues, and never the secret. */
export interface Clues {
  readonly rules: Rules;
  readonly rows: readonly CluedGuess[];
}

/** How many codes still fit the clues, and a good guess to make next. */
export function hintFor({ rules, rows }: Clues): Hint {
  const codes = allCodes(rules);
  const fits = rows.reduce(fitting, possibleSecrets(codes, rules));
  return { hint: bestGuess(codes, fits), fits: fits.length };
}

/** How good one guess was. */
export interface ReviewedGuess extends CluedGuess {
  readonly before: number;
  readonly after: number;
  /** The number, from 1, of the first earlier guess whose clue had ruled this one out. */
  readonly contradicts: number | undefined;
  readonly hint: Code;
}

/** Looks back over every guess of a game. */
export function reviewOf({ rules, rows }: Clues): ReviewedGuess[] {
  const codes = allCodes(rules);
  let fits = possibleSecrets(codes, rules);
  return rows.map((row, index) => {
    const before = fits;
    fits = fitting(before, row);
    const broken = rows
      .slice(0, index)
      .findIndex((earlier) => fitting([pack(row.guess)], earlier).length === 0);
    return {
      ...row,
      before: before.length,
      after: fits.length,
      contradicts: broken < 0 ? undefined : broken + 1,
      hint: bestGuess(codes, before),
    };
  });
}
