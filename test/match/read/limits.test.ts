import { expect, test } from 'vitest';
import { pick } from '../../../src/random.js';
import { weight } from '../../../src/match/rules/marker.js';
import { sizeOf } from '../../../src/match/rules/proteins.js';
import { seeded } from '../../support/random.js';
import { reading } from './reading.js';

/** 1,200,000 residues in 4,000 records. */
const LARGE = `>α\n${'ACDEF-GHIKL'.repeat(30)}\n`.repeat(4000);
const LIMITS = { proteins: 4001, markers: 2, work: 1_200_000 * 5 };

test('a large file is read up to the limits just as it is without any', async () => {
  const file = `; a comment\n${LARGE}`;
  const [limited, free] = [
    await reading(file, 'AC\n# two\nDEF', LIMITS),
    await reading(file, 'AC\n# two\nDEF'),
  ];
  expect([limited.names, limited.written, limited.said]).toEqual([free.names, free.written, free.said]);
  expect(limited.names).toHaveLength(4000);
});

test.for([
  ['too much work', 'AC\nDEFG', /With at least 1,200,000 residues, marker 2 goes over it/],
  ['too many markers', 'A\nC\nD', /markers than the limit of 2/],
])('%s in a large file is refused with its limit', async ([, markers, message]) => {
  await expect(reading(LARGE, markers, LIMITS)).rejects.toThrow(message);
});

test('a mistake at a large file’s end is told with its line', async () => {
  await expect(reading(`${LARGE}>last\nAC?D\n`, 'AC', LIMITS)).rejects.toThrow(
    /^Line 8,002 of the file has "\?"/,
  );
});

test('a * in a marker is read by whether a large file has stops', async () => {
  const outcome = (file, limits?) =>
    reading(file, 'AM*K', limits).then(
      ({ written, said }) => [written, said],
      ({ message }) => message,
    );
  const outcomes = [];
  for (const file of [`${LARGE}>last\nAM*K\n`, `${LARGE}>last\nAMK*\n`]) {
    outcomes.push(await outcome(file));
    expect(await outcome(file, LIMITS)).toEqual(outcomes.at(-1));
  }
  expect(outcomes[0]).not.toEqual(outcomes[1]);
});

test('a list that can be read only because a large file has stops is not refused', async () => {
  const [list, limits] = ['AM*K\nAC[ph]K\nN[ST]P', { work: 1e9 }];
  await expect(reading(LARGE, list, limits)).rejects.toMatchObject({ code: 'sequences-two-readings' });
  expect((await reading(`${LARGE}>last\nAM*K\n`, list, limits)).written).toEqual(list.split('\n'));
});

test.for([
  ['a list', 'A?C\nA\nC'],
  ['a table', 'name,peptide\none,A?C\ntwo,A\nthree,C'],
])('too many markers in %s are refused before any is read', async ([, markers]) => {
  await expect(reading('MKV', markers, { markers: 2 })).rejects.toThrow(/markers than the limit of 2/);
});

test('too much work is refused before the rest of the markers are read', async () => {
  await expect(reading('MKV', 'AC\nDEF\nA?C', { work: 14 })).rejects.toThrow(/marker 2 goes over it/);
  await expect(reading('MKV', 'AC\nDEF\nA?C', { work: 15 })).rejects.toThrow(/has "\?"/);
});

test('markers in any notation are read up to the very limit on work, and refused past it', async () => {
  const notations = [
    ...[
      'ACDEF',
      'K.ACDEFK.A',
      'K.ACD.A',
      '_AM(ox)CK_',
      'AM[+16]K',
      'AM*K',
      'C-x(2,4)-H',
      'N[ST]P',
      'AC[ph]K',
    ],
    ...[
      'Ala-Gly-Ser',
      'ALA-GLY',
      'ALAGLY',
      'Ac-DEK',
      'H-ACD-OH',
      'A-C-D',
      '[ST]P.',
      'AS(ph)K',
      'A?C',
      'A'.repeat(5001),
    ],
  ];
  const random = seeded('work');
  let readable = 0;
  for (let round = 0; round < 600; round++) {
    const rows = Array.from({ length: 1 + random(4) }, () => pick(notations, random));
    const list = random(2)
      ? rows.join('\n')
      : `peptide\tname\n${rows.map((row) => `${row}\tone\n`).join('')}`;
    const file = pick(['MKV', 'MK*V'], random);
    const free = await reading(file, list).catch(() => undefined);
    if (!free) continue;
    readable++;
    const work =
      free.markers.reduce((sum, marker) => sum + weight(marker), 0) * sizeOf(free.proteins).residues;
    expect((await reading(file, list, { work })).written, list).toEqual(free.written);
    await expect(reading(file, list, { work: work - 1 }), list).rejects.toMatchObject({
      code: 'sequences-too-much-work',
    });
  }
  expect(readable).toBeGreaterThan(300);
});
