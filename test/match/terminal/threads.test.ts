import { test } from 'vitest';
import { AMINO_ACIDS, randomFrom } from '../rules/random.js';
import { fasta } from '../rules/searching.js';
import { scratchFile } from '../../support/scratch.js';
import { labmate } from '../../support/terminal.js';

const { below, letters, edited, cut } = randomFrom(3);
const proteins = Array.from({ length: 60 }, () => letters(AMINO_ACIDS, below(200)));
const markers = Array.from({ length: 25 }, () => edited(cut(proteins.join(''), 4 + below(12)), below(3)));

const withoutProgress = ({ stderr, ...rest }) => ({
  ...rest,
  stderr: stderr.replace(/^Searching.*\n/gm, ''),
});

test.for([
  '--align',
  '--each --align --chance',
  '--gaps --max-errors 4 --format json',
  '--coverage --max-errors 1 --format csv',
])('three threads print what one does, with %s', async (flags, { expect }) => {
  const args = [
    'match',
    '-',
    '--markers',
    scratchFile('markers.txt', markers.join('\n')),
    ...flags.split(' '),
  ];
  const [one, three] = await Promise.all(
    ['1', '3'].map((threads) => labmate([...args, '--threads', threads], { input: fasta(proteins) })),
  );
  expect(one.stdout.split('\n').length).toBeGreaterThan(10);
  expect(withoutProgress(three)).toEqual(withoutProgress({ ...one, status: 0 }));
});
