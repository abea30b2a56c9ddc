import { expect, test } from 'vitest';
import { english } from '../../../src/language/say.js';
import { solve } from '../../../src/quadratic/rules/solve.js';
import { emptySummary, tally } from '../../../src/quadratic/rules/summary.js';
import { curvesPlot } from '../../../src/quadratic/plots/curves.js';
import { readRows } from '../../support/equations.js';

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

test.for([
  ['1,-1,-1', '(1 − √5)/2', '(1 + √5)/2', 'vertex (1/2, −5/4)'],
  ['-4.9,20,1.5', '≈−0.07367', '≈4.155', 'vertex (≈2.041, ≈21.91)'],
  ['1,-2001,1001000', '1000', '1001', 'vertex (2001/2, −1/4)'],
  ['1,-6,9', 'root and vertex (3, 0)'],
  ['1,-2,1.001', 'vertex (1, 0.001)'],
  ['0,3,-1', '1/3'],
  ['x^2 < 4', 'where y &#60; 0'],
])('a curve alone, %s, has its roots and vertex labelled', ([row, ...texts]) => {
  expect(labels(plot(row))).toEqual(expect.arrayContaining(texts));
});

/** How near each curve comes to the x axis, in the picture. */
function clearances(svg: string) {
  const axis = Number(/<path d="M[\d.]+ ([\d.]+)H/.exec(svg)[1]);
  return [...svg.matchAll(/<path fill="none"[^>]* d="([^"]+)"/g)].map(([, path]) =>
    Math.min(...[...path.matchAll(/ ([\d.]+)/g)].map(([, y]) => Math.abs(Number(y) - axis))),
  );
}

test.for([
  '1,-2,1.001',
  '-1,200,-10000.5',
  `1,-2,1.${'0'.repeat(40)}1`,
  '1,0,1e-12',
  '1,-2,1.001\n1,-4,4.001',
  '1,-2,1.001\n1,2,5\n1,0,3',
])('no curve of %s seems to touch the axis', (rows) => {
  const gaps = clearances(plot(rows));
  expect(gaps.length).toBeGreaterThan(0);
  expect(Math.min(...gaps)).toBeGreaterThan(7);
});
