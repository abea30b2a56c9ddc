import { on, once } from 'node:events';
import { expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { startPlayground } from '../../../src/playground/playground.js';
import { InProcessBot } from '../../support/bot/running-bot.js';
import { skipTime } from '../../support/bot/time.js';
import { freshDatabase } from '../../support/database.js';
import { dueKeys } from '../../support/stored.js';

const start = (DATABASE_URL: string) =>
  startPlayground({
    port: 0,
    examples: [],
    connect: ({ token, apiUrl }) =>
      new InProcessBot({ DISCORD_TOKEN: token, DISCORD_API_URL: apiUrl, DATABASE_URL }).ready(),
  });

/** Opens a tab, in which each action gives the next news of some kind. */
async function visit(url: string) {
  const socket = new WebSocket(url);
  await once(socket, 'open');
  return async (action: object, kind: string) => {
    socket.send(JSON.stringify({ ticket: 1, action }));
    for await (const [frame] of on(socket, 'message')) {
      const news = JSON.parse(frame);
      if (news.kind === kind) return news[kind];
    }
  };
}

test('a podium that fell due while the playground was stopped is there when a tab is next opened', async () => {
  const database = await freshDatabase();
  const first = await start(database);
  const act = await visit(first.url);
  const card = await act({ kind: 'type', line: '/challenge start game:mastermind', files: {} }, 'post');
  await act(
    { kind: 'use', post: card.id, customId: card.rows[0].components[0].custom_id, values: [] },
    'post',
  );
  await first.stop();

  skipTime(3_600_000);
  const second = await start(database);
  onTestFinished(async () => void (await second.stop()));
  await vi.waitFor(async () => expect(await dueKeys(database, Date.now())).toEqual([]), 30_000);
  const { posts } = await (await visit(second.url))({ kind: 'sit', name: 'Ben', place: 'channel' }, 'scene');
  expect(posts.map(({ embeds }) => embeds[0].description)).toEqual([expect.stringContaining('Ann')]);
});
