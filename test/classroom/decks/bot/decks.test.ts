import { expect, test } from 'vitest';
import { workbook } from '../../../support/workbooks.js';
import { MORE, reach, sharedLab, spell, touch, withWords, wordOn } from '../../../support/bot/playing.js';

const { user, secret } = sharedLab({ env: withWords('age') });

const admin = () => user('Ann', { admin: true });
const add = (name: string, data, more = '') =>
  admin().type(`/deck add name:${name} ${more}`, { file: { name: 'deck.txt', data } });
const words = ({ text }) => text.replaceAll('*', '');

test('a deck is added, listed, suggested, shown and played with its clue', async () => {
  const added = await add('Unit 3: Cells', 'osmosis\tmovement of water');
  expect([added.private, added.buttons]).toEqual([true, ['Play', 'Swap sides', 'Undo']]);
  expect(words(added)).toContain('1 card, English\n- osmosis: movement of water');

  const ben = user('Ben');
  expect(words(await ben.type('/deck list'))).toContain('Unit 3: Cells: 1 card, English');
  expect(await ben.suggestions('/hangman deck:cell')).toMatchObject([{ value: 'Unit 3: Cells' }]);
  expect(await user('Ben', { server: 'Elsewhere' }).suggestions('/hangman deck:')).toEqual([]);
  const board = await ben.press(await ben.type('/deck show unit 3: cells'), 'Play');
  expect(board.text).toMatch(/Unit 3: Cells[^]*Clue: movement of water/);
  expect(board.text).not.toContain('osmosis');
  const final = await spell(ben, ['osmosis']);
  expect(final.text).toContain('you won');
  expect((await ben.press(final, 'Play again')).text).toContain('Clue: movement of water');
  await user('Cleo').type('/hangman');
  expect(await secret(user('Cleo'))).toBe('age');
});

test('a bare add opens a form, and a full box is taken as cut', async () => {
  const ann = admin();
  const paste = async (cards) => ann.submit(await ann.type('/deck add name:a:b language:español'), { cards });
  expect(words(await paste('año - year\nniño - child'))).toMatch(/a:b\n2 cards, Spanish\n- año: year/);
  expect((await paste('cell\n'.repeat(799) + 'cells')).text).toContain('4,000');
  expect(words(await ann.type('/deck list'))).toContain('2 cards');
});

test('a workbook is read', async () => {
  const data = await workbook({
    Verbs: [
      ['Deutsch', 'English'],
      ['grüßen', 'to greet'],
    ],
  });
  expect(words(await add('German', data))).toMatch(/1 card, German\n- grüßen: to greet[^]*Verbs/);
});

test('Swap sides and a language remake the deck, and Undo brings back the one that it replaced', async () => {
  const ann = admin();
  await add('Spanish', 'sol\tsun');
  const added = await add(
    'spanish',
    'year\taño\nthe young of a human being, before its teens\tniño\ndog\tperro',
  );
  expect(words(added)).toMatch(/2 cards, English[^]*had 1 card[^]*Skipped 1 entry/);
  const stale = added.frozen();
  expect(words(await ann.press(added, 'Swap sides'))).toMatch(
    /3 cards, language not set\n- año: year\n- niño/,
  );
  expect(words(await ann.choose(added, 'Spanish'))).toMatch(/3 cards, Spanish\n- año: year/);
  expect((await ann.press(stale, 'Undo')).text).toContain('has changed since');
  expect((await ann.press(added, 'Undo')).text).toContain('as it was, with 1 card');
  expect(words(await ann.type('/deck show Spanish'))).toContain('sol: sun');
});

test('a removal can be undone, and a game in play outlives its deck', async () => {
  const [ann, ben] = [admin(), user('Ben')];
  await add('Bio', 'cell\ta unit');
  await ben.type('/hangman deck:Bio');
  const removed = await ann.type('/deck remove bio');
  expect((await ann.type('/deck list')).text).toContain('no decks yet');
  expect((await user('Cleo').type('/hangman deck:Bio')).text).toContain('no deck “Bio”');
  expect((await spell(ben, ['cell'])).text).toMatch(/a unit[^]*you won/);
  await ann.press(removed, 'Undo');
  expect(words(await ben.type('/deck list'))).toContain('Bio: 1 card');
});

test('only managers change decks', async () => {
  const added = await add('Bio', 'cell\ta unit');
  const ben = user('Ben');
  const help = await ben.type('/help');
  const ids = added.controls.map(({ custom_id }) => custom_id).filter((id) => /swap|undo/.test(id));
  for (const reply of [
    await ben.type('/deck add name:Bio'),
    await ben.type('/deck add name:bio', { file: { name: 'a.txt', data: 'gene' } }),
    await ben.type('/deck remove Bio'),
    ...(await Promise.all([...ids, '1:deck:usual:bio'].map((id) => ben.pressId(help, id)))),
  ])
    expect(reply.text).toContain('Manage Server');
  expect(ids).toHaveLength(2);
  expect(words(await ben.type('/deck show Bio'))).toContain('cell: a unit');
});

test('a deck can serve every round and the daily, and then only managers see its cards', async () => {
  const [ann, ben] = [admin(), user('Ben')];
  await add('Bio', 'enzyme\ta catalyst');
  await ann.press(await ann.type('/deck show Bio'), 'Use for every round');
  expect((await ben.type('/hangman mode:daily')).text).toContain('a catalyst');
  expect((await ben.type('/deck show Bio')).text).not.toContain('enzyme');
  await ann.press(await ann.type('/settings', { words: { name: 'w.txt', data: 'gene' } }), 'Undo');
  expect((await ann.type('/settings')).text).toContain('in the deck “Bio”');
});

test('a long deck is shown in pages', async () => {
  const terms = [...'abcdefghijkl'].map((letter) => `term${letter}`);
  await add('Long', terms.join('\n'));
  const ben = user('Ben');
  const shown = await ben.type('/deck show Long');
  expect(shown.text.match(/term\w/g)).toEqual(terms.slice(0, 10));
  expect((await ben.press(shown, 'Next')).text.match(/term\w/g)).toEqual(terms.slice(10));
});

test('no card repeats for a player until the deck is through, and missed ones come back first', async () => {
  const terms = ['cell', 'gene', 'lipid', 'sugar', 'salt'];
  await add('Bio', terms.join('\n'));
  const [ben, cleo] = [user('Ben'), user('Cleo')];
  async function play(person) {
    await person.type('/hangman deck:Bio');
    const word = await secret(person);
    await spell(person, word === 'gene' ? 'aiu' : [word]);
    return word;
  }
  const drawn = [];
  for (let turn = 0; turn < 10; turn++) {
    drawn.push(await play(ben));
    if (turn < 2) await play(cleo);
  }
  expect([drawn.slice(0, 5).sort(), drawn.slice(5).sort()]).toEqual([terms.toSorted(), terms.toSorted()]);
  expect(drawn[5]).toBe('gene');
});

test('a player’s way through a deck is in their export, and is deleted with their data', async () => {
  await add('Bio', 'cell\ngene');
  const dee = user('Dee');
  const exported = async () => JSON.parse((await dee.type('/privacy export')).files[0].text).decks;
  await dee.type('/hangman deck:Bio');
  expect(await exported()).toEqual([
    { serverId: dee.serverId, deck: 'Bio', deal: { index: 0, first: [], missed: [] } },
  ]);
  await dee.press(await dee.type('/privacy delete'), /^Delete/);
  expect(await exported()).toEqual([]);
});

test('a chosen length is drawn from the deck, or explained', async () => {
  await add('Bio', 'cell\namino acid\nCO2');
  const ben = user('Ben');
  expect((await ben.type('/hangman deck:Bio length:5')).text).toContain('try 2, 4 or 9');
  expect(wordOn(await ben.type('/hangman deck:Bio length:2'))).toBe('__2');
});

test('another deck can take the place of an open game', async () => {
  await add('Bio', 'cell');
  const ben = user('Ben');
  await ben.type('/hangman');
  await ben.press(await ben.type('/hangman deck:Bio'), 'Give up, start Bio');
  expect(await secret(ben)).toBe('cell');
  expect((await ben.type('/hangman deck:bio')).buttons).not.toContain('Give up, start bio');
});

test.each([
  ['es', 'Ñandú', 'ñandu', 27],
  ['de', 'Größe', 'große', 27],
  ['uk', 'пір’їна', 'пірїна', 33],
  ['el', 'Λόγος', 'λογσ', 24],
  ['kk', 'құс', 'құс', 41],
  ['he', 'שלום', 'שלומ', 22],
])(
  'in %s “%s” is won by touch, on a keyboard that is the same for any term',
  async (language, term, letters, keys) => {
    async function keyboard(person, board) {
      const labels = [...board.buttons, ...(await person.press(board, MORE)).buttons];
      return labels.filter((label) => /^\p{L}$/u.test(label));
    }
    await add('One', term, `language:${language}`);
    await add('Other', letters[0].repeat(3), `language:${language}`);
    const ben = user('Ben');
    await ben.type('/hangman deck:One');
    const [cleo, labels] = [user('Cleo'), await keyboard(ben, await ben.type('/hangman'))];
    expect(labels).toHaveLength(keys);
    expect(await keyboard(cleo, await cleo.type('/hangman deck:Other'))).toEqual(labels);
    const board = await ben.type('/hangman');
    for (const letter of letters) await touch(ben, board, letter);
    expect(board.text).toContain('you won');
    expect(board.text.replaceAll('\u00A0', '')).toMatch(new RegExp(term, 'i'));
  },
);

test('a script with no keyboard is typed, a letter at a time if need be', async () => {
  await add('Kanji', '細胞\tcell');
  const ben = user('Ben');
  const board = await ben.type('/hangman deck:Kanji');
  expect(board.buttons).toEqual(['Solve', 'Hint', 'Give up']);
  expect(wordOn(await ben.submit(await reach(ben, board, 'Solve'), { word: '胞' }))).toBe('＿胞');
});

test('the English dictionary and filter are for English decks alone', async () => {
  const texts = [];
  for (const language of ['en', 'de']) {
    await add(language, 'Gift', `language:${language}`);
    const ben = user('Ben');
    await ben.type(`/hangman deck:${language}`);
    texts.push((await spell(ben, ['dick'])).text + (await spell(ben, ['gift'])).text);
  }
  expect(texts.map((text) => [text.includes('(noun)'), /dick/i.test(text)])).toEqual([
    [true, false],
    [false, true],
  ]);
});

test.each(['Homo sapiens', 'sperm whale', 'R2-D2', 'їжак'])(
  '“%s” can be hosted, and is shown as written',
  async (word) => {
    const ann = user('Ann');
    await ann.submit(await ann.type('/hangman mode:host'), { word });
    expect((await spell(ann, [word])).private).toBe(true);
    const final = await spell(user('Ben'), [word]);
    expect([final.private, wordOn(final)]).toEqual([false, word.toUpperCase()]);
    if (word !== word.toLowerCase()) expect(final.text).toContain(`The word was: ${word}`);
  },
);

test('a deck’s text stays text', async () => {
  const added = await add('**@everyone**', '*a*`b\t[x](https://a.org) <@1> ||c||');
  const ben = user('Ben');
  const board = await ben.type('/hangman deck:**@everyone**');
  for (const { embeds } of [added, await ben.type('/deck list'), board, await reach(ben, board, 'Give up')])
    expect(embeds[0].description).not.toMatch(/@everyone|(?<!\\)(<@|\[x|\|\||\*a\*)/);
});

test.each([
  ['/hangman deck:Bio mode:daily', {}, 'Leave out the deck'],
  ['/hangman deck:Bio mode:host', {}, 'A host chooses the word'],
  ['/hangman deck:Bio', { server: null }, 'no deck “Bio” here'],
  ['/deck add name:Elves language:Elvish', { admin: true }, 'not a language that I know'],
])('%s is refused where it makes no sense', async (line, where, cause) => {
  expect((await user('Ann', where).type(line)).text).toContain(cause);
});
