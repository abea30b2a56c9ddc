import { describe, expect, test } from 'vitest';
import { builtInList } from '../../../../src/games/hangman/read/built-in.js';
import { sayIn } from '../../../../src/language/languages.js';
import { puzzlesIn } from '../../../support/bot/challenges.js';
import { sharedLab, withWords } from '../../../support/bot/playing.js';

const de = sayIn('de');

describe('with the built-in words', () => {
  const { user, games, databaseUrl } = sharedLab();
  const setups = async (person) => (await games(person)).map(({ setup }) => setup);

  test.each(['de', 'es', 'fr', 'pt-BR', 'uk'])('a server in %s plays every mode in it', async (language) => {
    const ann = user('Ann', { admin: true });
    await ann.type(`/settings language:${language}`);
    for (const mode of ['solo', 'channel', 'daily']) {
      const board = await ann.type(`/hangman mode:${mode}`);
      expect(board.text).not.toContain(sayIn(language)('hangman-word-is-english'));
    }
    const card = await ann.type('/challenge start game:hangman');
    await ann.press(card, card.buttons[0]);
    expect(await puzzlesIn(databaseUrl).current(ann)).toMatchObject({ setup: { list: language } });
    const words = (await setups(ann)).map(({ word }) => word);
    expect(words.filter((word) => builtInList(language).words.includes(word))).toHaveLength(4);
  });

  test('direct messages follow the player, with a difficulty and a length', async () => {
    const ann = user('Ann', { server: null, locale: 'uk' });
    await ann.type('/hangman difficulty:hard length:6');
    const [{ word }] = await setups(ann);
    expect(word).toHaveLength(6);
    expect(builtInList('uk').graded.hard).toContain(word);
  });

  test('a finished board shows the word as it is written, and only then its picture', async () => {
    const ann = user('Ann', { locale: 'de' });
    const board = await ann.type('/hangman length:15');
    const [{ term, picture }] = await setups(ann);
    expect(`${picture} ${term}`).toMatch(/^(🔒 Vorhängeschloss|🪛 Schraubenzieher)$/);
    expect(board.text).not.toContain(picture);
    expect((await ann.type(`/hangman guess:${term}`)).text).toContain(`${picture} **${term}**`);
  });

  test('a server can choose English words, and go back', async () => {
    const [ann, ben, cleo] = ['Ann', 'Ben', 'Cleo'].map((name) => user(name, { locale: 'de', admin: true }));
    expect((await ann.type('/settings')).text).toContain('Die eingebaute Liste, auf Deutsch.');
    expect((await ann.type('/settings word-language:english')).text).toContain('Liste, auf Englisch.');
    expect((await ben.type('/hangman')).text).toContain(de('hangman-word-is-english'));
    await ann.type('/settings word-language:server');
    expect((await cleo.type('/hangman')).text).not.toContain(de('hangman-word-is-english'));
    expect((await setups(ann)).map(({ list }) => list).sort()).toEqual(['de', undefined]);
  });

  test('a chosen deck comes first', async () => {
    const ann = user('Ann', { locale: 'de', admin: true });
    await ann.type('/settings', { words: { name: 'words.txt', data: 'enzyme\n' } });
    await ann.type('/hangman');
    expect(await setups(ann)).toMatchObject([{ word: 'enzyme' }]);
  });

  test('an insult in the language is neither shown as a guess nor hosted', async () => {
    const ann = user('Ann', { locale: 'de' });
    await ann.type('/hangman mode:channel length:9');
    const board = await ann.type('/hangman guess:Arschloch');
    expect(board.text).toContain(de('hangman-shown-unfit'));
    expect(board.text).not.toMatch(/arschloch/i);
    const ben = user('Ben', { locale: 'de', channel: 'other' });
    const refusal = await ben.submit(await ben.type('/hangman mode:host'), { word: 'Arschloch' });
    expect(refusal.text).toContain(de('host-word-unfit'));
    await ben.submit(await ben.type('/hangman mode:host'), { word: 'Schulbuch' });
    const hosted = await user('Cleo', { locale: 'de', channel: 'other' }).type('/hangman guess:Arschloch');
    expect(hosted.text).toContain(de('hangman-shown-unfit'));
  });
});

describe('with a words file', () => {
  const { user, secret } = sharedLab({ env: withWords('enzyme', 'Enzyme', 'ENZYME') });

  test('the file comes before the language, and the settings say so', async () => {
    const ann = user('Ann', { admin: true });
    const panel = await ann.type('/settings');
    expect(panel.text).toContain('in this bot’s word file.');
    expect(panel.text).not.toContain('built-in');
    await ann.type('/settings language:de');
    await ann.type('/hangman');
    expect(await secret(ann)).toBe('enzyme');
  });
});
