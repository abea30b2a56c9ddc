import { expect, test } from 'vitest';
import { english } from '../../../src/language/say.js';
import { solution } from '../../../src/quadratic/questions/rules/game.js';
import { questionsIn } from '../../../src/quadratic/questions/job.js';
import { falseLines } from '../../support/working.js';

const read = (text: string) => questionsIn({ bytes: Buffer.from(text), maxBytes: 100_000 });

test('a worksheet becomes questions, each in its own letter, with notes on how it was read', async () => {
  const { questions, notes } = await read('1) x^2 - 3x + 2 = 0\n2) -4.9t^2 + 20t + 1.5 = 0\n');
  expect(questions).toEqual([
    { equation: 'x² − 3x + 2 = 0', a: '1', b: '-3', c: '2' },
    { equation: '−4.9t² + 20t + 1.5 = 0', a: '-4.9', b: '20', c: '1.5', unknown: 't' },
  ]);
  expect(notes.map((note) => english(note)).join()).toContain('Labels');
});

test.each([
  ['2(x-1)^2 = 8', '2(x−1)² = 8'],
  ['x^2 = 3x - 2', 'x² = 3x − 2'],
  ['x^2-3x+2=0', 'x² − 3x + 2 = 0'],
  ['1/2x^2 = 8', '(1/2)x² − 8 = 0'],
  ['x*x = 4', 'x² − 4 = 0'],
  ['y = (x-1)(x+1)', 'x² − 1 = 0'],
  ['1,-3,2', 'x² − 3x + 2 = 0'],
])('%s is set as %s, and its solution starts from that', async (line, shown) => {
  const [question] = (await read(line)).questions;
  expect(question.equation).toBe(shown);
  expect(
    falseLines(
      shown,
      solution(question).map((step) => english(step)),
    ),
  ).toEqual([]);
});

test.each([
  ['1,2,1\n1,2\n', 'Line 2 has two values'],
  ['1,2,1\n0,2,1\n', 'Line 2 cannot be a question. It has no squared term'],
  [
    '1,2,1\n1,2,1\n1,1e9,1\n',
    'Line 3 cannot be a question. As whole numbers, its coefficients are bigger than 100,000',
  ],
  ['x^2 = 4\nx^2 < 4\n', 'Line 2 is an inequality'],
  [`1.${'0'.repeat(99)},2,1`, 'Line 1 has too many digits'],
  ['1,2,1\n'.repeat(1001), 'more than 1,000 equations'],
])('a file is refused whole, by its first bad line (%#)', (text, message) =>
  expect(read(text)).rejects.toThrow(message),
);
