import { existsSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { proteinName } from '../../../src/match/rules/proteins.js';
import { need } from '../../support/programs.js';
import { randomFrom } from './random.js';
import { fasta, proteome, run } from './searching.js';

const { cut, letters, shuffled } = randomFrom(11);

/** How many times as many places were expected as were found. */
function expectedOverFound(sequences: string[], markers: string[], options) {
  const { search, rows } = run(fasta(sequences), markers.join('\n'), options);
  const found = rows.filter(({ match }) => typeof match !== 'string').length;
  expect(found).toBeGreaterThan(50);
  return (
    markers.reduce((sum, _, index) => sum + search.expectedPlaces(index + 1, options.maxErrors), 0) / found
  );
}

/** The proteome's letters, shuffled among its proteins. */
let mixed;
function shuffledProteome(context) {
  const proteins = proteome(context);
  const all = shuffled(proteins.join(''));
  let end = 0;
  return proteins.map(({ length }) => all.slice(end, (end += length)));
}

test.for([
  [6, { maxErrors: 0 }, 6000, 1.15],
  [9, { maxErrors: 3 }, 100, 1.15],
  [20, { maxErrors: 11 }, 400, 1.15],
  [9, { maxErrors: 3, il: true }, 100, 1.15],
  [9, { maxErrors: 3, gaps: true }, 100, 1.5],
  [14, { maxErrors: 6, gaps: true }, 100, 1.5],
  [25, { maxErrors: 13, gaps: true }, 200, 2],
])(
  'markers of %i letters with %j have the expected places in shuffled proteins',
  ([length, options, count, factor], context) => {
    mixed ??= shuffledProteome(context);
    const source = shuffled(mixed.slice(0, 200).join(''));
    const ratio = expectedOverFound(
      mixed,
      Array.from({ length: count }, () => cut(source, length)),
      options,
    );
    expect(Math.max(ratio, 1 / ratio)).toBeLessThan(factor);
  },
);

test.for([
  ['N-{P}-[ST]-{P}', 0],
  ['[AG]-x(4)-G-K-[ST]', 1],
  ['C-x(2,4)-[DE]-{P}-H', 0],
  ['W-x(0,30)-C-C', 0],
  ['<x-[KR]-x-[LIV]', 1],
  ['<{C}*>', 1],
])(
  'the pattern %s has the expected places within %i errors in shuffled proteins',
  ([pattern, maxErrors], context) => {
    mixed ??= shuffledProteome(context);
    const ratio = expectedOverFound(mixed, [pattern], { maxErrors });
    expect(Math.max(ratio, 1 / ratio)).toBeLessThan(1.3);
  },
);

test.for([
  [{ maxErrors: 4 }, 1.15],
  [{ maxErrors: 4, gaps: true }, 2],
])('primers with %j have the expected places on both strands of random DNA', ([options, factor]) => {
  const primers = Array.from({ length: 200 }, () => letters('ACGTACGTACGTRN', 20));
  const ratio = expectedOverFound([letters('AAACCGGTTT', 1_000_000)], primers, { ...options, dna: true });
  expect(Math.max(ratio, 1 / ratio)).toBeLessThan(factor);
});

test('of 100 Swiss-Prot proteins, PROSITE’s patterns give a family to just the 15 that they truly hit', (context) => {
  const folder = '/usr/share/EMBOSS/test';
  need(context, existsSync(folder), 'emboss-test');
  const files = ['swiss/seq.dat', 'data/prosite.dat'].map((name) =>
    readFileSync(`${folder}/${name}`, 'utf8'),
  );
  const { search, rows } = run(...files, { each: true });
  const proteinsOf = (some) => [...new Set(some.map(({ only }) => proteinName(search.proteins, only)))];
  const inFamily = proteinsOf(rows.filter(({ closest }) => closest));
  expect(proteinsOf(rows)).toHaveLength(100);
  expect(inFamily).toHaveLength(15);
  expect(inFamily).toEqual(proteinsOf(rows.filter(({ match }) => match.errors === 0)));
});
