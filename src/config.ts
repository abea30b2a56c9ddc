import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { config as readDotenv } from 'dotenv';
import envPaths from 'env-paths';
import { z } from 'zod';
import { verbatim } from './core/mistake.js';
import { listed } from './core/prose.js';

const LOG_LEVELS = ['debug', 'info', 'warn', 'error', 'silent'] as const;
const MOST_SHARDS = 9999;

/** The path of a file in the user's data folder. */
export const dataFile = (name: string): string => join(envPaths('labmate', { suffix: '' }).data, name);

function whole(least: number, most: number): z.ZodType<number, string> {
  const isWhole = (text: string): boolean => /^\d+$/.test(text) && +text >= least && +text <= most;
  return z.string().refine(isWhole, `must be a whole number from ${least} to ${most}`).transform(Number);
}

/** "0, 2-4" is 0, 2, 3 and 4. */
const shardIds = z
  .string()
  .transform((text) => text.split(',').map((part) => /^\s*(\d{1,4})(?:-(\d{1,4}))?\s*$/.exec(part)))
  .transform((ranges) =>
    ranges.map((range) => {
      const [first, last] = [Number(range?.[1]), Number(range?.[2] ?? range?.[1])];
      return Array.from({ length: last - first + 1 }, (_, index) => first + index);
    }),
  )
  .refine((ranges) => ranges.every((ids) => ids.length > 0), 'must list shards, as in 0,1 or 0-3')
  .transform((ranges) => [...new Set(ranges.flat())]);

/** Every setting. `.env.example` explains each. */
const settings = z.object({
  DISCORD_TOKEN: z
    .string()
    .transform((token) => token.replace(/^Bot\s+/, ''))
    .refine((token) => /^[\w.-]+$/.test(token), 'has a space or another character that no token has')
    .optional(),
  DISCORD_GUILD_ID: z
    .string()
    .regex(/^\d{17,20}$/, 'must be a server’s id, which is 17 to 20 digits')
    .optional(),
  DISCORD_API_URL: z
    .url({ protocol: /^https?$/, error: 'must be an address like https://discord.com/api' })
    .transform((url) => url.replace(/(\/v\d+)?\/*$/, ''))
    .default('https://discord.com/api'),
  DATABASE_URL: z.string().default(() => `file:${dataFile('labmate.db')}`),
  WORDS_FILE: z.string().optional(),
  SHARD_COUNT: whole(1, MOST_SHARDS).optional(),
  SHARD_IDS: shardIds.optional(),
  HEALTH_PORT: whole(1, 65535).optional(),
  HEALTH_HOST: z.string().default('127.0.0.1'),
  JOB_WORKERS: whole(1, 256).default(() => Math.max(1, availableParallelism() - 1)),
  LOG_LEVEL: z.enum(LOG_LEVELS, `must be ${listed(LOG_LEVELS, 'or')}`).default('info'),
});

export type Config = Readonly<z.output<typeof settings>>;

/** Checks settings. An empty one counts as not set. No message repeats a value, since it may be a secret. */
export function parseConfig(env: Readonly<Record<string, string | undefined>>): Config {
  const given = Object.entries(env).map(([name, value]) => [name, value?.trim() || undefined]);
  const { data, error } = settings.safeParse(Object.fromEntries(given));
  if (error) throw verbatim(error.issues.map(({ path, message }) => `${path.join()} ${message}.`).join('\n'));
  if (data.SHARD_IDS?.some((id) => id >= (data.SHARD_COUNT ?? 0))) {
    throw verbatim('SHARD_IDS needs SHARD_COUNT, and every shard in it must be below that count.');
  }
  return data;
}

/** The settings in the environment, and under them those in the working folder's `.env`. */
export function loadConfig(): Config {
  const { parsed, error } = readDotenv({ quiet: true, processEnv: {} });
  if (error && (error as NodeJS.ErrnoException).code !== 'ENOENT') {
    throw verbatim(`The settings in .env cannot be read: ${error.message}`);
  }
  const set = Object.entries(process.env).filter(([, value]) => value?.trim());
  return parseConfig({ ...parsed, ...Object.fromEntries(set) });
}
