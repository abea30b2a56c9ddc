import { expect, test } from 'vitest';
import { freePort } from '../../support/port.js';
import { scratchFile } from '../../support/scratch.js';
import { serverId, startProcessLab } from '../../support/bot/lab.js';

const overwrites = (lab) => lab.requests.filter(({ method }) => method === 'PUT');

test('commands are registered at the first start only, and the invite link is printed', async () => {
  const lab = await startProcessLab();
  await lab.bot.logged(/Invite it to a server: https:\/\/discord\.com\/oauth2\/authorize\?client_id=\d+/);
  expect((await lab.user('Ann').type('/help')).private).toBe(true);
  expect(await lab.stop()).toBe(0);
  await lab.start();
  expect(overwrites(lab)).toHaveLength(1);
});

test('a token is the only setting needed: the database is made in the data folder, and named', async () => {
  const lab = await startProcessLab({ start: false });
  await lab.start({ DATABASE_URL: undefined });
  await lab.bot.logged(/keeps its games in .*labmate.labmate\.db/);
  expect((await lab.user('Ann').type('/mastermind start')).text).toContain('10 guesses left');
});

test('with DISCORD_GUILD_ID, the commands are offered in that server alone', async () => {
  const lab = await startProcessLab({ env: { DISCORD_GUILD_ID: serverId() } });
  expect(lab.user('Ann').commands).toContain('/hangman');
  expect(lab.user('Ann', { server: 'Other' }).commands).toEqual([]);
});

test('switching DISCORD_GUILD_ID on, to another server and off leaves each command once', async () => {
  const lab = await startProcessLab();
  const people = ['Lab', 'Other'].map((server) => lab.user('Ann', { server }));
  const offered = () => people.map(({ commands }) => commands.filter((it) => it === '/help').length);
  for (const [DISCORD_GUILD_ID, expected] of [
    [serverId(), [1, 0]],
    [serverId('Other'), [0, 1]],
    ['', [1, 1]],
  ]) {
    await lab.restart({ DISCORD_GUILD_ID });
    expect(offered()).toEqual(expected);
  }
});

test('among many servers, one that has commands of its own loses them when one is used', async () => {
  const lab = await startProcessLab({ start: false });
  const ann = Array.from({ length: 40 }, (_, index) => lab.user('Ann', { server: `School ${index}` })).at(-1);
  lab.discord.registry.overwrite(ann.serverId, [{ name: 'help', description: 'Left by an earlier start' }]);
  await lab.start();
  expect(lab.discord.registry.list(ann.serverId)).toHaveLength(1);
  expect((await ann.type('/help')).text).toContain('/hangman');
  await expect.poll(() => lab.discord.registry.list(ann.serverId), { timeout: 10_000 }).toEqual([]);
});

test('an Interactions Endpoint URL is warned of', async () => {
  const lab = await startProcessLab({ endpointUrl: 'https://example.org/interactions' });
  expect(lab.bot.log).toContainEqual(
    expect.objectContaining({ level: 'warn', msg: expect.stringContaining('Interactions Endpoint URL') }),
  );
});

test('/help explains empty replies and links the privacy policy, outside its embed', async () => {
  const lab = await startProcessLab({ env: { PRIVACY_POLICY_URL: 'https://example.org/our policy' } });
  const { content } = (await lab.user('Ann').type('/help')).contents;
  expect(content).toContain('Show embeds');
  expect(content).toContain('Privacy policy: <https://example.org/our%20policy>');
  expect(lab.output).not.toContain('Interactions Endpoint URL');
});

test('while Discord is down the bot keeps trying', async () => {
  const lab = await startProcessLab({ start: false });
  lab.discord.api.fail({ status: 503, times: 4 });
  await lab.start();
  expect(lab.output).toContain('Discord cannot be reached');
  expect((await lab.user('Ann').type('/help')).text).toContain('/hangman');
});

test.each([
  ['no token', async () => ({ DISCORD_TOKEN: '' }), 'DISCORD_TOKEN is not set'],
  ['a bad token', async () => ({ DISCORD_TOKEN: 'not.the.token' }), 'Discord does not accept DISCORD_TOKEN'],
  ['a server that lacks the bot', async () => ({ DISCORD_GUILD_ID: serverId('Nowhere') }), 'invite it first'],
  ['a missing words file', async () => ({ WORDS_FILE: 'none.txt' }), 'The words file none.txt'],
  [
    'a file that is no database',
    async () => ({ DATABASE_URL: `file:${scratchFile('a.db', 'text'.repeat(99))}` }),
    'not a database',
  ],
  [
    'no PostgreSQL',
    async () => ({ DATABASE_URL: `postgresql://ann:hunter2@127.0.0.1:${await freePort()}/x` }),
    'ECONNREFUSED',
  ],
])('%s stops the bot with one sentence, before it spends a login', async (_, env, cause) => {
  const lab = await startProcessLab({ start: false });
  let logins = 0;
  lab.discord.gateway.on('identify', () => logins++);
  expect(await lab.spawn(await env()).exited).toBe(2);
  const lines = lab.output
    .trim()
    .split('\n')
    .filter((line) => !line.startsWith('{'));
  expect(lines).toEqual([expect.stringContaining(cause)]);
  expect(lab.output).not.toMatch(/hunter2|not\.the\.token/);
  expect(logins).toBe(0);
});
