import type { Cell } from '../../files/cell.js';
import { phrase, type Phrase } from '../../language/phrase.js';
import {
  type Answer,
  type Coefficient,
  type Equation,
  realRoots,
  type Solved,
  toRational,
} from './equation.js';
import { nearestDouble } from './rational.js';
import { equationText, problemPhrase, resultPhrase } from './sentences.js';

/** The columns of the results, in CSV and as the keys of JSON. */
export const QUADRATIC_COLUMNS = 'line,a,b,c,kind,x1,x2,re,im,note'.split(',');

/** A spreadsheet takes 3/4 for a date, so a fraction is written as its nearest double, if it has one. */
function coefficientCell(coefficient: Coefficient): Cell {
  if (!coefficient.includes('/')) return { numeral: coefficient };
  const double = nearestDouble(toRational(coefficient));
  return double !== 0 && Number.isFinite(double) ? double : null;
}

/** What a fraction's cell leaves out: "a is exactly 1/3." */
function fractionNote(equation: Equation, name: 'a' | 'b' | 'c'): Phrase[] {
  const cell = coefficientCell(equation[name]);
  if (cell !== null && typeof cell !== 'number') return [];
  const [exact, written] = [toRational(equation[name]), toRational(String(cell ?? 0))];
  return exact.n * written.d === written.n * exact.d
    ? []
    : [phrase('quadratic-exact-coefficient', { name, fraction: equation[name] })];
}

function noteOn(solved: Solved, hasFraction: boolean): Phrase | null {
  const { equation, roots } = solved;
  const alike = roots.kind === 'two' && roots.x1 === roots.x2;
  if (!hasFraction && !alike && !equation.sign) return null;
  const notes = (['a', 'b', 'c'] as const).flatMap((name) => fractionNote(equation, name));
  if (equation.sign) {
    notes.unshift(
      phrase('quadratic-inequality-note', {
        inequality: equationText(equation),
        solution: resultPhrase(solved),
      }),
    );
  } else if (alike) notes.push(phrase('quadratic-roots-alike'));
  return notes.length > 0
    ? notes.reduce((first, second) => phrase('quadratic-two-notes', { first, second }))
    : null;
}

/** An answer as a row under `QUADRATIC_COLUMNS`. */
export function quadraticCells(answer: Answer): Cell[] {
  const { line, equation } = answer;
  const a = equation ? coefficientCell(equation.a) : null;
  const b = equation ? coefficientCell(equation.b) : null;
  const c = equation ? coefficientCell(equation.c) : null;
  if (!('roots' in answer)) return [line, a, b, c, 'invalid', null, null, null, null, problemPhrase(answer)];
  const { roots } = answer;
  const note = noteOn(answer, !(isNumeral(a) && isNumeral(b) && isNumeral(c)));
  if (answer.equation.sign) {
    const [x1 = null, x2 = null] = realRoots(roots);
    return [line, a, b, c, 'inequality', x1, x2, null, null, note];
  }
  if (roots.kind === 'two') return [line, a, b, c, roots.kind, roots.x1, roots.x2, null, null, note];
  if (roots.kind === 'none') return [line, a, b, c, roots.kind, null, null, roots.re, roots.im, note];
  return [line, a, b, c, roots.kind, 'x1' in roots ? roots.x1 : null, null, null, null, note];
}

const isNumeral = (cell: Cell): boolean => cell !== null && typeof cell === 'object';
