import { expect, test } from 'vitest';
import { QUOTA } from '../../../../src/classroom/decks/rules/owners.js';
import { draftDeck, reviseDeck } from '../../../../src/classroom/decks/job.js';
import { caller, openPlay } from '../../../support/playing.js';
import { query } from '../../../support/stored.js';
import { workbook } from '../../../support/workbooks.js';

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
  expect((await store.departures.servers()).map(({ id }) => id).sort()).toEqual(['1', '2']);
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

test('Undo and a crowd of managers cannot pass the limit on decks', async () => {
  const { decks } = await openPlay();
  const draft = await cards('cell')();
  const add = (name) => decks.add(caller('Ann'), name, async () => draft);
  const names = (start) => Array.from({ length: 50 }, (_, at) => `${start} ${at}`);
  for (const name of names('Old')) await add(name);
  const removals = await Promise.all(names('Old').map((name) => decks.remove(caller('Ann'), name)));
  const added = await Promise.allSettled([...names('New'), ...names('Newer')].map(add));
  expect(added.filter(({ status }) => status === 'fulfilled')).toHaveLength(50);
  for (const { id } of removals)
    await expect(decks.undo(caller('Ann'), id)).rejects.toThrow('at most 50 decks');
  const standing = await decks.like(caller('Ann'), '');
  expect(standing).toHaveLength(50);

  await decks.remove(caller('Ann'), standing[0].name);
  expect((await decks.undo(caller('Ann'), removals[0].id)).deck.name).toBe('Old 0');
});

test('the quota counts the decks that stand, and what is kept for Undo is bounded too', async () => {
  const { url, decks } = await openPlay();
  /** Adds a deck, and then makes it count for two fifths of the quota. */
  async function addLarge(name) {
    const { deck } = await decks.add(caller('Ann'), name, cards('cell'));
    await query(
      url,
      `UPDATE "Deck" SET "bytes" = ${0.4 * QUOTA.bytes} WHERE "id" = '${deck.id}' RETURNING 1`,
    );
    return deck;
  }
  const versions = [];
  for (let upload = 0; upload < 10; upload++) versions.push(await addLarge('Large'));
  const removal = await decks.remove(caller('Ann'), 'Large');
  expect((await rows(url)).cards).toBe(2);
  await decks.add(caller('Ann'), 'Small', cards('one\ntwo\nthree'));

  await decks.undo(caller('Ann'), removal.id);
  await decks.undo(caller('Ann'), versions[9].id);
  await expect(decks.undo(caller('Ann'), versions[8].id)).rejects.toThrow('no longer have the old cards');
  for (const name of ['Second', 'Third']) await addLarge(name);
  await expect(addLarge('Fourth')).rejects.toThrow('100 MiB of cards');
  expect((await decks.add(caller('Ann'), 'Third', cards('cell'))).replaced.name).toBe('Third');
});

test('a long cell that is filled down a workbook costs no more than the cards that are kept', async () => {
  const clue = 'a very long clue '.repeat(1800);
  const content = await workbook(
    Array.from({ length: 1000 }, (_, at) => [at < 500 ? `term ${at}` : 'same', clue]),
  );
  const draft = await draftDeck({ content, language: undefined });
  expect([draft.cards.length, draft.cards[0].clue.length]).toEqual([501, 300]);
  expect(draft.source.length).toBeLessThan(501 * 330);
  expect(reviseDeck({ source: draft.source, revision: { language: 'de' } }).cards).toEqual(draft.cards);
});

test('a change that is delivered twice is one version, which Undo takes back', async () => {
  const { url, decks } = await openPlay();
  await decks.add(caller('Ann'), 'Bio', cards('old'));
  const [adding, removing] = [caller('Ann'), caller('Ann')];
  const add = () => decks.add(adding, 'Bio', cards('cell\ngene'));
  const replies = [...(await Promise.all([add(), add()])), await add()];
  expect(replies.map(({ deck, replaced }) => [deck.id, replaced.size])).toEqual(
    Array(3).fill([replies[0].deck.id, 1]),
  );
  expect(await rows(url)).toMatchObject({ decks: 2, cards: 3 });

  const removals = [await decks.remove(removing, 'Bio'), await decks.remove(removing, 'Bio')];
  expect((await decks.undo(caller('Ann'), removals[1].id)).deck.size).toBe(2);
  expect((await decks.undo(caller('Ann'), replies[1].deck.id)).deck.size).toBe(1);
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
