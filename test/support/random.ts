import { createHash } from 'node:crypto';
import type { Random } from '../../src/random.js';

/** Whole numbers below a bound, the same for the same name on every run. LABMATE_SEED gives others. */
export function seeded(name: string): Random {
  let draws = 0;
  return (bound) =>
    createHash('sha256').update(`${process.env.LABMATE_SEED} ${name} ${draws++}`).digest().readUInt32BE() %
    bound;
}
