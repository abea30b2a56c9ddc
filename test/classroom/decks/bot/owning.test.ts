import { expect, test } from 'vitest';
import { sharedLab, spell, withWords } from '../../../support/bot/playing.js';
import { query } from '../../../support/stored.js';

const { user, secret, databaseUrl } = sharedLab({ env: withWords('age') });

const teacher = () => user('Ann', { admin: true });
const add = (name: string, data, more = '', by = teacher()) =>
  by.type(`/deck add name:${name} ${more}`, { file: { name: 'deck.txt', data } });
const words = ({ text }) => text.replaceAll('*', '');

test.each([
  ['grey/gray', 'grey', ['grey', 'Gray.', 'grey/gray']],
  ['die Blume, -n', 'die blume', ['die Blume', 'die Blume, -n']],
  ['(sich) freuen', 'sich freuen', ['freuen!', 'sich freuen']],
  ['km/h', 'km/h', ['km/h']],
])('“%s” is played as “%s”, and each accepted answer wins', async (term, played, answers) => {
  await add('One', `${term}\ta clue for it`);
  const ben = user('Ben');
  for (const answer of answers) {
    await ben.type('/hangman deck:One');
    expect(await secret(ben)).toBe(played);
    expect((await spell(ben, [answer])).text).toMatch(/you won/i);
  }
});

test('a card is found as you type, corrected, added and removed', async () => {
  await add('German', 'Äpfel\tapples\ndie Blme\tflower\nHund\t100% dog');
  const ann = teacher();
  const found = async (typed) => ann.suggestions(`/deck edit name:German card:${typed}`);
  expect([await found('äp'), await found('%')]).toMatchObject([
    [{ name: 'Äpfel: apples' }],
    [{ name: 'Hund: 100% dog' }],
  ]);
  const panel = await ann.type(`/deck edit name:German card:${(await found('FLOW'))[0].value}`);
  await ann.submit(await ann.press(panel, 'Correct'), { term: 'die Blume, -n', clue: 'flower' });
  expect(panel.text).toMatch(/Corrected[^]*Accepts: die Blume/);
  const form = await ann.type('/deck edit name:German card:Katze');
  expect((await ann.submit(form, { term: 'Katze', clue: 'cat' })).text).toContain('4 cards');
  expect(
    (await ann.submit(await ann.type('/deck edit name:German'), { term: '42', clue: 'all' })).text,
  ).toContain('not saved: 42: all');
  const dog = await ann.type('/deck edit name:German card:hund');
  const stale = dog.frozen();
  expect((await ann.press(dog, 'Remove')).text).toContain('is removed');
  expect((await ann.press(stale, 'Remove')).text).toContain('no longer in the deck');
  expect(words(await ann.type('/deck show German'))).toContain(
    '- Äpfel: apples\n- die Blume, -n: flower\n- Katze: cat',
  );

  const ben = user('Ben');
  expect(await ben.suggestions('/deck edit name:German card:a')).toEqual([]);
  expect((await ben.type('/deck edit name:German card:Katze')).text).toContain('Manage Server');
});

test('an export imports to the same deck', async () => {
  await add('Odd', 'año\tyear', 'language:es');
  const ann = teacher();
  const cards = { '-ción': '=1+1; "so", <br> &amp;', '#hash': '', term: 'clue', '1. mayo': "'tis {{c1::x}}" };
  for (const [term, clue] of Object.entries(cards))
    await ann.submit(await ann.type('/deck edit name:Odd'), { term, clue });
  const [file] = (await user('Ben').type('/deck export Odd')).files;
  await add('Copy', file.text);
  const [one, other] = [await ann.type('/deck show Odd'), await ann.type('/deck show Copy')];
  expect([file.name, other.embeds[0].description]).toEqual(['Odd.csv', one.embeds[0].description]);
  expect(one.text).toContain('5 cards, Spanish');
});

test('a deck of one’s own goes everywhere, is nobody else’s, and is covered by /privacy', async () => {
  const [eve, away, alone] = [
    user('Eve'),
    user('Eve', { server: 'Elsewhere' }),
    user('Eve', { server: null }),
  ];
  expect((await add('Mine', 'gato\tcat', '', eve)).text).toMatch(/yours alone[^]*10 decks and 2 MiB/);
  for (const person of [eve, away, alone])
    expect(words(await person.type('/deck show Mine'))).toContain('gato: cat');
  expect(await eve.type('/hangman deck:Mine')).toMatchObject({
    private: true,
    text: expect.stringContaining('cat'),
  });
  expect((await teacher().type('/deck show Mine')).text).toContain('no deck “Mine”');
  for (const line of ['/hangman deck:Mine mode:channel', '/challenge start game:hangman deck:Mine'])
    expect((await eve.type(line)).text).toContain('only for playing alone');

  for (let unit = 2; unit <= 10; unit++) await add(`Unit ${unit}`, 'sol', '', alone);
  expect((await add('More', 'sol', '', alone)).text).toContain('at most 10 decks of your own');
  const exported = async () => JSON.parse((await eve.type('/privacy export')).files[0].text).ownDecks;
  expect(await exported()).toContainEqual({
    name: 'Mine',
    language: 'en',
    stands: true,
    cards: [{ term: 'gato', clue: 'cat' }],
  });
  await eve.press(await eve.type('/privacy delete'), /^Delete/);
  expect(await exported()).toEqual([]);
});

test('nothing brings a deck of one’s own into the channel', async () => {
  const eve = user('Eve');
  await add('Diary', 'gato\ta rude clue', '', eve);
  for (const options of ['deck:Diary private:false', 'private:false', 'guess:z private:false']) {
    const board = await eve.type(`/hangman ${options}`);
    expect([board.private, board.text]).toEqual([true, expect.stringMatching(/stays private/)]);
  }
  const won = await eve.type('/hangman guess:gato private:false');
  expect([won.private, won.text]).toEqual([true, expect.stringMatching(/you won/i)]);

  // An open game in the channel would get a button with the deck's name.
  expect((await eve.type('/hangman private:false')).private).toBe(false);
  const offer = await eve.type('/hangman deck:Diary');
  expect([offer.private, offer.buttons.join()]).toEqual([true, expect.stringContaining('Diary')]);
});

test('Undo puts a removed card back in its place, once, until the deck is replaced', async () => {
  const ann = teacher();
  await add('Pets', 'Hund\tdog\nKatze\tcat\nMaus\tmouse');
  const remove = async (term) => ann.press(await ann.type(`/deck edit name:Pets card:${term}`), 'Remove');
  const [dog, mouse] = [await remove('Hund'), await remove('Maus')];
  await ann.submit(await ann.type('/deck edit name:Pets'), { term: 'Igel', clue: 'hedgehog' });
  const hedgehog = await remove('Igel');
  for (const removed of [dog.frozen(), dog.frozen(), mouse])
    expect((await ann.press(removed, 'Undo')).text).toContain('in the deck now');
  expect(words(await ann.type('/deck show Pets'))).toMatch(
    /3 cards.*\n- Hund: dog\n- Katze: cat\n- Maus: mouse$/,
  );
  await add('Pets', 'Hund\tdog');
  expect((await ann.press(hedgehog, 'Undo')).text).toContain('has been replaced');
});

test('a card that is kept for Undo is covered by /privacy', async () => {
  const ida = user('Ida');
  await add('Mine', 'gato\tcat\nperro\tdog', '', ida);
  await ida.press(await ida.type('/deck edit name:Mine card:perro'), 'Remove');
  const { ownDecks } = JSON.parse((await ida.type('/privacy export')).files[0].text);
  expect(ownDecks[0].cards).toContainEqual({ term: 'perro', clue: 'dog', removed: true });
  await ida.press(await ida.type('/privacy delete'), /^Delete/);
  expect(await query(databaseUrl(), `SELECT "id" FROM "Card" WHERE "term" = 'perro'`)).toEqual([]);
});

test('hidden: and personal: hold for pasted cards too', async () => {
  const [tess, ben] = [user('Tess', { admin: true }), user('Ben')];
  for (const line of ['name:Test hidden:true', 'name:Notes personal:true'])
    await tess.submit(await tess.type(`/deck add ${line}`), { cards: 'enzyme - a catalyst' });
  expect(words(await ben.type('/deck list'))).toMatch(/Test: 1 card, English \(hidden\)\n\n/);
  expect(words(await tess.type('/deck list'))).toMatch(/Your own decks \(1 of 10\)\n- Notes/);
});

const LOOKUPS = [
  '/deck show Bio',
  '/deck export Bio',
  '/hangman deck:Bio',
  '/hangman deck:Bio mode:channel',
  '/challenge start game:hangman deck:Bio',
];

test('a hidden deck is out of a pupil’s reach by every route, also after a new upload, until it is shown', async () => {
  const [ann, ben] = [teacher(), user('Ben')];
  await add('Bio', 'enzyme\ta catalyst', 'hidden:true');
  await add('Bio', 'enzyme\ta catalyst\ngene\ta catalyst too');
  const shown = await ann.type('/deck show Bio');
  await ann.press(shown, 'Use for every round');
  for (const line of LOOKUPS) expect((await ben.type(line)).text).toMatch(/^(?![^]*catalyst)[^]*is hidden/);
  expect(await ben.suggestions('/hangman deck:')).toEqual([]);
  expect((await ben.pressId(await ben.type('/help'), '1:deck:unhide:bio')).text).toContain('Manage Server');
  const race = await ben.type('/challenge start game:hangman');
  const boards = [
    await ben.press(race, 'Play'),
    await ben.type('/hangman mode:solo'),
    await ben.type('/hangman mode:daily'),
  ];
  for (const { text } of boards) expect(text).toMatch(/^(?![^]*catalyst)[^]*Hangman/);
  expect((await ann.type('/deck export Bio')).files[0].text).toContain('enzyme');
  await ann.press(shown, 'Stop hiding');
  expect((await user('Cleo').type('/hangman deck:Bio')).text).toContain('catalyst');
});

test('a racer cannot look the deck up until they have finished, and others still can', async () => {
  const ben = user('Ben');
  await add('Bio', 'enzyme\ta catalyst');
  await ben.press(await teacher().type('/challenge start game:hangman deck:bio'), 'Play');
  for (const line of LOOKUPS) expect((await ben.type(line)).text).toMatch(/^(?![^]*enzyme)[^]*in a race/);
  expect((await user('Cleo').type('/deck show Bio')).text).toContain('enzyme');
  await spell(ben, ['enzyme']);
  expect((await ben.type('/deck show Bio')).text).toContain('enzyme');
});
