import { join } from 'node:path';
import { withLabmate } from '../bot/rig.js';
import type { Suite } from '../suite.js';
import { fairShares, filesThenStop, stopWhileHung } from './jobs.js';
import { overload } from './overload.js';
import { race } from './race.js';
import { rounds } from './round.js';

/** More at once than the bot can do at once, on SQLite. */
export const crowds: Suite = async function* (folder) {
  const url = (name: string): string => `file:${join(folder, name)}.db`;
  // A bot that waits for a hung Discord is idle, so it can share the machine.
  yield* (await Promise.all([filesThenStop(url('files')), stopWhileHung(url('hung'))])).flat();
  yield* await fairShares(url('shares'));
  yield* await withLabmate(url('moves'), async (rig) => [
    ...(await rounds(rig.discord)),
    ...(await race(rig.discord)),
    ...(await overload(rig, url('moves'))),
  ]);
};
