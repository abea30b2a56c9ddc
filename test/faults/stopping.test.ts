import { expect, test } from 'vitest';
import { startProcessLab } from '../support/bot/lab.js';
import { labWith } from '../support/bot/workers.js';

const LIMIT_MS = 20_000;
const file = (bytes: number) => ({ file: { name: 'a.txt', data: Buffer.alloc(bytes, '1,-3,2\n') } });

async function stopsInTime(lab) {
  const start = performance.now();
  expect(await lab.stop()).toBe(0);
  expect(performance.now() - start).toBeLessThan(LIMIT_MS);
}

test('an idle bot stops without a warning', async () => {
  const lab = await startProcessLab();
  await stopsInTime(lab);
  expect(lab.bot.log.filter(({ level }) => level !== 'info')).toEqual([]);
});

test('at SIGTERM with a full queue, those waiting are told at once, the rest in time, and the bot exits', async () => {
  const { lab } = await labWith('waits');
  const send = async (name: string, bytes: number) => {
    const person = lab.user(name);
    const exchange = person.seat.type('/quadratic', file(bytes));
    await exchange.until(() => exchange.state !== 'waiting');
    return { reply: person.answerTo(exchange), exchange };
  };
  const running = await send('Ann', 700_000);
  const waiting = await Promise.all([...'BCDEFGHIJK'].map((name) => send(name, 700_000)));
  const small = await Promise.all([...'LMN'].map((name) => send(name, 7)));

  const stopped = stopsInTime(lab);
  for (const { reply } of waiting) expect((await reply).text).toContain('I am restarting');
  expect([...running.exchange.messages].flatMap(({ contents }) => contents.embeds)).toEqual([]);
  for (const { reply } of [running, ...small]) expect((await reply).text).toContain('I am restarting');
  await stopped;
});

test('at SIGTERM with Discord hung, the bot exits', async () => {
  const lab = await startProcessLab();
  lab.discord.api.fail({ status: 'hangs', times: Infinity });
  lab.user('Ann').seat.type('/mastermind start');
  await expect.poll(() => lab.requests.at(-1).path, { timeout: 10_000 }).toMatch(/callback$/);
  lab.discord.gateway.hang();
  await stopsInTime(lab);
});
