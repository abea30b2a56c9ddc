import { describe, expect, test } from 'vitest';
import { overview, sharedLab, spell, tableRows, withWords } from '../../support/bot/playing.js';

const { user, secret, crack } = sharedLab({ env: withWords('age') });

async function score(player, letters = 'age') {
  await player.type('/hangman');
  await player.press(await spell(player, letters), 'Save score');
}

describe('/leaderboard', () => {
  test('bare, it shows both games and the caller’s own rank', async () => {
    const [ann, ben] = [user('Ann'), user('Ben')];
    await Promise.all([score(ann), score(ben, 'xage')]);
    await crack(ben, 3);
    const board = await overview(ben);
    expect(board.text).toMatch(/Score +Name/);
    expect(tableRows(board)).toEqual(['1 18 Ann', '2 15 Ben', '1 1 3.00 Ben']);
    expect(board.text).toMatch(/Ben is number \W*2\W* of 2/);
  });

  test('Mastermind goes by wins, then by fewest guesses, and equals share a rank', async () => {
    const games = { Ann: [4, 3], Ben: [2], Cleo: [2], Dee: [3], Eve: [1] };
    for (const [name, turns] of Object.entries(games))
      for (const each of turns) await crack(user(name), each);
    const rows = tableRows(await user('Ann').type('/leaderboard game:mastermind period:week'));
    expect(rows.sort()).toEqual([
      '1 2 3.50 Ann',
      '2 1 1.00 Eve',
      '3 1 2.00 Ben',
      '3 1 2.00 Cleo',
      '5 1 3.00 Dee',
    ]);
  });

  test('hints, practice, other levels and other servers do not reach it', async () => {
    const ann = user('Ann');
    for (const options of ['mode:practice', 'level:easy', 'level:hard']) await crack(ann, 1, options);
    await ann.type('/mastermind start');
    await ann.type('/mastermind hint');
    expect((await ann.type(`/mastermind guess ${await secret(ann)}`)).text).toContain('You win!');
    await ann.type('/hangman length:3');
    await spell(ann, 'age');
    await crack(user('Ben', { server: 'Elsewhere' }));
    await crack(user('Ann', { server: null }));
    expect(tableRows(await ann.type('/leaderboard by:wins'))).toEqual([]);
  });

  test('a long board of awkward names comes in pages that fit', async () => {
    const players = Array.from({ length: 23 }, (_, n) =>
      user(`P${n}`, { nickname: `${n}\`\`\`@everyone${'_*'.repeat(9)}` }),
    );
    for (const player of players) await score(player);
    const reader = user('Ann');
    const board = await overview(reader);
    expect(tableRows(board)).toHaveLength(5);
    const rows = tableRows(await reader.choose(board, 'hangman-score-all'));
    expect(board.buttons).toEqual(['Next']);
    while (board.buttons.includes('Next')) rows.push(...tableRows(await reader.press(board, 'Next')));
    expect(board.text).toContain('Page 3 of 3');
    expect(new Set(rows).size).toBe(23);
  });

  test.each([
    ['game:mastermind by:score', 'cannot be ranked by score'],
    ['by:streak period:week', 'only when you rank by wins'],
  ])('%s is explained', async (options, cause) => {
    const reply = await user('Ann').type(`/leaderboard ${options}`);
    expect([reply.private, reply.text]).toEqual([true, expect.stringContaining(cause)]);
  });
});

describe('/stats', () => {
  test('it counts games, wins, streaks and the best score, and charts the guesses needed', async () => {
    const ann = user('Ann');
    await crack(ann, 2, 'mode:daily');
    await crack(ann, 4);
    await score(ann);
    await ann.type('/hangman');
    await spell(ann, 'iou');
    const stats = await user('Ben').type('/stats user:Ann');
    const text = stats.text.replaceAll('*', '');
    expect(text).toMatch(/Hangman\nPlayed 2, won 1[^]*Best score 18/);
    expect(text).toMatch(/Mastermind\nPlayed 2, won 2[^]*streak 1, best 1/);
    expect(stats.pictures[0].data.subarray(1, 4).toString()).toBe('PNG');
    expect(stats.pictures[0].description).toContain('Mastermind: 1 win in 2, 1 win in 4.');
  });

  test('a newcomer is told how to begin', async () => {
    const stats = await user('Ann').type('/stats');
    expect(stats.text).toContain('/mastermind start');
    expect(stats.pictures).toEqual([]);
  });
});

test('/help names every other command', async () => {
  const ann = user('Ann', { admin: true });
  const { text } = await ann.type('/help');
  const names = new Set(ann.commands.map((command) => command.split(' ')[0]));
  names.delete('/help');
  expect(names.size).toBeGreaterThan(10);
  for (const name of names) expect(text).toContain(`\`${name}`);
});
