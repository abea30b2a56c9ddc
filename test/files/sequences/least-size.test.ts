import { expect, test } from 'vitest';
import { sizeOf } from '../../../src/core/match/proteins.js';
import { Mistake } from '../../../src/core/mistake.js';
import { pick } from '../../../src/core/random.js';
import { leastSize } from '../../../src/files/sequences/least-size.js';
import { ProteinReader } from '../../../src/files/sequences/proteins.js';
import { seeded } from '../../support/random.js';
import { reading } from './reading.js';

function sizeRead(text: string, most = Infinity) {
  const reader = new ProteinReader(most);
  try {
    reader.read({ text, name: 'the file' });
  } catch (error) {
    if (error instanceof Mistake) return error.code;
    throw error;
  }
  return sizeOf(reader.proteins);
}

test.for([
  ['plain lines', 'MKV\nmkvla*\n\nAC', { proteins: 0, lines: 3, residues: 10 }],
  ['gaps and spaces', '>a\nMK-V.\nLA AC\t~\n>b\n', { proteins: 2, lines: 0, residues: 7 }],
  ['odd headers', '>α one\nMK\n >b\ttwo\nVL\n', { proteins: 2, lines: 0, residues: 4 }],
  ['comments', '# about\n>a\n; note\nMK\n', { proteins: 1, lines: 0, residues: 2 }],
  ['numbered blocks', 'ORIGIN\n 1 mkvlamkvla ac\n//\n', { proteins: 0, lines: 0, residues: 12 }],
])('the residues in %s are all counted', ([, text, size]) => {
  expect(leastSize([text], Infinity)).toEqual(size);
  expect(sizeRead(text).residues).toBe(size.residues);
});

test('no file is counted as larger than reading finds it', () => {
  const starts = [
    '',
    '',
    '',
    'CLUSTAL W\n\na MKV\nb MK-\n\na LA\nb LA\n',
    'ID   X 2 AA.\nDE   Some words\nSQ   \n',
  ];
  const lines = [
    ...['>a', '>b a kinase', ' >c', '\u00A0>é', '>', '>P1;pir', '> P1;pir', '\u00A0>F1;pir', 'A title'],
    ...['MKV', 'MKV', 'mkvla', 'MK*', 'M*K', '*', 'M-K.', ' MK ', 'M K', 'M\u00A0K', '', '//'],
    ...['; a note', '# a note', 'C;Species', 'R;Authors\nJournal 12', 'ORIGIN', ' ORIGIN ', '1 mkvla'],
  ];
  const random = seeded('least size');
  let readable = 0;
  for (let round = 0; round < 10_000; round++) {
    const text =
      pick(starts, random) + Array.from({ length: random(7) }, () => pick(lines, random)).join('\n');
    const [least, read] = [leastSize([text], Infinity), sizeRead(text)];
    if (typeof read === 'string') continue;
    readable++;
    expect(least.residues, text).toBeLessThanOrEqual(read.residues);
    expect(least.proteins, text).toBeLessThanOrEqual(read.proteins);
    if (least.lines > 0) expect(sizeRead(text, least.lines - 1), text).toBe('sequences-too-many-proteins');
  }
  expect(readable).toBeGreaterThan(3000);
});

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
  ['too much work', 'AC\nDEFG', /With at least 1,200,000 residues, marker 2 passes it/],
  ['too many markers', 'A\nC\nD', /markers than the limit of 2/],
  ['no limit passed', 'AC', /^Line 8,002 of the file has "\?"/],
])('%s: a limit is told before a mistake at a large file’s end', async ([, markers, message]) => {
  await expect(reading(`${LARGE}>last\nAC?D\n`, markers, LIMITS)).rejects.toThrow(message);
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
