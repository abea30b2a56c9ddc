import { expect, test } from 'vitest';
import { sayIn } from '../../../../src/language/languages.js';
import { customsIn } from '../../../../src/quadratic/rules/school/customs.js';
import { type Method, stepsBy } from '../../../../src/quadratic/rules/school/methods.js';

function lines(language: string, method: Method, row: string) {
  const [say, [a, b, c, sign]] = [sayIn(language), row.split(' ')];
  const steps = stepsBy(method, { a, b, c, ...(sign && { sign }) }, customsIn(say).intervals);
  return steps.map((step) => say(step).replace(/\s/g, ' '));
}

test.for([
  ['en', ': b²', '×', 'x ≤ 1 or x ≥ 2'],
  ['de', 'D = b²', '·', 'L = ]−∞; 1] ∪ [2; ∞['],
  ['es', 'Δ = b²', '·', 'x ∈ (−∞; 1] ∪ [2; +∞)'],
  ['fr', 'Δ = b²', '×', 'S = ]−∞ ; 1] ∪ [2 ; +∞['],
  ['pt-BR', 'Δ = b²', '·', 'S = ]−∞; 1] ∪ [2; +∞['],
  ['uk', 'D = b²', '·', 'x ∈ (−∞; 1] ∪ [2; +∞)'],
])('%s has its own discriminant, product and solution set', ([language, start, times, set]) => {
  const steps = lines(language, 'formula', '1 -3 2 ≥');
  expect(steps[2]).toContain(`${start} − 4ac = (−3)² − 4 ${times} 1 ${times} 2 = 1`);
  expect(steps.at(-1)!.split(': ')[1]).toBe(set);
  expect(lines(language, 'factorise', '2 5 -3')[0]).toContain(`2 ${times} (−3) = −6`);
});

/** Whether a number is in a set as German prints it. */
const isIn = (set: string, x: number) =>
  set.split(' ∪ ').some((part) => {
    if (part === 'ℝ' || part === '∅') return part === 'ℝ';
    const ends = part.slice(1, -1).replaceAll('−', '-').replaceAll('∞', 'Infinity');
    const [low, high] = ends.split('; ').map(Number);
    if (part.startsWith('{')) return x === low;
    return (x > low && x < high) || (x === low && part.startsWith('[')) || (x === high && part.endsWith(']'));
  });

test.for(['<', '≤', '>', '≥'])('the intervals for %s hold just the numbers that satisfy it', (sign) => {
  for (const [a, b, c] of [
    [1, -1, -2],
    [1, -4, 4],
    [1, 0, 1],
    [1, 0, 0],
    [1, 2, 0],
  ].flatMap((row) => [row, row.map((it) => -it)])) {
    const set = lines('de', 'p-q', `${a} ${b} ${c} ${sign}`).at(-1)!.split('L = ')[1];
    for (let x = -4; x <= 4; x += 0.5) {
      const y = a * x * x + b * x + c;
      expect(isIn(set, x), `${x} in ${set}`).toBe({ '<': y < 0, '≤': y <= 0, '>': y > 0, '≥': y >= 0 }[sign]);
    }
  }
});
