import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { packageFile } from '../../src/assets.js';
import { exactRoots } from '../../src/quadratic/rules/exact-roots.js';
import { agreement, atLeast, type Figure, figure, under } from '../suite.js';
import { type Draw, save, seeded, tableIn } from './inputs.js';
import { inTurns, labmate, measure } from './process.js';

const ROWS = 1_000_000;

/** Coefficients from −1,000 to 1,000 but not 0, with up to three decimal places. */
function ordinaryRow(draw: Draw): string {
  const scale = 10 ** draw(4);
  const coefficient = (): number => ((draw(2) ? -1 : 1) * (1 + draw(1000 * scale))) / scale;
  return `${coefficient()},${coefficient()},${coefficient()}\n`;
}

/** How many rows of each file of results equal what whole-number arithmetic alone gives. */
function exactRowsIn(...paths: string[]): number[] {
  let expected: string[] | undefined;
  return paths.map((path) => {
    const rows = tableIn(path, ',');
    expected ??= rows.map(([, a = '', b = '', c = '']) =>
      Object.values(exactRoots({ a, b, c }) ?? {}).join(),
    );
    return rows.filter((row, at) => row.slice(4).filter(Boolean).join() === expected?.[at]).length;
  });
}

/** `labmate quadratic` beside the textbook formula behind the same reader and writer. */
export function* quadratic(folder: string): Generator<Figure> {
  const draw = seeded(2026);
  const rows = Array.from({ length: ROWS }, () => ordinaryRow(draw)).join('');
  const input = save(folder, 'rows.csv', `a,b,c\n${rows}`);
  const [ourOutput, peerOutput] = [join(folder, 'ours.csv'), join(folder, 'textbook.csv')];
  const command = labmate('quadratic', input, '--format', 'csv');
  const textbook = join(folder, 'textbook.mjs');
  buildSync({ entryPoints: [packageFile('bench/files/textbook.ts')], outfile: textbook });
  const peerCommand = [process.execPath, textbook, packageFile('dist/src/quadratic/terminal.js'), input];
  const { ours, peer } = inTurns(
    { ours: () => measure(command, ourOutput), peer: () => measure(peerCommand, peerOutput) },
    5,
  );
  yield figure('The textbook formula, 1,000,000 rows', peer.seconds, 's');
  yield figure('labmate quadratic, 1,000,000 rows', ours.seconds, 's');
  yield atLeast('  speed against the textbook', peer.seconds / ours.seconds, 0.8, '×');
  yield under('  memory', ours.megabytes, 200, 'MB');

  const [ourExact = 0, peerExact = 0] = exactRowsIn(ourOutput, peerOutput);
  yield agreement('Rows that equal whole-number arithmetic', ourExact, ROWS);
  yield figure('  the textbook formula’s', (100 * peerExact) / ROWS, '%');

  const longer = labmate(
    'quadratic',
    save(folder, 'tenfold.csv', `a,b,c\n${rows.repeat(10)}`),
    '--format',
    'csv',
  );
  const { once, tenfold } = inTurns(
    { once: () => measure(command, ourOutput), tenfold: () => measure(longer, ourOutput) },
    3,
  );
  yield under('Time for ten times the rows', tenfold.seconds / once.seconds, 11, '×');
  yield under('  memory', tenfold.megabytes, 200, 'MB');
}
