// What a handler learns of roles, threads and selects, whatever discord.js has cached.
import { once } from 'node:events';
import type { ChatInputCommandInteraction } from 'discord.js';
import { describe, expect, onTestFinished, test } from 'vitest';
import { callerOf } from '../../src/discord/caller.js';
import { createClient } from '../../src/discord/client.js';
import { DiscordClock } from '../../src/discord/clock.js';
import { replyTo } from '../../src/discord/dispatch.js';
import { makeCustomId } from '../../src/discord/views/custom-id.js';
import { roleId, serverId } from '../../src/playground/standin/people.js';
import { standin } from '../playground/standin/connect.js';

const definition = {
  name: 'club',
  description: 'club',
  options: [{ type: 8, name: 'role', description: 'role' }],
};
const options = ['a', 'b', 'c'].map((value) => ({ label: value, value }));
const [PEOPLE, LETTERS] = ['people', 'letters'].map((it) => makeCustomId('club', 'pick', it));
const components = [
  { type: 1, components: [{ type: 5, custom_id: PEOPLE, min_values: 0, max_values: 3 }] },
  { type: 1, components: [{ type: 3, custom_id: LETTERS, max_values: 2, options }] },
];

describe.for([
  ['a server that is cached without its roles', 30, 'Lab'],
  ['a server that is known by its id alone', 0, 'Lab'],
  ['a server that is not cached', 0, 'Joined later'],
] as const)('in %s', ([, DELETE_AFTER_REMOVAL_DAYS, server]) => {
  async function open() {
    const discord = await standin({ userInstalls: true });
    const config = { DISCORD_API_URL: discord.apiUrl, DELETE_AFTER_REMOVAL_DAYS };
    const client = createClient(config, async () => true, new DiscordClock());
    onTestFinished(() => client.destroy());
    await Promise.all([once(client, 'clientReady'), client.login(discord.token)]);
    await client.application!.commands.set([
      { ...definition, integration_types: [0, 1], contexts: [0, 1, 2] },
    ]);
    const next = async () => (await once(client, 'interactionCreate'))[0] as ChatInputCommandInteraction;
    const seat = (name: string, where = {}) => discord.seat(name, { server, ...where });
    const callerAt = async (where: object) => (seat('Ann', where).type('/club'), callerOf(await next()));
    return { seat, next, callerAt };
  }
  const [everyone, year9] = [serverId(server), roleId('Year 9', server)];

  test('a caller has their roles, and a thread belongs to its channel', async () => {
    const { callerAt } = await open();
    const channel = await callerAt({ channel: 'maths', roles: ['Year 9'] });
    expect(channel).toMatchObject({ roleIds: [everyone, year9], homeChannelId: channel.channelId });
    const thread = await callerAt({ channel: 'Week 1', thread: true, parent: 'maths' });
    expect(thread).toMatchObject({ roleIds: [everyone], homeChannelId: channel.channelId });
    expect(thread.channelId).not.toBe(channel.channelId);
    expect((await callerAt({ server: null })).roleIds).toEqual([]);
    expect((await callerAt({ server: 'Elsewhere', withoutBot: true, roles: ['Year 9'] })).roleIds).toEqual(
      [],
    );
  });

  test('a role option names a role, or everyone', async () => {
    const { seat, next } = await open();
    seat('Ann').type('/club role:Year 9');
    expect((await next()).options.getRole('role')).toMatchObject({ id: year9, name: 'Year 9' });
    seat('Ann').type('/club role:@everyone');
    expect((await next()).options.getRole('role')).toMatchObject({ id: everyone, name: '@everyone' });
  });

  test('selects give everyone and everything that was chosen', async () => {
    const { seat, next } = await open();
    const ann = seat('Ann');
    const [ben, robot] = [
      seat('Ben', { nickname: 'Benji', roles: ['Year 9'] }),
      seat('Robot', { bot: true }),
    ].map((it) => it.member.user.id);
    const exchange = ann.type('/club');
    await (await next()).reply({ components });
    const [message] = exchange.messages;
    const pick = async (id: string, ...values: string[]) => {
      ann.use(message, id, values);
      return replyTo(await next(), { actions: { pick: ({ people, choices }) => ({ people, choices }) } }, {});
    };
    expect(await pick(PEOPLE, robot, ben)).toEqual({
      choices: [],
      people: [
        { id: robot, name: 'Robot', roleIds: [everyone], bot: true },
        { id: ben, name: 'Benji', roleIds: [everyone, year9], bot: false },
      ],
    });
    expect(await pick(PEOPLE)).toEqual({ choices: [], people: [] });
    expect(await pick(LETTERS, 'c', 'a')).toEqual({ choices: ['c', 'a'], people: [] });
    await expect(pick(PEOPLE, '1')).rejects.toThrow('not among the options');
  });
});
