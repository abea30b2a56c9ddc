import { type ChatInputCommandInteraction, PermissionFlagsBits as Can } from 'discord.js';
import { expect, onTestFinished, test, vi } from 'vitest';
import { mayPost, mindThreads } from '../../../src/discord/permissions.js';
import type { Seat } from '../../../src/playground/standin/seat.js';
import type { Standin } from '../../../src/playground/standin/standin.js';
import { connect, shown, standin } from './connect.js';

/** Posts a message in someone's channel or, given an id, edits one there. */
async function write(discord: Standin, { member }: Seat, body: object = {}, id?: string) {
  const response = await fetch(
    `${discord.apiUrl}/v10/channels/${member.channel.id}/messages${id ? `/${id}` : ''}`,
    {
      method: id ? 'PATCH' : 'POST',
      headers: { authorization: `Bot ${discord.token}` },
      body: JSON.stringify({ embeds: [{ title: 'News' }], ...body }),
    },
  );
  return {
    status: response.status,
    headers: Object.fromEntries(response.headers),
    ...(await response.json()),
  };
}

test('an enforced nonce gives the first message again, for a few minutes', async () => {
  const discord = await standin();
  const post = (enforce_nonce = true) => write(discord, discord.seat('Ann'), { nonce: 'one', enforce_nonce });
  const { id } = await post();
  expect((await post()).id).toBe(id);
  expect((await post(false)).id).not.toBe(id);
  const clock = vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 10 * 60_000);
  onTestFinished(() => clock.mockRestore());
  expect((await post()).id).not.toBe(id);
  expect(await write(discord, discord.seat('Ann'), { nonce: 'n'.repeat(26) })).toMatchObject({ code: 50035 });
});

test.for([
  [Can.ViewChannel | Can.SendMessages | Can.EmbedLinks, false, undefined],
  [Can.ViewChannel | Can.SendMessages | Can.EmbedLinks, true, 50013],
  [Can.ViewChannel | Can.SendMessagesInThreads | Can.EmbedLinks, true, undefined],
  [Can.ViewChannel | Can.SendMessagesInThreads | Can.EmbedLinks, false, 50013],
  [Can.ViewChannel | Can.SendMessages, false, 50013],
  [Can.SendMessages | Can.EmbedLinks, false, 50001],
] as const)(
  'with permissions %s, in a thread %s, a post meets %s, as the interaction foretells',
  async ([permissions, thread, code]) => {
    const { discord, client, receive } = await connect();
    mindThreads(client);
    const ann = discord.seat('Ann', { channel: 'revision', thread });
    discord.channels.permit(ann.member.channel.id, permissions);
    expect((await write(discord, ann)).code).toBe(code);
    expect(mayPost((await receive(ann.type('/ping'))).interaction)).toBe(code === undefined);
  },
);

test('the bot cannot post in a server that wants replies only, one that it has left, or a deleted channel', async () => {
  const discord = await standin();
  const [old, left, deleted] = [{ repliesOnly: true }, {}, {}].map((where, index) =>
    discord.seat('Ann', { server: `School ${index}`, ...where }),
  );
  discord.servers.remove(left.member.server!.id);
  discord.channels.remove(deleted.member.channel.id);
  const answers = await Promise.all([old, left, deleted].map((seat) => write(discord, seat)));
  expect(answers.map(({ code }) => code)).toEqual([50001, 50001, 10003]);
});

test.for([false, true])(
  'a reply can be edited through its own channel, unless it is private: %s',
  async (hidden) => {
    const { discord, ann, receive } = await connect();
    const { exchange, interaction } = await receive<ChatInputCommandInteraction>(ann.type('/ping'));
    await interaction.reply({ content: 'before', flags: hidden ? 64 : undefined });
    const [{ id }] = exchange.messages;
    const elsewhere = discord.seat('Ann', { channel: 'other' });
    expect(await write(discord, elsewhere, {}, id)).toMatchObject({ code: 10008 });
    await write(discord, ann, { content: 'after' }, id);
    expect(shown(exchange).content).toBe(hidden ? 'before' : 'after');
  },
);

test('a channel takes five posts at once, and says so in its headers', async () => {
  const discord = await standin();
  const ann = discord.seat('Ann');
  const answers = await Promise.all(Array.from({ length: 6 }, () => write(discord, ann)));
  expect(
    answers
      .map(({ headers }) => headers['x-ratelimit-remaining'])
      .sort()
      .join(''),
  ).toBe('001234');
  expect(answers.filter(({ status }) => status === 429)).toMatchObject([{ global: false }]);
  expect((await write(discord, discord.seat('Ann', { channel: 'other' }))).status).toBe(200);
});

test('all channels together take fifty requests in a second', async () => {
  const discord = await standin();
  const clock = vi.spyOn(performance, 'now').mockReturnValue(performance.now());
  onTestFinished(() => clock.mockRestore());
  const post = (channel: number) => write(discord, discord.seat('Ann', { channel: String(channel) }));
  for (let channel = 0; channel < 50; channel++) expect((await post(channel)).status).toBe(200);
  expect(await post(50)).toMatchObject({
    status: 429,
    global: true,
    headers: { 'x-ratelimit-global': 'true' },
  });
});
