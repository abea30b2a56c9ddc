import { expect, test } from 'vitest';
import { partsOf, wholeOf } from '../../../src/match/rules/parts.js';
import { AMINO_ACIDS, randomFrom } from './random.js';
import { fasta, read, searchFor } from './searching.js';

const { below, letters } = randomFrom(5);
const sequences = (count, length) => Array.from({ length: count }, () => letters(AMINO_ACIDS, length()));
const parsed = (markers) => read('ACDEFGHIK', fasta(markers, 'm')).markers;

test.for([false, true])('parts hold all of a search, in order, with each %s', (each) => {
  for (let round = 0; round < 40; round++) {
    const proteins = sequences(1 + below(60), () => 1 + below(below(5) ? 20 : 900));
    const markers = sequences(1 + below(60), () => 1 + below(below(5) ? 8 : 200));
    const search = searchFor(proteins, parsed(markers), { each });
    const parts = partsOf(search, 1 + below(8));
    expect([...parts.map(({ from }) => from), wholeOf(search).to]).toEqual([0, ...parts.map(({ to }) => to)]);
    expect(parts.filter(({ from, to }) => to <= from)).toEqual([]);
  }
});

test('threads begin with equal parts, and end with small ones', () => {
  const markers = sequences(2720, () => 10);
  const search = searchFor(['ACDEFGHIK'], parsed(markers));
  const sizes = partsOf(search, 2).map(({ from, to }) => to - from);
  expect([...sizes.slice(0, 2), ...sizes.slice(-2)]).toEqual([160, 160, 10, 10]);
});
