import { expect, test } from 'vitest';
import { substanceOf } from '../../src/core/chat.js';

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
