import { expect, test } from 'vitest';
import { reach, sharedLab, spell, tableRows, touch, withWords, wordOn } from '../../support/bot/playing.js';

const { user, games, requests } = sharedLab({ env: withWords('age') });

const host = async (person, word: string) => person.submit(await person.type('/hangman mode:host'), { word });

test('anyone guesses in a channel round, and the board credits who found what', async () => {
  const [ann, ben, cleo] = ['Ann', 'Ben', 'Cleo'].map((name) => user(name));
  await touch(ben, await ann.type('/hangman mode:channel'), 'a');
  const board = await spell(cleo, 'g');
  await touch(ben, board, 'e');
  expect(board.text).toContain('Congratulations, you won!');
  expect(board.text).toMatch(/Ben\W+ found A, E/);
  expect(board.text).toMatch(/Cleo\W+ found G/);
  expect(board.text).toContain('Unranked');
  expect(tableRows(await ann.type('/leaderboard by:wins'))).toEqual([]);
});

test('a channel has one round, and another channel has its own', async () => {
  const ann = user('Ann');
  await Promise.all(
    [ann, user('Ben'), user('Cleo', { channel: 'games' })].map((it) => it.type('/hangman mode:channel')),
  );
  expect((await user('Dee').type('/hangman mode:host')).text).toContain('already open');
  expect(await games(ann)).toHaveLength(2);
});

test('twenty people press letters at once: every guess counts, and one of them wins', async () => {
  const letters = [...'abcdefghijklmnopqrst'];
  const ann = user('Ann');
  const screen = (await host(ann, letters.join(''))).frozen();
  const presses = letters.map((letter) => touch(user(`Player ${letter}`), screen, letter));
  const first = requests().length;
  await Promise.all(presses);
  const [round] = await games(ann);
  expect(round.log.flatMap(({ move }) => move?.guess ?? []).sort()).toEqual(letters);
  expect(round.outcome).toBe('won');
  expect(
    requests()
      .slice(first)
      .filter(({ body }) => JSON.stringify(body).includes('you won')),
  ).toHaveLength(1);
});

test('of twenty people who solve at once, one is the winner', async () => {
  const ann = user('Ann');
  const board = await ann.type('/hangman mode:channel');
  const players = Array.from({ length: 20 }, (_, index) => user(`Player ${index}`));
  const forms = await Promise.all(players.map((player) => reach(player, board, 'Solve')));
  const ends = await Promise.all(
    players.map((player, index) => player.submit(forms[index], { word: 'age' })),
  );
  expect(await games(ann)).toMatchObject([{ outcome: 'won', turns: 1 }]);
  expect(ends.flatMap((end) => (end.private ? [] : end.text.match(/found the word/g)))).toHaveLength(1);
});

test('a host types the word in a form and cannot guess, and nobody is sent it', async () => {
  const [ann, ben] = [user('Ann'), user('Ben')];
  const first = requests().length;
  const board = await host(ann, 'Mitochondrion');
  for (const reply of [
    await touch(ann, board, 'm'),
    await reach(ann, board, 'Solve'),
    await reach(ann, board, /Hint/),
    await spell(ann, 'm'),
  ]) {
    expect([reply.private, reply.text]).toEqual([true, expect.stringContaining('You chose this word')]);
  }
  await touch(ben, board, 'o');
  expect(JSON.stringify(requests().slice(first))).not.toMatch(/mitochondrion/i);
  expect((await spell(ben, ['mitochondrion'])).text).toContain('you won');
});

test.each([
  ['bastards', 'not suitable for a classroom'],
  ['2026', 'no letter to guess'],
  ['a'.repeat(31), 'over 30 letters'],
])('the hosted word %s is refused privately', async (word, cause) => {
  const ann = user('Ann');
  const reply = await host(ann, word);
  expect([reply.private, reply.text]).toEqual([true, expect.stringContaining(cause)]);
  expect(await games(ann)).toEqual([]);
});

test('a wrong word or phrase that fails the filter costs a guess and is not shown', async () => {
  await host(user('Ann'), 'proteins');
  const ben = user('Ben');
  for (const guess of ['bastards', 'a bastard']) expect((await spell(ben, [guess])).private).toBe(true);
  const { text } = await spell(user('Cleo'), ['classics']);
  expect(text).toContain('CLASSICS');
  expect(text).not.toMatch(/bastard/i);
  expect(text).toContain('3 guesses left');
});

test('its starter or a moderator can end a round at once, and others are told how long to wait', async () => {
  const [ann, ben, mod] = [user('Ann'), user('Ben'), user('Mod', { moderator: true })];
  for (const ender of [ann, mod]) {
    const board = await ann.type('/hangman mode:channel');
    expect((await reach(ben, board, 'End round')).text).toContain('10 more minutes');
    expect((await reach(ender, board, 'End round')).text).toContain('The word was: age');
  }
});

test('a typed guess goes to the game in which the player last did something', async () => {
  const [ann, ben] = [user('Ann'), user('Ben')];
  await ann.type('/hangman');
  await ben.type('/hangman mode:channel');
  expect((await ann.press(await spell(ann, 'a'), 'Channel round')).text).toContain('Channel round');
  await ann.type('/hangman mode:solo');
  expect((await spell(ann, 'e')).text).not.toContain('Channel round');
  expect(wordOn(await ann.type('/hangman guess:g mode:channel'))).toBe('AG_');
});

test('names stay text: no Markdown in them takes effect, and nobody is pinged', async () => {
  const board = await user('Host', { nickname: '@everyone' }).type('/hangman mode:channel');
  await touch(user('Ann', { nickname: '__ann__' }), board, 'a');
  await touch(user('Ben', { nickname: '@everyone <@1>' }), board, 'e');
  expect(board.text).toContain('\\_\\_ann\\_\\_');
  expect(board.embeds[0].description).not.toMatch(/@everyone|(?<!\\)<@/);
});

test.each([
  ['/hangman mode:channel private:true', {}, 'cannot be private'],
  ['/hangman mode:channel', { server: null }, 'played in a server'],
  ['/hangman mode:host', { server: null }, 'played in a server'],
  ['/hangman mode:host length:5', {}, 'A host chooses the word'],
])('%s is refused where it makes no sense', async (line, where, cause) => {
  expect((await user('Ann', where).type(line)).text).toContain(cause);
});
