import { expect, test } from 'vitest';
import { sayIn } from '../../src/language/languages.js';
import { bottomAxis, leftAxis } from '../../src/plots/axes.js';

test.each([
  ['en', ['0.125', '2,000']],
  ['de', ['0,125', '2\u202F000']],
])('in %s, an axis is numbered %j', (language, numbers) => {
  const frame = { left: 100, right: 400, top: 0, bottom: 300 };
  for (const draw of [bottomAxis, leftAxis]) {
    const svg = draw(frame, { name: 'x', span: [0, 2000], ticks: [0.125, 2000] }, sayIn(language));
    expect(svg.match(/(?<=>)[^<]+(?=<)/g)).toEqual([...numbers, 'x']);
  }
});
