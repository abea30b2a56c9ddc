import { expect, test } from 'vitest';
import { sizeOf } from '../../../src/core/match/proteins.js';
import { Mistake } from '../../../src/core/mistake.js';
import { pick } from '../../../src/core/random.js';
import { leastSize } from '../../../src/files/sequences/least-size.js';
import { ProteinReader } from '../../../src/files/sequences/proteins.js';
import { seeded } from '../../support/random.js';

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
  ['plain lines', 'MKV\nmkvla*\n\nAC', { proteins: 3, lines: 3, residues: 10 }],
  ['wrapped lines', `${'A'.repeat(60)}\n${'C'.repeat(60)}\nMK\nVL`, { proteins: 2, lines: 4, residues: 124 }],
  ['oddly wrapped lines', 'MKV\nLAA\nC', { proteins: 1, lines: 3, residues: 7 }],
  [
    'PIR',
    '>P1;a\nA title\nMKV\nLA*\n>P1;b\nAnother\nR;Authors\nJournal 12\nAC*',
    { proteins: 2, lines: 0, residues: 7 },
  ],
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
    ...['A'.repeat(60), 'C'.repeat(60), ` ${'D'.repeat(60)}`, 'E'.repeat(23), 'F'.repeat(23)],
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
