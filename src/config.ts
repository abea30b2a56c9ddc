import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { config as readDotenv } from 'dotenv';
import envPaths from 'env-paths';
import { Mistake } from './language/mistake.js';
import { phrase, type Phrase } from './language/phrase.js';

const LOG_LEVELS = ['debug', 'info', 'warn', 'error', 'silent'] as const;
const MOST_SHARDS = 9999;
const DISCORD_API = 'https://discord.com/api';

/** Reads the text of the setting called `name`, or throws a `Mistake`. */
type Reader<T> = (text: string, name: string) => T;

/** How a setting is read, and what it is when it is not set. */
interface Setting<T> {
  readonly read: Reader<T>;
  readonly unset: T;
}

const optional = <T>(read: Reader<T>): Setting<T | undefined> => ({ read, unset: undefined });
const withDefault = <T>(read: Reader<T>, unset: NoInfer<T>): Setting<T> => ({ read, unset });

/** Labmate's own folder in the user's data folder. */
export const DATA_FOLDER = envPaths('labmate', { suffix: '' }).data;

/** The path of a file in that folder. */
export const dataFile = (name: string): string => join(DATA_FOLDER, name);

const anyText: Reader<string> = (text) => text;

const whole =
  (least: number, most: number): Reader<number> =>
  (text, name) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new Mistake('config-not-whole', { name, least, most });
  };

function token(text: string): string {
  const bare = text.replace(/^Bot\s+/, '');
  if (/^[\w.-]+$/.test(bare)) return bare;
  throw new Mistake('config-bad-token');
}

function serverId(text: string): string {
  if (/^\d{17,20}$/.test(text)) return text;
  throw new Mistake('config-bad-server');
}

function address(text: string, name: string, example: string): string {
  if (/^https?:\/\//i.test(text) && URL.canParse(text)) return text;
  throw new Mistake('config-bad-address', { name, example });
}

const apiUrl: Reader<string> = (text, name) => address(text, name, DISCORD_API).replace(/(\/v\d+)?\/*$/, '');

/** In its standard form, which has no space or bracket that could end a link early. */
const policyUrl: Reader<string> = (text, name) =>
  new URL(address(text, name, 'https://example.org/privacy')).href;

/** "0, 2-4" is 0, 2, 3 and 4. */
function shardIds(text: string): number[] {
  const ids = text.split(',').flatMap((part) => {
    const [, first, last = first] = /^\s*(\d{1,4})(?:-(\d{1,4}))?\s*$/.exec(part) ?? [];
    const length = Number(last) - Number(first) + 1;
    if (length > 0) return Array.from({ length }, (_, index) => Number(first) + index);
    throw new Mistake('config-bad-shards');
  });
  return [...new Set(ids)];
}

function logLevel(text: string): (typeof LOG_LEVELS)[number] {
  const level = LOG_LEVELS.find((it) => it === text);
  if (level) return level;
  throw new Mistake('config-bad-level', { levels: LOG_LEVELS });
}

/** Every setting. `.env.example` explains each. */
const SETTINGS = {
  DISCORD_TOKEN: optional(token),
  DISCORD_GUILD_ID: optional(serverId),
  DISCORD_API_URL: withDefault(apiUrl, DISCORD_API),
  DATABASE_URL: withDefault(anyText, `file:${dataFile('labmate.db')}`),
  WORDS_FILE: optional(anyText),
  PRIVACY_POLICY_URL: optional(policyUrl),
  DELETE_AFTER_REMOVAL_DAYS: optional(whole(1, 3650)),
  SHARD_COUNT: optional(whole(1, MOST_SHARDS)),
  SHARD_IDS: optional(shardIds),
  HEALTH_PORT: optional(whole(1, 65535)),
  HEALTH_HOST: withDefault(anyText, '127.0.0.1'),
  JOB_WORKERS: withDefault(whole(1, 256), Math.max(1, availableParallelism() - 1)),
  LOG_LEVEL: withDefault(logLevel, 'info'),
};

/** The value of each setting. */
export type Config = { readonly [Name in keyof typeof SETTINGS]: (typeof SETTINGS)[Name]['unset'] };

/** Checks settings, and names every wrong one. An empty one is not set. No message repeats a value, which may be secret. */
export function parseConfig(env: Readonly<Record<string, string | undefined>>): Config {
  const values: Record<string, unknown> = {};
  let wrong: Phrase | undefined;
  for (const [name, { read, unset }] of Object.entries(SETTINGS)) {
    const text = env[name]?.trim();
    try {
      values[name] = text ? read(text, name) : unset;
    } catch (error) {
      if (!(error instanceof Mistake)) throw error;
      wrong = wrong ? phrase('config-several', { first: wrong, next: error.phrase }) : error.phrase;
    }
  }
  if (wrong) throw new Mistake(wrong);
  const config = values as Config;
  if (config.SHARD_IDS?.some((id) => id >= (config.SHARD_COUNT ?? 0)))
    throw new Mistake('config-shards-past-count');
  return config;
}

/** The settings in the environment, and under them those in the working folder's `.env`. */
export function loadConfig(): Config {
  const { parsed, error } = readDotenv({ quiet: true, processEnv: {} });
  if (error && (error as NodeJS.ErrnoException).code !== 'ENOENT') {
    throw new Mistake('config-unreadable', { cause: error.message });
  }
  const set = Object.entries(process.env).filter(([, value]) => value?.trim());
  return parseConfig({ ...parsed, ...Object.fromEntries(set) });
}
