import { expect, test } from 'vitest';
import { puzzlesIn } from '../support/bot/challenges.js';
import { startProcessLab } from '../support/bot/lab.js';
import { tableRows } from '../support/bot/playing.js';

const MINUTE = 60_000;
const STARTS = { race: 'minutes:5', duel: 'minutes:5 opponent:Ben', homework: 'due:today' };

/** One challenge of each form, each in a channel of its own, in which Ben is ahead of Ann. */
async function inPlay() {
  const lab = await startProcessLab();
  const { play } = puzzlesIn(() => lab.databaseUrl);
  const channels = [];
  for (const [channel, options] of Object.entries(STARTS)) {
    const [ann, ben] = ['Ann', 'Ben'].map((name) => lab.user(name, { channel, admin: name === 'Ann' }));
    const card = await ann.type(`/challenge start game:mastermind rounds:2 ${options}`);
    await play(ann, card, 'n');
    await play(ben, card, 'y');
    channels.push({ ann, ben, card });
  }

  async function endedOnce() {
    for (const { ann } of channels) await lab.posts(ann);
    await lab.settled();
    for (const { ann, ben, card } of channels) {
      const posts = await lab.posts(ann);
      expect(posts.map(({ text }) => text)).toEqual([expect.stringMatching(/🥇 \W*Ben|homework is closed/)]);
      expect(card.buttons).not.toContain('Play');
      expect((await ben.press(posts[0], /Answers|Marks/)).text).toContain('1 of 2');
    }
    expect(tableRows(await lab.user('Cleo').type('/leaderboard game:challenge'))).toEqual(['1 2 Ben']);
  }
  return { lab, endedOnce, passDeadlines: () => lab.skip(24 * 60 * MINUTE + MINUTE) };
}

test('challenges end once when the bot is killed before their deadline, and again after it', async () => {
  const { lab, endedOnce, passDeadlines } = await inPlay();
  await lab.kill();
  await lab.start();
  await passDeadlines();
  await endedOnce();
  await lab.kill();
  await lab.start();
  await endedOnce();
});

test('challenges end once when the bot is killed as it posts their results', async () => {
  const { lab, endedOnce, passDeadlines } = await inPlay();
  const killed = new Promise((resolve) =>
    lab.discord.channels.on('message', (message) => message.asker ?? resolve(lab.bots[0].kill())),
  );
  await passDeadlines();
  await killed;
  await lab.start();
  await endedOnce();
});

test('challenges end late, and once, when two processes start after their deadline', async () => {
  const { lab, endedOnce, passDeadlines } = await inPlay();
  await lab.kill();
  await passDeadlines();
  await Promise.all([lab.start(), lab.start()]);
  await endedOnce();
});

test('40 players in a race are all answered, and its card is redrawn only every few seconds', async () => {
  const lab = await startProcessLab();
  const { secret } = puzzlesIn(() => lab.databaseUrl);
  const card = await lab.user('Ann').type('/challenge start game:mastermind rounds:1');
  const players = Array.from({ length: 40 }, (_, index) => lab.user(`Player ${index}`));
  const began = Date.now();
  await Promise.all(players.map((player) => player.press(card, 'Play')));
  const code = await secret(players[0]);
  const boards = await Promise.all(players.map((player) => player.type(`/mastermind guess ${code}`)));
  expect(boards.filter(({ text }) => !text.includes('1 of 1** solved'))).toEqual([]);
  await card.shows(/1 1 +1 [^]*30 more players/);
  const edits = lab.requests.filter(
    ({ method, path }) => method === 'PATCH' && path.endsWith(card.message.id),
  );
  expect(edits[0].route).toMatch(/^\/webhooks/);
  expect(edits.length).toBeLessThanOrEqual(1 + (Date.now() - began) / 3000);
});
