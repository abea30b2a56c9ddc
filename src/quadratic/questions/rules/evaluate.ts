// Works out one value of a pupil's answer, exactly, in arithmetic whose size is bounded.
import { toRational } from '../../rules/equation.js';
import { abs, ratio } from '../../rules/rational.js';
import {
  difference,
  equal,
  MAX_RADICAND,
  negated,
  product,
  rationalOf,
  reciprocal,
  scaled,
  squareRoot,
  sum,
  surd,
  type Surd,
} from '../../rules/school/surd.js';

/** Why some text has no value. */
export type Failure = 'unreadable' | 'divides-by-zero' | 'too-involved';

class Failed extends Error {
  constructor(readonly failure: Failure) {
    super(failure);
  }
}

const MAX_TERMS = 4;
const LARGEST = 10n ** 40n;
const TOKEN = /\d*\.\d+|\d+|\S/g;
/** Nobody writes 05, so `1,05` is one number. */
const NUMERAL = /^(?:0|[1-9]\d*|(?:0|[1-9]\d*)?\.\d+)$/;

function bounded(x: Surd | undefined): Surd {
  const fits = x && [...x].every(([radicand, { n, d }]) => abs(radicand * n) < LARGEST && d < LARGEST);
  if (!fits || x.size > MAX_TERMS) throw new Failed('too-involved');
  return x;
}

function quotient(x: Surd, y: Surd): Surd {
  if (y.size === 0) throw new Failed('divides-by-zero');
  return bounded(product(x, bounded(reciprocal(y))));
}

function rootOf(x: Surd): Surd {
  const square = rationalOf(x);
  if (!square || abs(square.n) > MAX_RADICAND || square.d > MAX_RADICAND) throw new Failed('too-involved');
  return scaled(product(squareRoot(square.n), squareRoot(square.d)), ratio(1n, square.d));
}

function power(base: Surd, exponent: Surd): Surd {
  if (equal(exponent, surd(ratio(1n, 2n)))) return rootOf(base);
  return bounded(equal(exponent, surd(2n)) ? product(base, base) : undefined);
}

/** Each inner function reads one level of the grammar. */
function parse(tokens: readonly string[]): Surd {
  let at = 0;
  const take = (token: string): boolean => tokens[at] === token && ++at > 0;

  function atom(): Surd {
    if (take('√')) return rootOf(take('-') ? negated(atom()) : atom());
    if (take('i')) return squareRoot(-1n);
    if (take('(')) {
      const inner = terms();
      if (take(')')) return inner;
    } else if (NUMERAL.test(tokens[at] ?? '')) return bounded(surd(toRational(tokens[at++] ?? '')));
    throw new Failed('unreadable');
  }

  function factor(): Surd {
    if (take('-')) return negated(factor());
    if (take('+')) return factor();
    const base = atom();
    return take('^') ? power(base, factor()) : base;
  }

  function factors(): Surd {
    for (let value = factor(); ;) {
      if (take('/')) value = quotient(value, factor());
      else if (take('*') || /^[(√i]$/.test(tokens[at] ?? '')) value = bounded(product(value, factor()));
      else return value;
    }
  }

  function terms(): Surd {
    for (let value = factors(); ;) {
      if (take('+')) value = bounded(sum(value, factors()));
      else if (take('-')) value = bounded(difference(value, factors()));
      else return value;
    }
  }

  const value = terms();
  if (at < tokens.length) throw new Failed('unreadable');
  return value;
}

/** The value of numerals joined by `+ - * / ^ √ i` and brackets. */
export function evaluate(text: string): Surd | Failure {
  try {
    return parse(text.match(TOKEN) ?? []);
  } catch (error) {
    if (error instanceof Failed) return error.failure;
    throw error;
  }
}
