import { expect, test } from 'vitest';
import { confirm, sharedLab, spell, touch, withWords, wordOn } from '../../../support/bot/playing.js';

const { user, games } = sharedLab({ env: withWords('age') });

test('a repeat in a round names whoever guessed it first, and the end has no score', async () => {
  const [ann, ben] = [user('Ann'), user('Ben')];
  const board = await ann.type('/hangman mode:channel');
  const screen = board.frozen();
  await touch(ann, board, 'a');
  for (const { text } of [await touch(ben, screen, 'a'), await ben.type('/hangman guess:a mode:channel')]) {
    expect(text).toContain('**Ann** has already guessed **A**');
    expect(text).not.toMatch(/you/i);
  }
  const { text } = await spell(ben, ['age']);
  expect(text).toContain('Congratulations, you won!');
  expect(text).not.toMatch(/score/i);
});

test('a host’s word waits in a private button if a round began while their form was open', async () => {
  const [ann, ben] = [user('Ann'), user('Ben')];
  const form = await ann.type('/hangman mode:host');
  const round = await ben.type('/hangman mode:channel');
  const kept = await ann.submit(form, { word: 'Golgi body' });
  expect([kept.private, kept.text]).toEqual([true, expect.stringContaining('“Golgi body” was not used')]);
  expect((await ann.press(kept, 'Host this word')).private).toBe(true);
  await touch(ben, round, 'a');
  await confirm(ben, round, 'End round');
  const hosted = await ann.press(kept, 'Host this word');
  expect([hosted.private, wordOn(hosted)]).toEqual([false, '_____ ____']);
});

test('of two hosts who send their forms at once, one hosts and the other keeps their word', async () => {
  const hosts = [user('Ann'), user('Ben')];
  const forms = await Promise.all(hosts.map((host) => host.type('/hangman mode:host')));
  const replies = await Promise.all(
    hosts.map((host, at) => host.submit(forms[at], { word: ['cell', 'atom'][at] })),
  );
  expect(replies.filter((reply) => reply.private).map(({ buttons }) => buttons)).toEqual([
    ['Host this word'],
  ]);
  expect(await games(hosts[0])).toHaveLength(1);
});

test.each([
  ['H2O', '_2_'],
  ['H2O2', '_2_2'],
  ['Moby Dick', '____ ____'],
  ['Moby-Dick', '____-____'],
])('“%s” can be hosted, and solved in public', async (word, blanks) => {
  const ann = user('Ann');
  expect(wordOn(await ann.submit(await ann.type('/hangman mode:host'), { word }))).toBe(blanks);
  const final = await user('Ben').type(`/hangman mode:channel guess:${word}`);
  expect([final.private, final.text]).toEqual([false, expect.stringContaining(`The word was: ${word}`)]);
});
