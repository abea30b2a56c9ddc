import { expect, test } from 'vitest';
import { english } from '../../src/core/language/say.js';
import { solve } from '../../src/core/quadratic/solve.js';
import { emptySummary, tally } from '../../src/core/quadratic/summary.js';
import { curvesPlot } from '../../src/plots/curves.js';
import { readRows } from '../support/equations.js';

function plot(text: string) {
  const summary = emptySummary();
  for (const row of readRows(text).rows) tally(summary, solve(row));
  return curvesPlot(summary, english);
}

const labels = (svg: string) => [...svg.matchAll(/>([^<]+)<\/text>/g)].map(([, text]) => text);
const dots = (svg: string) => [...svg.matchAll(/<circle cx="([\d.]+)"/g)].map(([, x]) => Number(x));
const tick = (svg: string, text: string) =>
  Number(new RegExp(`<text x="([\\d.]+)"[^>]*>${text}<`).exec(svg)[1]);

test('both axes are named, and each curve has a key', () => {
  expect(labels(plot('1,-3,2\n-1,0,4'))).toEqual(
    expect.arrayContaining(['x', 'y', 'y = x² − 3x + 2', 'y = −x² + 4']),
  );
});

test.for([
  ['1,-3,2', '1', '2'],
  ['1,-2001,1001000', '1,000', '1,001'],
])('the dots of %s stand over %s and %s on the axis', ([row, ...roots]) => {
  const svg = plot(row);
  expect(dots(svg)).toEqual(roots.map((root) => tick(svg, root)));
});

test('a curve of another size is left out, and the title says so', () => {
  expect(labels(plot('1,-1e8,1\n1,-3,2\n1,0,-4'))[0]).toBe('2 of 3 rows, with a dot at each root');
});

test('there is no plot of what no axes can hold', () => {
  expect(plot('1e1000,-3e1000,2e1000\n0,0,0\n1,2')).toBeUndefined();
});
