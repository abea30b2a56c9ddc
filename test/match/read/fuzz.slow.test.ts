// Seeded damage to each format and notation. It may be refused, but only as a `Mistake`.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { english } from '../../../src/language/say.js';
import { Mistake } from '../../../src/language/mistake.js';
import { NO_LIMITS } from '../../../src/match/read/limits.js';
import { read } from '../rules/searching.js';
import { damaged, fuzz } from '../../support/fuzz.js';
import { CLUSTAL, GENPEPT, PIR, PROSITE, STOCKHOLM, UNIPROT } from './samples.js';

const FILES = [UNIPROT, GENPEPT, PIR, CLUSTAL, STOCKHOLM];
const LISTS = [
  PROSITE,
  'K.AM[Oxidation]S(ph)K.G/2\n_(ac)AAK_\nH-Tyr-D-Ala-Gly-OH',
  "^M.{1,2}[^P](S|T)$\n1. P..P.R\n5'-ACG TT-3'",
  'name,sequence,score\na,TECQ,1\nb,"C-x(1,2)-H",2',
  'a\tTECQ\nb\tAM(ox)K',
];
const BITS = [
  ...'\n\n\t ,;:"#*-._+/|^$?()[]{}<>0129AKMxpé𝑥',
  ...'//|ID   |SQ   |PA   |>P1;|R;|Ala|ox|(A.)|{9}|[a]| + '.split('|'),
];

function check([file, list, dna]) {
  const { proteins, markers, notes } = read(file, list, { ...NO_LIMITS, dna });
  expect(proteins.starts.at(-1)).toBe(proteins.residues.length);
  expect(proteins.starts.map((start) => proteins.residues[start - 1])).toEqual(proteins.starts.map(() => 0));
  expect(proteins.residues.filter((code) => code === 0 || code > 27)).toHaveLength(proteins.starts.length);
  for (const { sequence, pattern } of markers) if (!pattern) expect(sequence).toMatch(/^[A-Z*]*$/);
  expect(notes.map((note) => english(note)).join()).not.toMatch(/NaN|undefined|\0/);
}

test('damaged flat files and alignments crash nothing', () => {
  fuzz(fc.tuple(damaged(FILES, BITS), fc.constant('KQ'), fc.boolean()), check);
});

test('damaged lists and tables of markers crash nothing', () => {
  fuzz(fc.tuple(fc.constant('>p\nMKT'), damaged(LISTS, BITS), fc.boolean()), check);
});

// A reader that went back over such a run for each of its characters would pass the test's timeout.
test('a long run of any one thing hangs nothing', () => {
  function survives(file, list) {
    try {
      read(file, list);
    } catch (error) {
      expect(error).toBeInstanceOf(Mistake);
    }
  }
  for (const bit of new Set(BITS)) {
    const run = (length) => bit.repeat(length / bit.length);
    for (const file of [UNIPROT, PIR, CLUSTAL])
      survives(
        file.replace(/First|QRQI/, () => `${run(60_000)}!`),
        'KQ',
      );
    for (const length of [1900, 60_000]) survives('MKT', `name,sequence\na,"A${run(length)}!"\nb,HT`);
  }
});
