import { once } from 'node:events';
import { Client } from 'discord.js';
import { expect, test, vi } from 'vitest';
import { KEPT_FINISHED } from '../../../src/playground/standin/exchanges.js';
import { commands, connect, login, shown, standin } from './connect.js';

function heardBy(client: Client) {
  const ids: string[] = [];
  client.on('interactionCreate', ({ id }) => ids.push(id));
  return ids;
}

test('a bad token is refused with 401', async () => {
  const discord = await standin();
  const client = new Client({ intents: [], rest: { api: discord.apiUrl } });
  const refused = once(discord, 'request');
  await expect(client.login('wrong')).rejects.toMatchObject({ code: 'TokenInvalid' });
  expect(await refused).toMatchObject([{ refusal: { status: 401 } }]);
});

test('each server is served by the shard that its id names, and direct messages by shard 0', async () => {
  const discord = await standin({ shards: 2 });
  const clients = await Promise.all(
    [0, 1].map((shard) => login(discord, { shards: [shard], shardCount: 2 })),
  );
  await clients[0].application.commands.set(commands);
  const heard = clients.map(heardBy);
  const expected: string[][] = [[], []];
  for (const server of [null, ...'ABCDEFGH']) {
    const seat = discord.seat('Ann', { server });
    expected[Number((BigInt(seat.member.server?.id ?? 0) >> 22n) % 2n)].push(seat.type('/ping').id);
  }
  expect(expected[1]).not.toEqual([]);
  await vi.waitFor(() => expect(heard).toEqual(expected), 10_000);
});

test('an interaction goes to the newest connection, once or twice, or to all that hold its shard', async () => {
  const { discord, client, ann } = await connect();
  const heard = [client, await login(discord)].map(heardBy);
  const [a, b, c] = (['once', 'twice', 'everywhere'] as const).map(
    (how) => ann.delivering(how).type('/ping').id,
  );
  await vi.waitFor(() => expect(heard).toEqual([[c], [a, b, b, c]]), 10_000);
});

test('a dropped connection is resumed, and what was missed is replayed once', async () => {
  const { discord, client, ann, receive } = await connect();
  const heard = heardBy(client);
  const before = (await receive(ann.type('/ping'))).exchange;
  discord.gateway.drop();
  const missed = ann.type('/ping');
  await once(client, 'shardResume');
  expect(heard).toEqual([before.id, missed.id]);
});

test('a bot whose session is gone logs in afresh', async () => {
  const { discord, client } = await connect();
  discord.gateway.drop({ resumable: false });
  expect(discord.gateway.connectedShards).toEqual([]);
  await Promise.all([once(discord.gateway, 'identify'), once(client, 'shardReady')]);
  expect(discord.gateway.connectedShards).toEqual([0]);
});

test('under load it holds a bounded number of interactions, and never drops one that is still thinking', async () => {
  const { discord, client, ann, receive } = await connect();
  const { exchange, interaction } = await receive(ann.type('/ping'));
  if (!interaction.isChatInputCommand()) throw new Error('Not a command.');
  await interaction.deferReply();
  for (let n = 0; n < KEPT_FINISHED + 500; n++)
    ann.type('/ping').respond({ type: 4, data: { content: 'a' } }, new Map());
  await vi.waitFor(() => expect(discord.exchanges.size).toBe(KEPT_FINISHED + 1), 10_000);
  await interaction.editReply('done');
  expect(shown(exchange).content).toBe('done');
  await client.destroy();
});

test('only a bot with the Guilds intent hears of servers, and an outage is told from a removal', async () => {
  const discord = await standin();
  const clients = [await login(discord), await login(discord, { intents: [] })];
  const heard = clients.map((client) => {
    const events = [];
    client.on('raw', ({ t, d }) => events.push([t, d.unavailable]));
    return events;
  });
  const ann = discord.seat('Ann', { server: 'New' });
  const { id } = ann.member.server;
  discord.servers.setUnavailable(id, true);
  discord.servers.setUnavailable(id, false);
  discord.servers.remove(id);
  ann.delivering('everywhere').send(2, { id: '1', name: 'ping', type: 1 });
  const last = ['INTERACTION_CREATE', undefined];
  const ofServers = [
    ['GUILD_CREATE', false],
    ['GUILD_DELETE', true],
    ['GUILD_CREATE', false],
    ['GUILD_DELETE', undefined],
  ];
  await vi.waitFor(() => expect(heard).toEqual([[...ofServers, last], [last]]), 10_000);
});
