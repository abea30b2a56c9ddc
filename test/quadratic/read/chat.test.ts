import { expect, test } from 'vitest';
import { mathsIn, substanceOf } from '../../../src/quadratic/read/chat.js';
import { FIRST, INVALID, valuesOf } from '../../support/equations.js';

test.for([
  ['x^2 = 4', 'x^2 = 4'],
  ['2*x*x - 3*x = 0', '2*x*x - 3*x = 0'],
  ['2\\*x^2 = \\frac{1}{2}', '2*x^2 = \\frac{1}{2}'],
  ['<@123456789012345678> ||x^2 = 4||', 'x^2 = 4'],
  ['Is 3 right for `x^2 = 9`, or for `x^2 = 3`?', 'x^2 = 9\nx^2 = 3'],
  ['Mine:\n```csv\n1,-3,2\n1,2,5\n```\nThanks', '1,-3,2\n1,2,5'],
  ['```ACDEF\nCD```', 'ACDEF\nCD'],
  ['>protein\nACDEF', '>protein\nACDEF'],
  ['@everyone', ''],
])('the message %j is worked on as %j', ([message, substance]) =>
  expect(substanceOf(message)).toBe(substance),
);

test.for([
  ['`2x^2` + 3x = 5', '2x^2 + 3x = 5'],
  ['3x + `2x^2 = 5`', '3x + 2x^2 = 5'],
  ['2`x^2 = 8`', '2x^2 = 8'],
  ['-`x^2 + 4 = 0`', '-x^2 + 4 = 0'],
  ['`x^2` = `4`', 'x^2 = 4'],
  ['`2x^2` `- 3x = 5`', '2x^2 - 3x = 5'],
  ['`(x-1)`(x+2) = 0', '(x-1)(x+2) = 0'],
  ['```\n2x^2\n```\n- 3x = 5', '2x^2 - 3x = 5'],
  ['`2x^2` plus 3x = 5', '2x^2 plus 3x = 5'],
  ['`x^2 = 9` where x > 0', 'x^2 = 9 where x > 0'],
  ['`x^2 = 9` and x is positive', 'x^2 = 9 and x is positive'],
])('the code in %j is only a part, so all is read', ([message, text]) =>
  expect(mathsIn(message)).toEqual({ text, leftOut: false }),
);

test.for([
  ['I got x = 3 for `x^2 = 9`', 'x^2 = 9', true],
  ['`x^2 = 4` - I am stuck', 'x^2 = 4', true],
  ['Is `x^2 = 9` a quadratic?', 'x^2 = 9', true],
  ['Week 3 ```\na,b,c\n1,2,3\n```', 'a,b,c\n1,2,3', true],
  ['- `x^2 = 4`\n- `x^2 = 9`', 'x^2 = 4\nx^2 = 9', false],
  ['**`x^2 = 4`**', 'x^2 = 4', false],
])('the code in %j is whole, so is read alone', ([message, text, leftOut]) =>
  expect(mathsIn(message)).toEqual({ text, leftOut }),
);

test('a request for one of the roots is read with the code beside it', () => {
  expect(mathsIn('`x^2 = 9` (only the positive root)').text).toBe('x^2 = 9 (only the positive root)');
});

test.for([
  'can someone help with x^2 - 5x + 6 = 0?',
  'hey guys im stuck on x^2 - 5x + 6 = 0 lol',
  'How do I solve x^2 - 5x + 6 = 0?',
  'Hi, I need help with x^2 - 5x + 6 = 0 please',
  'does anyone know x^2 - 5x + 6 = 0',
  'Kann mir jemand bei x^2 - 5x + 6 = 0 helfen?',
  '¿Alguien me ayuda con x^2 - 5x + 6 = 0?',
  'Quelqu’un peut m’aider avec x^2 - 5x + 6 = 0 svp',
  'alguém pode me ajudar com x^2 - 5x + 6 = 0?',
  'Допоможіть з x^2 - 5x + 6 = 0, будь ласка',
])('a plea for help is no part of the equation: %s', (message) => expect(valuesOf(message)).toEqual([FIRST]));

test.for(['i x^2 = 4', 'hey I need twice x^2 = 8', 'can someone help with the positive root of x^2 = 4'])(
  'talk that may be mathematics is still refused: %s',
  (message) => expect(valuesOf(message)).toEqual([INVALID]),
);
