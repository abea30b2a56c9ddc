import { expect, test } from 'vitest';
import { draftDeck } from '../../../../src/classroom/decks/job.js';
import { caller, openPlay } from '../../../support/playing.js';
import { query } from '../../../support/stored.js';

const WORDS = ['cell', 'gene', 'lipid', 'sugar', 'salt', 'enzyme', 'starch', 'water'];

async function withDeck() {
  const play = await openPlay();
  const upload = async (terms: string[]) => {
    const content = terms.map((term) => `${term}\tclue ${term.length}`).join('\n');
    return (await play.decks.add(caller('Ann'), 'Bio', () => draftDeck({ content, language: 'en' }))).deck;
  };
  const cards = async () => play.store.cards.all((await play.decks.named(caller('Ann'), 'Bio')).id);
  const idOf = async (wanted) => (await cards()).find(({ term }) => term === wanted).id;
  async function win(count: number, options = {}) {
    const words = [];
    while (words.length < count) {
      const { game } = await play.hangman.start(caller('Ben'), { mode: 'solo' }, { deck: 'Bio', ...options });
      words.push(game.setup.word);
      await play.hangman.guess(caller('Ben'), game.setup.word, {});
    }
    return words;
  }
  return { ...play, deck: await upload(WORDS), upload, cards, idOf, win };
}

test('a player’s pass goes on through a new upload, in which cards are moved, corrected, added and dropped', async () => {
  const { upload, win } = await withDeck();
  const played = await win(4);
  const [dropped, corrected, ...rest] = WORDS.filter((word) => !played.includes(word));
  await upload(['nucleus', `${corrected}s`, ...rest, `${played[0]}s`, ...played.slice(1)]);
  const next = await win(4);
  expect(next.toSorted()).toEqual(['nucleus', `${corrected}s`, ...rest].toSorted());
  expect(await win(8)).not.toContain(dropped);
});

test('it goes on through edits too, which leave the other cards’ rows in their order', async () => {
  const { url, deck, cardEdits, cards, idOf, win } = await withDeck();
  const played = await win(4);
  const [dropped, corrected, ...rest] = WORDS.filter((word) => !played.includes(word));
  await cardEdits.remove(caller('Ann'), deck.lastingId, await idOf(dropped));
  await cardEdits.save(caller('Ann'), deck.lastingId, await idOf(corrected), {
    term: 'mitochondrion',
    clue: '',
  });
  await cardEdits.save(caller('Ann'), deck.lastingId, undefined, { term: 'nucleus', clue: '' });
  expect((await win(4)).toSorted()).toEqual(['mitochondrion', 'nucleus', ...rest].toSorted());
  const kept = WORDS.filter((word) => word !== dropped).map((it) =>
    it === corrected ? 'mitochondrion' : it,
  );
  expect((await cards()).map(({ term }) => term)).toEqual([...kept, 'nucleus']);
  expect(await query(url, 'SELECT "size" FROM "Deck"')).toEqual([{ size: 8 }]);
});

test('a crowd of edits, each delivered twice, loses none and leaves no gap among cards of a length', async () => {
  const { url, deck, decks, cardEdits, idOf, win } = await withDeck();
  const twice = (term, by = caller('Ann')) =>
    [1, 2].map(() => cardEdits.save(by, deck.lastingId, undefined, { term, clue: '' }));
  const removal = cardEdits.remove(caller('Ann'), deck.lastingId, await idOf('cell'));
  await Promise.all([removal, ...['bone', 'skin', 'lung'].flatMap((term) => twice(term))]);
  expect((await decks.named(caller('Ann'), 'Bio')).size).toBe(10);
  const rows = await query(
    url,
    'SELECT "nthOfLength" AS nth FROM "Card" JOIN "Deck" ON "Deck"."id" = "deckId" WHERE "length" = 4 ORDER BY 1',
  );
  expect(rows.map(({ nth }) => nth)).toEqual([0, 1, 2, 3, 4]);
  expect(await win(10, { length: 4 })).not.toContain('cell');
});

test('no id is used again after Undo, a wrong file costs no ids, and Undo does not throw edits away', async () => {
  const { deck, decks, cardEdits, upload, idOf } = await withDeck();
  await decks.undo(caller('Ann'), (await upload([...WORDS, 'bone'])).id);
  await upload(['perpendicular', 'parallelogram']);
  const again = await upload(['skin', ...WORDS]);
  expect([again.lastingId, await idOf('gene'), await idOf('skin')]).toEqual([deck.lastingId, 1, 9]);
  await cardEdits.remove(caller('Ann'), deck.lastingId, 1);
  await expect(decks.undo(caller('Ann'), again.id)).rejects.toThrow('has changed since');
});
