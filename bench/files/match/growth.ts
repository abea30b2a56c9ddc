// How the time grows: with the residues, with a pattern's lengths, and against the number of cores.
import { appendFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { agreement, atLeast, type Figure, figure, under } from '../../suite.js';
import { proteomePath, save, seeded, tableIn } from '../inputs.js';
import { inTurns, measure, typical } from '../process.js';
import { fasta, peptide, randomMarker, search, unpacked, usable } from './markers.js';

const AMINO_ACIDS = 'ACDEFGHIKLMNPQRSTVWY';
const PEPTIDES = 2000;

/** A FASTA file of the proteome so many times over. All copies but the last have their letters swapped, each its own way. */
function proteomes(path: string, text: string, copies: number): string {
  const bytes = Buffer.from(text);
  const draw = seeded(copies);
  for (let copy = 1; copy < copies; copy++) {
    const left = [...AMINO_ACIDS];
    const swapped = Uint8Array.from({ length: 256 }, (_, byte) => byte);
    for (const letter of AMINO_ACIDS)
      swapped[letter.charCodeAt(0)] = left.splice(draw(left.length), 1).join().charCodeAt(0);
    appendFileSync(
      path,
      bytes.map((byte) => swapped[byte] ?? byte),
    );
  }
  appendFileSync(path, bytes);
  return path;
}

/** The best match of 2,000 peptides, in 8 and in 80 million residues. */
export function* scale(folder: string): Generator<Figure> {
  const { text, sequences } = unpacked();
  const [proteins, draw] = [usable(sequences), seeded(2026)];
  const peptides = save(
    folder,
    'peptides.fasta',
    fasta(Array.from({ length: PEPTIDES }, () => peptide(draw, proteins))),
  );
  const output = `${peptides}.csv`;
  const inCopies = (copies: number) =>
    typical(search(proteomes(join(folder, `${copies}.fasta`), text, copies), peptides), output, 3);
  const [small, large] = [inCopies(6), inCopies(60)];
  yield figure('2,000 peptides in 8 million residues', small.seconds, 's');
  yield figure('The same in 80 million', large.seconds, 's');
  yield under('  against 8 million', large.seconds / small.seconds, 12, '×');
  yield under('  memory', large.megabytes, 600, 'MB');
  yield agreement(
    '  found with no error',
    tableIn(output, ',').filter((row) => row[4] === '0').length,
    PEPTIDES,
  );
}

/** A pattern with a long gap against one with a short gap, when every position is a match. */
export function* patterns(folder: string): Generator<Figure> {
  const protein = save(folder, 'protein.fasta', fasta([unpacked().sequences.join('').slice(0, 20_000)]));
  const timeFor = (pattern: string): number =>
    typical(search(protein, save(folder, 'pattern.txt', pattern), '--max-errors', '2'), `${protein}.csv`)
      .seconds;
  const [short, long] = [timeFor('C-x(0,30)-H'), timeFor('C-x(0,300)-H')];
  yield figure('C-x(0,30)-H, --max-errors 2, 20,000 residues', short, 's');
  yield figure('C-x(0,300)-H', long, 's');
  yield under('  against the short one', long / short, 5, '×');
}

/** Two long jobs, one of searching and one of writing, on one core and on two by turns. */
export function* threads(folder: string): Generator<Figure> {
  const draw = seeded(2026);
  for (const [what, count, flags] of [
    ['--gaps, 12,000 random markers', 12_000, ['--gaps']],
    ['--each, 400 random markers', 400, ['--each']],
  ] as const) {
    const markers = save(
      folder,
      'markers.fasta',
      fasta(Array.from({ length: count }, () => randomMarker(draw))),
    );
    const command = search(proteomePath(), markers, ...flags);
    const [alone, together] = [join(folder, 'one.csv'), join(folder, 'two.csv')];
    const { one, two } = inTurns(
      { one: () => measure(command, alone), two: () => measure(command, together, { cores: 2 }) },
      7,
    );
    yield figure(`${what}, on one core`, one.seconds, 's');
    yield figure('  on two', two.seconds, 's');
    yield atLeast('  speed against one', one.seconds / two.seconds, 1.6, '×');
    yield agreement(
      '  outputs that are the same',
      Number(readFileSync(alone).equals(readFileSync(together))),
      1,
    );
  }
}
