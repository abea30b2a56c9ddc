import type { ChatInputCommandInteraction } from 'discord.js';
import { expect, test } from 'vitest';
import { connect, shown, standin } from './connect.js';

test.for([429, 500] as const)(
  'the chosen requests are answered %i, and discord.js tries again',
  async (status) => {
    const { discord, ann, receive } = await connect();
    const statuses: unknown[] = [];
    discord.on('request', ({ method, refusal }) => statuses.push([method, refusal?.status]));
    discord.api.fail({ status, matching: /^PATCH/, times: 2 });
    const { exchange, interaction } = await receive<ChatInputCommandInteraction>(ann.type('/ping'));
    await interaction.deferReply();
    await interaction.editReply('through');
    expect(statuses).toEqual([
      ['POST', undefined],
      ['PATCH', status],
      ['PATCH', status],
      ['PATCH', undefined],
    ]);
    expect(shown(exchange).content).toBe('through');
  },
);

test('a token can be killed early, before or after the first response', async () => {
  const { ann, receive } = await connect();
  const before = await receive<ChatInputCommandInteraction>(ann.type('/ping'));
  before.exchange.expire();
  await expect(before.interaction.reply('a')).rejects.toMatchObject({ code: 10062 });
  const after = await receive<ChatInputCommandInteraction>(ann.type('/ping'));
  await after.interaction.deferReply();
  after.exchange.expire();
  await expect(after.interaction.editReply('a')).rejects.toMatchObject({ code: 50027 });
});

test('a download can fail, redirect, be cut off or stall', async () => {
  const { media } = await standin();
  const url = (fault: 'fail' | 'redirect' | 'cut' | 'stall') =>
    media.host({ name: 'a.txt', data: Buffer.from('contents'), fault }).attachment.url;
  const text = async (address: string, init = {}) => (await fetch(address, init)).text();

  expect((await fetch(url('fail'))).status).toBe(404);
  expect((await fetch(url('redirect'), { redirect: 'manual' })).status).toBe(302);
  expect(await text(url('redirect'))).toBe('contents');
  await expect(text(url('cut'))).rejects.toThrow('terminated');
  await expect(text(url('stall'), { signal: AbortSignal.timeout(300) })).rejects.toThrow(/abort/);
});

test.for([503, 'reset'] as const)('a request can take effect although it gets %s', async (status) => {
  const { discord, ann, receive } = await connect();
  discord.api.fail({ status, acted: true });
  const { exchange, interaction } = await receive<ChatInputCommandInteraction>(ann.type('/ping'));
  await expect(interaction.deferReply()).rejects.toThrow();
  expect(exchange.state).toBe('deferred');
});

test('latency delays the event, the request and the response', async () => {
  const { discord, ann, receive } = await connect();
  discord.network.latencyMs = 100;
  const start = performance.now();
  const { exchange, interaction } = await receive<ChatInputCommandInteraction>(ann.type('/ping'));
  const heard = performance.now();
  const [answered, confirmed] = await Promise.all(
    [exchange.answered(), interaction.reply('a')].map((step) => step.then(() => performance.now())),
  );
  expect(Math.min(heard - start, answered - heard, confirmed - answered)).toBeGreaterThan(80);
});

test('requests share a slow uplink', async () => {
  const { discord, ann, receive } = await connect();
  discord.network.uplinkBitsPerSecond = 8e6;
  const both = [await receive(ann.type('/ping')), await receive(ann.type('/ping'))];
  const start = performance.now();
  await Promise.all(both.map(({ interaction }) => interaction.reply({ files: [Buffer.alloc(150_000)] })));
  expect(performance.now() - start).toBeGreaterThan(290);
});
