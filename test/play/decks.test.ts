import { expect, test } from 'vitest';
import { draftDeck } from '../../src/jobs/decks.js';
import { caller, openPlay } from '../support/playing.js';
import { query } from '../support/stored.js';

const [TODAY, IN_TWO_DAYS] = ['2026-03-01T12:00Z', '2026-03-03T12:00Z'];
const cards = (content: string) => () => draftDeck({ content, language: undefined });

async function rows(url: string) {
  const count = async (table) => (await query(url, `SELECT 1 FROM "${table}"`)).length;
  return { decks: await count('Deck'), cards: await count('Card'), deals: await count('Deal') };
}

test('what was replaced or removed is kept for a day, and then swept', async () => {
  const { url, store, decks, hangman } = await openPlay();
  await decks.add(caller('Ann'), 'Kept', cards('old\nolder'));
  await hangman.start(caller('Ben'), { mode: 'solo' }, { deck: 'kept' });
  const { deck } = await decks.add(caller('Ann'), 'Kept', cards('new'));
  await decks.add(caller('Ann'), 'Gone', cards('lost'));
  await decks.remove(caller('Ann'), 'Gone');
  await store.decks.sweep(new Date(TODAY));
  expect(await rows(url)).toEqual({ decks: 4, cards: 4, deals: 1 });

  await expect(decks.undo(caller('Ann', IN_TWO_DAYS), deck.id)).rejects.toThrow('over a day old');
  await store.decks.sweep(new Date(IN_TWO_DAYS));
  expect(await rows(url)).toEqual({ decks: 1, cards: 1, deals: 0 });
  expect(await decks.like(caller('Ben'), '')).toMatchObject([{ name: 'Kept', size: 1 }]);
});

test('a deck whose cards were not all written is never seen, and is swept', async () => {
  const { url, store, decks } = await openPlay();
  const draft = await cards('cell\ngene')();
  const broken = {
    ...draft,
    cards: [...Array(1000).fill(draft.cards[0]), { term: null, clue: '', length: 1 }],
  };
  await expect(decks.add(caller('Ann'), 'Half', async () => broken)).rejects.toThrow();
  expect([await decks.like(caller('Ann'), ''), (await rows(url)).cards]).toEqual([[], 1000]);
  await store.decks.sweep(new Date(IN_TWO_DAYS));
  expect(await rows(url)).toEqual({ decks: 0, cards: 0, deals: 0 });
});

test('cards are stored as the text that they are', async () => {
  const { decks } = await openPlay();
  const list = [
    { term: 'null', clue: '007' },
    { term: "l'eau", clue: '["a\\b"] 🔴' },
  ];
  await decks.add(caller('Ann'), 'Odd', cards(list.map(({ term, clue }) => `${term}\t${clue}`).join('\n')));
  expect((await decks.page(caller('Ann'), 'Odd', 0)).cards).toEqual(list);
});

test('two managers who add one name at once leave one whole deck', async () => {
  const { decks } = await openPlay();
  await Promise.all(
    ['cell\ngene', 'lipid\nsugar'].map((text) => decks.add(caller('Ann'), 'Bio', cards(text))),
  );
  const page = await decks.page(caller('Ben'), 'bio', 0);
  expect(['cell,gene', 'lipid,sugar']).toContain(page.cards.map(({ term }) => term).join());
});

test('starting several times at once skips no card', async () => {
  const { decks, hangman } = await openPlay();
  const words = ['cell', 'gene', 'lipid', 'sugar', 'salt'];
  await decks.add(caller('Ann'), 'Bio', cards(words.join('\n')));
  const drawn = [];
  while (drawn.length < words.length) {
    const turns = await Promise.all(
      [1, 2, 3].map(() => hangman.start(caller('Ben'), { mode: 'solo' }, { deck: 'Bio' })),
    );
    drawn.push(turns[0].game.setup.word);
    await hangman.guess(caller('Ben'), drawn.at(-1), {});
  }
  expect(drawn.toSorted()).toEqual(words.toSorted());
});

test('a server’s decks go with its other data, and no other’s do', async () => {
  const { url, store, decks, hangman } = await openPlay();
  for (const serverId of ['1', '2'])
    await decks.add(caller('Ann', TODAY, { serverId }), 'Bio', cards('cell\ngene'));
  await hangman.start(caller('Ann', TODAY, { serverId: '1' }), { mode: 'channel' }, { deck: 'Bio' });
  expect((await store.departures.stays()).map(({ id }) => id).sort()).toEqual(['1', '2']);
  await store.departures.erase('1');
  expect(await rows(url)).toEqual({ decks: 1, cards: 2, deals: 0 });
});

test('a server has at most 50 decks, and can still replace one', async () => {
  const { decks } = await openPlay();
  const draft = await cards('cell')();
  const add = (name) => decks.add(caller('Ann'), name, async () => draft);
  for (let number = 1; number <= 50; number++) await add(`Unit ${number}`);
  await expect(add('Unit 51')).rejects.toThrow('at most 50 decks');
  expect((await add('unit 50')).replaced.name).toBe('Unit 50');
});

test('a set has different words, as many as were asked for or as the deck has', async () => {
  const { decks, hangman } = await openPlay();
  await decks.add(caller('Ann'), 'Bio', cards('cell\ta unit\nCell\ta battery\ngene\tit codes\nlipid\tfat'));
  const words = async (...args) =>
    (await hangman.drawSet(caller('Ann'), ...args)).map(({ word }) => word).sort();
  expect(await words(5, 'bio')).toEqual(['cell', 'gene', 'lipid']);
  expect(new Set(await words(2, 'bio')).size).toBe(2);
  expect(await words(3)).toEqual(['age']);
});
