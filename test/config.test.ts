import { readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { parse } from 'dotenv';
import { expect, onTestFinished, test, vi } from 'vitest';
import { loadConfig, parseConfig } from '../src/config.js';
import { scratchFile } from './support/scratch.js';

test('.env.example lists every setting, and as it stands gives the defaults', () => {
  const example = parse(readFileSync('.env.example'));
  const read = new Set();
  const source = readFileSync('src/config.ts', 'utf8');
  for (const [, name] of source.matchAll(/^ {2}([A-Z_]+): /gm)) read.add(name);
  expect(new Set(Object.keys(example))).toEqual(read);
  expect(parseConfig(example)).toEqual(parseConfig({}));
  expect(parseConfig({})).toMatchObject({
    DISCORD_API_URL: 'https://discord.com/api',
    HEALTH_HOST: '127.0.0.1',
    LOG_LEVEL: 'info',
  });
});

test('settings are taken as people paste them', () => {
  const env = {
    DISCORD_TOKEN: ' Bot a.b-c ',
    DISCORD_API_URL: 'http://127.0.0.1:8/api/v10/',
    SHARD_COUNT: '8',
    SHARD_IDS: '0, 2-4',
  };
  expect(parseConfig(env)).toMatchObject({
    DISCORD_TOKEN: 'a.b-c',
    DISCORD_API_URL: 'http://127.0.0.1:8/api',
    SHARD_IDS: [0, 2, 3, 4],
  });
});

test.each([
  [
    { DISCORD_TOKEN: 'my secret' },
    /^DISCORD_TOKEN has a space or another character that cannot be in a token\. Copy it again\.$/,
  ],
  [{ DISCORD_GUILD_ID: 'Lab' }, 'DISCORD_GUILD_ID must be'],
  [{ DISCORD_API_URL: 'discord.com' }, 'DISCORD_API_URL must be'],
  [{ PRIVACY_POLICY_URL: 'example.org/privacy' }, 'PRIVACY_POLICY_URL must be an address'],
  [{ SHARD_IDS: '0' }, 'SHARD_IDS needs SHARD_COUNT'],
  [{ SHARD_COUNT: '2', SHARD_IDS: '2' }, 'below that count'],
  [{ SHARD_COUNT: '9', SHARD_IDS: '3-1' }, 'SHARD_IDS must list shards'],
  [{ HEALTH_PORT: '70000', JOB_WORKERS: '0' }, /HEALTH_PORT must be.*\nJOB_WORKERS must be/],
  [{ LOG_LEVEL: 'loud' }, 'LOG_LEVEL must be debug, info, warn, error or silent.'],
])('%j is refused by name', (env, message) => expect(() => parseConfig(env)).toThrow(message));

test('the environment wins over .env, unless its value is empty', () => {
  const folder = process.cwd();
  onTestFinished(() => (process.chdir(folder), void vi.unstubAllEnvs()));
  process.chdir(dirname(scratchFile('.env', 'LOG_LEVEL=debug\r\nWORDS_FILE="my words.txt"\r\n')));
  vi.stubEnv('LOG_LEVEL', 'warn').stubEnv('WORDS_FILE', '');
  expect(loadConfig()).toMatchObject({ LOG_LEVEL: 'warn', WORDS_FILE: 'my words.txt' });
});

test('the Compose file hands the bot every setting', () => {
  const compose = readFileSync('docs/deploy/compose.yaml', 'utf8');
  const passed = [...compose.matchAll(/^ +(\w+): \$\{\1:/gm)].map(([, name]) => name);
  expect([...passed, 'DATABASE_URL'].sort()).toEqual(Object.keys(parseConfig({})).sort());
  expect(compose).toMatch(/DATABASE_URL: .*sslmode=disable$/m);
});
