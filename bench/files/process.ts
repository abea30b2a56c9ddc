import { spawnSync } from 'node:child_process';
import { closeSync, openSync, readFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { packageFile } from '../../src/assets.js';

/** What a whole process took, from its start to its exit. */
export interface Run {
  readonly seconds: number;
  /** The peak of its resident memory. */
  readonly megabytes: number;
  readonly stderr: string;
}

/** The command that runs the built `labmate`. */
export const labmate = (...args: string[]): string[] => [
  process.execPath,
  packageFile('dist/src/cli/main.js'),
  ...args,
];

/** Runs a command on one core or more, with its output to the file `output`. It needs `taskset` and GNU `time`. */
export function measure(
  command: readonly string[],
  output: string,
  { expectedStatus = 0, cores = 1 } = {},
): Run {
  const peak = `${output}.peak`;
  const pinned = [
    '-c',
    `${cpus().length - cores}-${cpus().length - 1}`,
    'time',
    '-q',
    '-f',
    '%M',
    '-o',
    peak,
    ...command,
  ];
  const file = openSync(output, 'w');
  const start = performance.now();
  const { status, stderr, error } = spawnSync('taskset', pinned, {
    stdio: ['ignore', file, 'pipe'],
    encoding: 'utf8',
    // Node reads these certificates at every start, which takes 50 ms and is no work of Labmate's.
    env: { ...process.env, NODE_EXTRA_CA_CERTS: undefined },
  });
  const seconds = (performance.now() - start) / 1000;
  closeSync(file);
  if (status !== expectedStatus) throw new Error(`${command.join(' ')} failed: ${error?.message ?? stderr}`);
  return { seconds, megabytes: (Number(readFileSync(peak, 'utf8')) * 1024) / 1e6, stderr };
}

/** The run of the middle speed, with the highest memory of any. */
function median(runs: readonly Run[]): Run {
  const middle = runs.toSorted((one, other) => one.seconds - other.seconds)[runs.length >> 1];
  if (!middle) throw new Error('Nothing was run.');
  return { ...middle, megabytes: Math.max(...runs.map(({ megabytes }) => megabytes)) };
}

/** The median run of each of several commands, which take turns so that a slow spell of the machine falls on all alike. */
export function inTurns<Name extends string>(
  commands: Record<Name, () => Run>,
  rounds: number,
): Record<Name, Run> {
  const all = Object.entries<() => Run>(commands).map(([name, run]) => ({ name, run, runs: [] as Run[] }));
  for (let round = 0; round < rounds; round++) for (const { run, runs } of all) runs.push(run());
  return Object.fromEntries(all.map(({ name, runs }) => [name, median(runs)])) as Record<Name, Run>;
}

/** The median of several runs of a command. */
export const typical = (command: readonly string[], output: string, runs = 5): Run =>
  median(Array.from({ length: runs }, () => measure(command, output)));
