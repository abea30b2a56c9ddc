// The stand-in refuses any message, form or command that is over one of Discord's limits, which fails these tests.
import { expect, test } from 'vitest';
import { COMMON_LANGUAGES } from '../../../src/classroom/decks/rules/language.js';
import { LANGUAGES, PSEUDO, sayIn } from '../../../src/language/languages.js';
import { puzzlesIn } from '../../support/bot/challenges.js';
import { sharedLab } from '../../support/bot/playing.js';

const { user, games, secret, lab, databaseUrl } = sharedLab();
const puzzles = puzzlesIn(databaseUrl);

const LINES = [
  '/help',
  '/leaderboard',
  '/stats',
  '/mastermind guess 1',
  '/mastermind start mode:practice level:hard',
  '/mastermind start level:easy',
  '/mastermind hint',
  '/mastermind giveup',
  '/hangman difficulty:hard',
  '/hangman guess:7',
  '/hangman mode:host',
  '/hangman mode:channel',
  '/deck add name:Ж',
  '/deck list',
  '/study topic:formula',
  '/quiz',
  '/quadratic',
  '/quadratic equation:x^2 = 2x + 1.5',
  '/quadratic equation:x^2 + x + 1 = 0',
  '/quadratic equation:2x^2 < 8',
  '/quadratic equation:1 +',
  '/match',
  '/challenge start game:hangman opponent:Ю',
  '/challenge list',
  '/challenge results',
  '/leaderboard by:wins',
  '/leaderboard period:today',
  '/settings timezone:UTC boards:public daily-channel:here',
  '/privacy export',
  '/privacy delete',
];
const FILES = [
  ['/quadratic', '1,-3,2\n1,2,1\n1,0,1\n0,2,1\n1,2\n'],
  ['/match', 'STTECQLKDNRAWTSLFIHTGHTECA\nTECQRKMN\nHT\n'],
  ['/match gaps:true max-errors:1 chance:true', 'STTECQLKDNRAWTSLFIHTGHTECA\nTECQKDN\nWWWW\n'],
  ['/match coverage:true', 'STTECQLKDNRAWTSLFIHTGHTECA\nTECQ\n'],
  ['/deck add name:Ж language:uk', 'кіт\tя\nпес\tти\n'],
];

/** Uses every command, and presses what they offer but for what would delete or end something. Gives every reply. */
async function tour(locale: string) {
  const [ann, ben] = [user('Я', { locale, admin: true }), user('Ю', { locale })];
  const replies = [];
  const seen = new Set();

  async function explore(reply, person = ann) {
    if (reply.exchange.form) return void replies.push(reply);
    const screen = reply.frozen();
    replies.push(screen);
    for (const { custom_id: id, label, disabled, options } of screen.controls) {
      const action = id?.split(':').slice(1, 3).join();
      if (
        !action ||
        disabled ||
        /delete|remove|restart|,end$/.test(action) ||
        seen.has(action + (/method/.test(action) ? label : ''))
      )
        continue;
      seen.add(action + (/method/.test(action) ? label : ''));
      if (options)
        for (const { value } of options.slice(0, 8))
          await explore(await person.choose(screen, value), person);
      else await explore(await person.press(screen, label), person);
    }
  }

  await ann.type('/mastermind start mode:daily');
  await explore(await ann.type(`/mastermind guess ${await secret(ann, 'daily')}`));
  for (const line of LINES) await explore(await ann.type(line));
  for (const [line, data] of FILES) await explore(await ann.type(line, { file: { name: '1', data } }));
  const card = await ann.type('/challenge start game:quadratic topic:formula rounds:2 due:tomorrow name:Щ');
  const board = await ben.press(card, card.buttons[0]);
  for (const answer of ['99', await puzzles.secret(ben), '98', '97']) {
    const form = await ben.press(board, board.buttons[0]);
    replies.push(form, (await ben.submit(form, { answer })).frozen());
  }
  replies.push(card.frozen(), await ann.type('/challenge results'), await ann.type('/challenge end name:Щ'));
  await explore(await ben.type('/challenge results'), ben);
  return replies;
}

/** All the words that a reply shows. */
function wordsOf(reply) {
  const shown = reply.exchange.form ? reply.exchange.form.body : reply.contents.rows;
  const labels =
    JSON.stringify(shown).match(/(?<="(label|title|placeholder|description)":")(\\.|[^"])*/g) ?? [];
  return [...labels.map((text) => JSON.parse(`"${text}"`)), reply.exchange.form ? '' : reply.text].join('\n');
}

test.each(LANGUAGES.filter((language) => language !== 'en'))(
  'every command answers in %s, within Discord’s limits',
  async (language) => {
    const replies = await tour(language === 'es' ? 'es-419' : language);
    const apology = sayIn(language)('discord-apology', { reference: '' });
    expect(replies.length).toBeGreaterThan(70);
    expect(replies.map(wordsOf).filter((text) => text.includes(apology))).toEqual([]);
    expect(replies.map(wordsOf).join()).not.toContain(sayIn(language)('hangman-word-is-english'));
    // All of these languages have a decimal comma. A point before three digits may part thousands.
    expect(
      replies
        .map(wordsOf)
        .join('\n')
        .match(/.*(\b0\.\d|\d\.(?!\d{3}\b)\d).*/g),
    ).toBeNull();
  },
);

test('no English is left in the code', async () => {
  const replies = await tour(PSEUDO);
  const commands = JSON.stringify(lab().requests.find(({ method }) => method === 'PUT').body);
  const languages = new Intl.DisplayNames('en', { type: 'language' });
  const allowed = new Set([
    // What is typed stays English: the names of commands, and their choices.
    ...commands.match(/(?<="(name|value)":")\w+/g),
    // So do the built-in words. The runtime gives a real language its own conjunctions and names of languages.
    ...(await games(user('Я'))).map(({ setup }) => setup.word),
    ...['and', 'Pseudo', 'Accents', 'Spiff', ...COMMON_LANGUAGES.map((tag) => languages.of(tag))],
  ]);
  const text = replies
    .map(wordsOf)
    .join('\n')
    .replace(/`\/[^`]*`|`[a-z_ ]*_[a-z_ ]*`|^> \*\*[a-z]+\*\*.*/gm, '');
  expect([...new Set(text.match(/\b[A-Z]?[a-z]{3,}\b/g))].filter((word) => !allowed.has(word))).toEqual([]);
});

test('a server follows its locale until it chooses a language, and direct messages follow the person', async () => {
  const ann = user('Ann', { locale: 'de', admin: true });
  const titleFor = async (person) => (await person.type('/stats')).embeds[0].title;
  const title = (language: string) => sayIn(language)('stats-title');
  expect(await titleFor(ann)).toBe(title('de'));
  expect((await ann.type('/settings language:uk')).text).toContain(sayIn('uk')('settings-language-set'));
  expect([await titleFor(ann), await titleFor(user('Ann', { server: null, locale: 'pt-BR' }))]).toEqual([
    title('uk'),
    title('pt-BR'),
  ]);
  await ann.type('/settings language:auto');
  expect([await titleFor(ann), await titleFor(user('Ann', { server: null, locale: 'ja' }))]).toEqual([
    title('de'),
    title('en'),
  ]);
});

test('colours are typed in the language, two roots never read as a decimal, and a post follows the server', async () => {
  const ann = user('Ann', { locale: 'de' });
  expect((await ann.type('/mastermind guess rot grün blau gelb')).text).toContain('RGBY');
  expect((await ann.type('/quadratic equation:2x^2 - 5x + 3 = 0')).text).toMatch(/\b1 und 1,5\b/);
  const card = await ann.type('/challenge start game:mastermind');
  await ann.press(card, card.buttons[0]);
  await ann.type('/challenge end');
  expect((await lab().posts(ann))[0].text).toContain(sayIn('de')('challenge-nobody-solved'));
});

test('commands are described in each language', async () => {
  const { body } = lab().requests.find(({ method }) => method === 'PUT');
  const { description, description_localizations: translated } = body.find(({ name }) => name === 'stats');
  expect([description, translated['es-419'], translated.uk]).toEqual(
    ['en', 'es', 'uk'].map((language) => sayIn(language)('stats-command')),
  );
});
