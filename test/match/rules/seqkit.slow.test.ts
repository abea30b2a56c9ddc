import { execFileSync, spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { matchCells } from '../../../src/match/rules/columns.js';
import { need } from '../../support/programs.js';
import { scratchFile } from '../../support/scratch.js';
import { randomFrom } from './random.js';
import { fasta, run } from './searching.js';

const { below, letters } = randomFrom(5);
const genome = fasta([letters('ACGT', 40_000), letters('AAACGTTT', 20_000)]);
const primers = (alphabet: string, length: number) =>
  fasta(['GAATTCGAATTC', ...Array.from({ length: 110 }, () => letters(alphabet, length + below(6)))], 'm');

test.for([
  ['with mismatches', primers('ACGT', 10), 2, ['-m', '2']],
  ['with IUPAC codes', primers('ACGTACGTACGTRYSWKMBDHVN', 8), 0, ['-d']],
])('with dna, primers lie where seqkit finds them, %s', ([, markers, maxErrors, flags], context) => {
  need(context, !spawnSync('seqkit').error, 'seqkit');
  const files = ['-f', scratchFile('primers.fasta', markers), scratchFile('genome.fasta', genome)];
  const report = execFileSync('seqkit', ['locate', ...flags, ...files], {
    encoding: 'utf8',
    maxBuffer: 2 ** 26,
  });
  const theirs = report
    .trim()
    .split('\n')
    .slice(1)
    .map((line) => line.split('\t').toSpliced(2, 1).join());

  const { search, rows } = run(genome, markers, { dna: true, maxErrors });
  const cells = rows.map((row) => matchCells(search, row)).filter((row) => row[4] !== null);
  const ours = cells.map((row) => [row[3], row[1], row[10], row[6], row[7], row[8]].join());
  expect(ours.length).toBeGreaterThan(500);
  expect(ours.sort()).toEqual(theirs.sort());
});
