import { createHash } from 'node:crypto';

const DISCORD_EPOCH = 1_420_070_400_000;

let count = 0n;

/** A snowflake that carries the present time, and differs from any other. */
export const newId = (): string =>
  String((BigInt(Date.now() - DISCORD_EPOCH) << 22n) + (count++ % 2n ** 22n));

/** A snowflake that depends only on the names given, so that it is the same after a restart. */
export function idOf(...names: string[]): string {
  const hash = createHash('sha256').update(JSON.stringify(names)).digest().readBigUInt64BE();
  return String((1n << 59n) | (hash >> 5n));
}

/** The shard that serves a server. Direct messages, which have no server, go to shard 0. */
export const shardOf = (serverId: string | null, shardCount: number): number =>
  serverId === null ? 0 : Number((BigInt(serverId) >> 22n) % BigInt(shardCount));
