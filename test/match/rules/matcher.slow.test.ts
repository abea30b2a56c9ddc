import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Matcher } from '../../../src/match/rules/matcher.js';
import { parsePattern } from '../../../src/match/rules/pattern.js';
import { results } from '../../../src/match/rules/results.js';
import { startKernel } from '../../../src/match/load-kernel.js';
import { bestOf, placesOfLetters, placesOfPattern } from './plain-loop.js';
import { AMINO_ACIDS, between, randomFrom } from './random.js';
import { everyWay, searchFor } from './searching.js';

/** Few letters make ties and repeats; all twenty make pieces rare enough for the index to be used. */
const alphabets = fc.constantFrom('A', 'AAAAAAAZ', 'AC', 'ACDEQ', AMINO_ACIDS, AMINO_ACIDS, AMINO_ACIDS);

/** Proteins, and a marker cut from them (across two, at times) and then changed in a few places. */
const searches = (lengths: fc.Arbitrary<number[]>, markerLength: fc.Arbitrary<number>) =>
  fc
    .tuple(alphabets, lengths, markerLength, between(0, 6), between(1, 2 ** 30))
    .map(([alphabet, lengths, length, changes, seed]) => {
      const { below, letters } = randomFrom(seed);
      const proteins = lengths.map((length) => letters(alphabet, length));
      const all = proteins.join('');
      const from = below(Math.max(all.length - length + 1, 1));
      const marker = [...all.slice(from, from + length).padEnd(length, 'W')];
      for (let change = 0; change < changes; change++) marker[below(length)] = letters(AMINO_ACIDS, 1);
      // A second copy of a protein makes every one of its places a tie.
      if (below(3) === 0) proteins.push(proteins[below(proteins.length)]);
      return { proteins, marker: marker.join('') };
    });

function expectToAgree(proteins: string[], marker, places, limit: number) {
  const only = limit % proteins.length;
  const own = places.filter(({ protein }) => protein === only);
  const within = (some) => JSON.stringify(some.filter(({ errors }) => errors <= limit));
  for (const find of everyWay(proteins, marker)) {
    expect(find({})[0]).toEqual(bestOf(places));
    expect(find({ only })[0]).toEqual(bestOf(own));
    expect(JSON.stringify(find({ maxErrors: limit }))).toBe(within(places));
    expect(JSON.stringify(find({ maxErrors: limit, only }))).toBe(within(own));
  }
}

describe('the tuned matcher equals the plain loop', () => {
  const lengths = (min: number, max: number, minLength: number, maxLength: number) =>
    fc.array(between(min, max), { minLength, maxLength });

  test.for([
    ['on short markers', 200, lengths(0, 400, 1, 6), between(1, 30)],
    ['on many short records', 100, lengths(0, 14, 100, 200), between(1, 12)],
    ['on markers around the size of a byte', 40, lengths(200, 900, 1, 3), between(248, 264)],
    [
      'on markers of up to 5,000 letters',
      8,
      lengths(4900, 5400, 1, 2),
      fc.oneof(between(300, 5000), fc.constant(5000)),
    ],
  ])('%s', ([, numRuns, proteinLengths, markerLength]) => {
    const limits = fc.oneof(between(0, 5), between(0, 300));
    fc.assert(
      fc.property(searches(proteinLengths, markerLength), limits, ({ proteins, marker }, limit) =>
        expectToAgree(proteins, { name: '', sequence: marker }, placesOfLetters(proteins, marker), limit),
      ),
      { numRuns, endOnFailure: true },
    );
  });

  const sets = fc.subarray([...'ACDQY'], { minLength: 1, maxLength: 3 }).map((letters) => letters.join(''));
  const parts = fc
    .tuple(
      fc.constantFrom('one', 'any', 'in', 'out'),
      sets,
      fc.constantFrom(0, 1, 1, 1, 2),
      fc.constantFrom(0, 0, 1, 2),
    )
    .map(([kind, set, least, extra]) => ({
      text: `${{ one: set[0], any: 'x', in: `[${set}]`, out: `{${set}}` }[kind]}(${least},${least + extra})`,
      allows: (letter) =>
        ({ one: letter === set[0], any: true, in: set.includes(letter), out: !set.includes(letter) })[kind],
      least,
      most: least + extra,
    }));
  const patterns = fc
    .tuple(
      fc.array(parts, { minLength: 1, maxLength: 5 }),
      fc.constantFrom('', '', '<'),
      fc.constantFrom('', '', '>', '-[C>]'),
    )
    .filter(([parts]) => parts.some(({ least }) => least > 0))
    .map(([parts, start, end]) => ({
      text: start + parts.map(({ text }) => text).join('-') + end,
      parts: end.length > 1 ? [...parts, { allows: (letter) => letter === 'C', least: 1, most: 1 }] : parts,
      atStart: start === '<',
      atEnd: end === '>',
      orEnd: end.length > 1,
    }));

  test.for([
    ['on patterns', 300, lengths(0, 30, 1, 5)],
    ['on patterns in proteins longer than the window that is scored at once', 3, lengths(8150, 8300, 1, 2)],
  ])('%s', ([, numRuns, proteinLengths]) => {
    fc.assert(
      fc.property(
        patterns,
        proteinLengths,
        between(1, 2 ** 30),
        between(0, 3),
        (plain, lengths, seed, limit) => {
          const { letters } = randomFrom(seed);
          const proteins = lengths.map((length) => letters('ACDQY', length));
          const marker = { name: '', sequence: plain.text, pattern: parsePattern(plain.text) };
          const places = placesOfPattern(proteins, plain);
          expectToAgree(proteins, marker, places, limit);

          for (const match of places.slice(-5)) {
            const [, , carets] = searchFor(proteins, [marker]).align({ number: 1, match });
            expect([carets.length, carets.replaceAll(' ', '').length]).toEqual([match.length, match.errors]);
          }
        },
      ),
      { numRuns, endOnFailure: true },
    );
  });
});

test('markers whose places do not all fit in memory are searched for again, and lose none', () => {
  const { below, letters } = randomFrom(1);
  const proteins = [letters('ACD', 300), letters('ACD', 200)];
  const markers = Array.from({ length: 40 }, () => ({ name: '', sequence: letters('ACD', 1 + below(7)) }));
  const search = searchFor(proteins, markers, { maxErrors: 0 });
  const matcher = new Matcher(search.proteins, search.comparison, startKernel(), {
    blockSize: 90,
    heldHits: 120,
  });
  const found = [...results(search, matcher, { from: 0, to: 40 })].filter(({ match }) => match !== 'errors');
  expect(found.map(({ number, match }) => ({ number, ...match }))).toEqual(
    markers.flatMap(({ sequence }, index) =>
      placesOfLetters(proteins, sequence).flatMap((place) =>
        place.errors ? [] : { number: index + 1, ...place },
      ),
    ),
  );
});
