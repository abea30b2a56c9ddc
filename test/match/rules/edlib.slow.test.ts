import { execFileSync, spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { need } from '../../support/programs.js';
import { scratchFile } from '../../support/scratch.js';
import { AMINO_ACIDS, randomFrom } from './random.js';
import { fasta, proteome, run } from './searching.js';

test('with gaps, markers have the errors in the E. coli proteome that edlib gives them', (context) => {
  need(context, !spawnSync('edlib-aligner').error, 'edlib-aligner');
  const proteins = proteome(context);
  const { below, letters, edited, cut } = randomFrom(13);
  const marker = (length: number, index: number) =>
    index % 3
      ? edited(cut(proteins[below(proteins.length)], length), below(5))
      : letters(AMINO_ACIDS, length);
  const markers = fasta(
    Array.from({ length: 110 }, (_, index) => marker(9 + below(index < 100 ? 17 : 70), index)),
  );

  // edlib takes one sequence. No match gains by crossing this many letters that no marker has.
  const joined = fasta([proteins.join('J'.repeat(80))]);
  const flags = ['-m', 'HW', scratchFile('markers.fasta', markers), scratchFile('joined.fasta', joined)];
  const report = execFileSync('edlib-aligner', flags, { encoding: 'utf8', maxBuffer: 2 ** 26 });
  const distances = [...report.matchAll(/^#\d+: (\d+)/gm)].map(([, distance]) => Number(distance));

  expect(run(fasta(proteins), markers, { gaps: true }).rows.map(({ match }) => match.errors)).toEqual(
    distances,
  );
});
