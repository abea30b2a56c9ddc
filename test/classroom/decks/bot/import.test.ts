import { expect, test } from 'vitest';
import { sharedLab, withWords } from '../../../support/bot/playing.js';

const { user } = sharedLab({ env: withWords('age') });
const admin = () => user('Ann', { admin: true });
const file = (data: string) => ({ name: 'deck.txt', data });
const words = ({ text }) => text.replaceAll('*', '');
const WIDE = 'word,reading,meaning\n海,うみ,sea\n雨,あめ,rain';

test('the selects and the switch remake the deck, and a second press does no harm', async () => {
  const ann = admin();
  const added = await ann.type('/deck add name:Kanji', { file: file(WIDE) });
  expect(words(await ann.choose(added, 'Clues: reading'))).toContain('海: うみ');
  const stale = added.frozen();
  expect(words(await ann.press(added, 'First row is a card'))).toMatch(/3 cards[^]*word: reading/);
  await ann.press(stale, 'First row is a card');
  await ann.choose(stale, 'Terms: meaning');
  expect(words(await ann.type('/deck show Kanji'))).toMatch(/3 cards[^]*word: reading/);
  expect((await ann.press(added, 'Undo')).text).toContain('no deck “Kanji”');
});

test('terms: and clues: reach a form', async () => {
  const ann = admin();
  const form = await ann.type('/deck add name:a:b terms:meaning clues:2');
  expect(words(await ann.submit(form, { cards: WIDE }))).toMatch(/a:b\n2 cards[^]*sea: うみ/);
});

test('/settings words: offers the columns too, and numbers can be the clues', async () => {
  const ann = admin();
  const set = await ann.type('/settings', { words: file('1\tuno\n2\tdos') });
  expect(words(await ann.choose(set, 'Clues: column 1'))).toContain('uno: 1');
});
