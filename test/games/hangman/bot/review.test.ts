import { expect, test } from 'vitest';
import { builtInList } from '../../../../src/games/hangman/read/built-in.js';
import { confirm, sharedLab, spell } from '../../../support/bot/playing.js';

const { user, games, secret, lab } = sharedLab();

test.each(['en', 'de', 'uk'])('a review counts the %s words that fitted, in private', async (language) => {
  const ann = user('Ann', { admin: true });
  await ann.type(`/settings language:${language}`);
  await ann.type('/hangman');
  const word = await secret(ann);
  const final = await spell(ann, [word[0], word]);
  // The list is the word's own, whatever the server has chosen since.
  await ann.type('/settings language:fr');
  const review = await ann.press(final, /^(Review|Analyse|Розбір)$/);
  const alike = builtInList(language).words.filter((it) => it.length === word.length && !/[ '-]/.test(it));
  const fits = alike.filter((it) =>
    [...it].every((letter, at) => (letter === word[0]) === (word[at] === word[0])),
  );
  const counts = review.text.replace(/(?<=\d)[,.\s](?=\d{3})/g, '').match(/\d+ → \d+/g);
  expect([review.private, counts]).toEqual([
    true,
    [`${alike.length} → ${fits.length}`, `${fits.length} → 1`],
  ]);
});

test('an open game, somebody else’s and a hosted word have no review', async () => {
  const [ann, ben] = [user('Ann'), user('Ben')];
  await ann.type('/hangman');
  const board = await spell(ann, 'e');
  const id = `1:hangman:review:${(await games(ann))[0].id}`;
  expect((await ann.pressId(board, id)).text).toContain('only when it is over');
  await confirm(ann, board, 'Give up');
  expect((await ben.press(board, 'Review')).text).toContain('somebody else’s');
  await ann.submit(await ann.type('/hangman mode:host'), { word: 'cell' });
  expect((await ben.type('/hangman mode:channel guess:cell')).buttons).not.toContain('Review');
});

test('a challenge’s word is not reviewed', async () => {
  const ben = user('Ben');
  const card = await user('Ann', { admin: true }).type('/challenge start game:hangman rounds:2');
  await ben.press(card, 'Play');
  const next = await confirm(ben, await spell(ben, 'e'), 'Give up');
  const { id } = (await games(ben)).find(({ outcome }) => outcome === 'lost');
  expect((await ben.pressId(next, `1:hangman:review:${id}`)).text).toMatch(/^Others may still be playing/);
});

test('a daily is reviewed only once its date has passed', async () => {
  const ann = user('Ann');
  await ann.type('/hangman mode:daily');
  const final = await spell(ann, [await secret(ann, 'daily')]);
  expect((await ann.press(final, 'Review')).text).toMatch(/^Others may still be playing/);
  await lab().skip(24 * 3_600_000);
  expect((await ann.press(final, 'Review')).text).toContain('→ 1 word');
});
