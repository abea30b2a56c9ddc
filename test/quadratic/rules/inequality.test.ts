import { expect, test } from 'vitest';
import { english } from '../../../src/language/say.js';
import { quadraticCells } from '../../../src/quadratic/rules/columns.js';
import { SIGNS } from '../../../src/quadratic/rules/equation.js';
import { resultPhrase } from '../../../src/quadratic/rules/sentences.js';
import { solve } from '../../../src/quadratic/rules/solve.js';
import { stepsBy } from '../../../src/quadratic/rules/school/methods.js';
import { at, valueOf } from '../../support/algebra.js';
import { readRows } from '../../support/equations.js';
import { falseLines } from '../../support/working.js';

const solved = (text: string) => solve(readRows(text).rows[0]);

/** Whether a chain such as "1 < 3/2 ≤ √5" is true. */
function isTrue(chain: string) {
  const parts = chain.replaceAll('-', '−').split(/ ([<>≤≥=]) /);
  return parts.every((sign, index) => {
    if (index % 2 === 0) return true;
    const gap = valueOf(`(${parts[index - 1]}) − (${parts[index + 1]})`);
    return { '<': gap < 0, '≤': gap <= 0, '>': gap > 0, '≥': gap >= 0, '=': gap === 0 }[sign];
  });
}

function contains(set: string, x: string) {
  const [, all, except] = /^(?:(every)|no) real x(?: except (.+))?$/.exec(set) ?? [];
  if (/real/.test(set)) return !!all && !(except && isTrue(`${x} = ${except}`));
  return set.split(' or ').some((part) => isTrue(at(part, x)));
}

test.for(SIGNS)('with %s, a number is in the solution just if it satisfies the inequality', (sign) => {
  const xs = ['−9', '−2', '−1', '−0.5', '0', '0.25', '0.5', '1', '1.5', '2', '9'];
  for (const a of [-1, 0, 2]) {
    for (const b of [-4, -1, 0, 2]) {
      for (const c of [-1, 0, 2]) {
        const left = `${a}x² + (${b})x + (${c})`.replaceAll('-', '−');
        const answer = solved(`${left} ${sign} 0`);
        const sets = [/^Solution: (.+)\.$/.exec(english(resultPhrase(answer)))[1]];
        if (a !== 0) {
          const [, ...steps] = stepsBy('formula', answer.equation).map((step) => english(step));
          const [sketch, last] = steps.splice(-2);
          const toRoots = steps.map((step) => step.replace('Critical values', 'Answer'));
          expect(falseLines(`${left} = 0`, toRoots)).toEqual([]);
          expect(sketch).toContain(a > 0 ? 'upwards' : 'downwards');
          sets.push(last.replace('Answer: ', ''));
        }
        const expected = xs.filter((x) => isTrue(`${at(left, x)} ${sign} 0`));
        for (const set of sets)
          expect(
            xs.filter((x) => contains(set, x)),
            `${left}: ${set}`,
          ).toEqual(expected);
      }
    }
  }
});

test.for([
  ['x^2 <= 4', '-2 ≤ x ≤ 2'],
  ['4 >= x^2', '-2 ≤ x ≤ 2'],
  ['3) t² ⩾ 3t', 't ≤ 0 or t ≥ 3'],
  ['$x^2 \\leq 2x - 1$', 'x = 1'],
  ['Solve (x-1)^2 > 0.', 'every real x except 1'],
  ['x^2 + 1 < 0', 'no real x'],
  ['x^2 - 2x > x^2 + 4', 'x < -2'],
])('%s has the solution %s', ([text, set]) => {
  expect(english(resultPhrase(solved(text)))).toBe(`Solution: ${set}.`);
});

test.for(['x^2 != 4', 'x^2 ≠ 4', '1 < x^2 < 4', 'y > x^2', 'x^2 => 4'])('%s is refused', (text) => {
  expect(readRows(text).rows).toEqual([expect.objectContaining({ problem: expect.anything() })]);
});

test('its row has a kind of its own, the ends of the solution, and the solution as a note', () => {
  const cells = quadraticCells(solved('-x^2 + 4 < 0'));
  expect(cells.slice(4, -1)).toEqual(['inequality', -2, 2, null, null]);
  expect(english(cells.at(-1))).toBe('Inequality: -x^2 + 4 < 0. Solution: x < -2 or x > 2.');
});
