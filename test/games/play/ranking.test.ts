import { expect, test } from 'vitest';
import { mastermind } from '../../../src/games/mastermind/rules/game.js';
import { seeded } from '../../support/random.js';
import { caller, openPlay } from '../../support/playing.js';

test('the database’s ranking equals one counted plainly from the games that were played', async () => {
  const play = await openPlay();
  const random = seeded('ranking');
  const wins = new Map<string, number[]>();
  for (let game = 0; game < 80; game++) {
    const name = `p${random(25)}`;
    const [mode, serverId] = [random(6) ? 'solo' : 'practice', random(6) ? 'school' : 'other'];
    const player = () => caller(name, undefined, { serverId });
    const { secret } = (await play.mastermind.start(player(), { mode })).game.setup;
    const misses = random(3);
    for (let miss = 0; miss < misses; miss++)
      await play.mastermind.guess(player(), secret === 'RRRR' ? 'GGGG' : 'RRRR');
    const won = random(5) > 0;
    await (won ? play.mastermind.guess(player(), secret) : play.mastermind.giveUp(player(), {}));
    if (won && mode === 'solo' && serverId === 'school')
      wins.set(name, [...(wins.get(name) ?? []), misses + 1]);
  }

  const merit = (turns: number[]) =>
    100 * turns.length - turns.reduce((sum, each) => sum + each) / turns.length;
  const rankOf = (turns: number[]) =>
    1 + [...wins.values()].filter((other) => merit(other) > merit(turns)).length;
  const page = (name: string, number: number) =>
    play.leaderboards.page(caller(name), { kind: mastermind, by: 'wins', period: 'all' }, number, 7);
  const rows = [];
  for (let number = 0; number < wins.size / 7; number++) rows.push(...(await page('nobody', number)).rows);

  expect(rows.map(({ name, rank, value }) => [name, rank, value]).sort()).toEqual(
    [...wins].map(([name, turns]) => [name, rankOf(turns), turns.length]).sort(),
  );
  expect(rows.map(({ rank }) => rank)).toEqual(
    [...wins.values()].map(rankOf).sort((one, other) => one - other),
  );
  expect((await page(rows.at(-1).name, 0)).own).toEqual(rows.at(-1));
  expect((await page('nobody', 99)).rows.at(-1)).toEqual(rows.at(-1));
});

test('a player goes by their latest name, which stays text in a query', async () => {
  const play = await openPlay();
  const name = `'); DROP TABLE "Game"; -- 🧬`;
  for (const player of [
    caller('Ann', '2026-03-01T12:00Z'),
    caller(name, '2026-03-02T12:00Z', { userId: 'ann' }),
  ]) {
    const { secret } = (await play.mastermind.start(player, { mode: 'solo' })).game.setup;
    await play.mastermind.guess({ ...player, requestId: 'guess' + player.at }, secret);
  }
  const { rows } = await play.leaderboards.page(caller('Ben'), {
    kind: mastermind,
    by: 'wins',
    period: 'all',
  });
  expect(rows).toMatchObject([{ name, value: 2 }]);
});
