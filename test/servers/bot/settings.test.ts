import { expect, test } from 'vitest';
import { overview, sharedLab, spell, tableRows, withWords } from '../../support/bot/playing.js';

const { user, secret, crack } = sharedLab({ env: withWords('age') });

const admin = () => user('Ann', { admin: true });
const words = (data: string | Uint8Array, more = {}) => ({ words: { name: 'words.txt', data, ...more } });

test('only those who may manage the server can use it, even where the server opens it to all', async () => {
  expect(user('Ben').commands).not.toContain('/settings');
  const ben = user('Ben', { overridden: true });
  expect((await ben.type('/settings timezone:Asia/Tokyo')).text).toContain('Manage Server');
  const message = await ben.type('/help');
  for (const action of ['show', 'term', 'standings', 'end:0', 'builtin']) {
    expect((await ben.pressId(message, `1:settings:${action}`)).text).toContain('Manage Server');
  }
  expect((await admin().type('/settings')).text).toContain('UTC');
});

test('the time zone gives the daily its date', async () => {
  const dateIn = async (zone: string) => {
    const ann = user('Ann', { admin: true, server: zone });
    expect((await ann.type(`/settings timezone:${zone}`)).private).toBe(true);
    return Date.parse(/\d{4}-\d\d-\d\d/.exec((await ann.type('/hangman mode:daily')).text)[0]);
  };
  // These two are 25 hours apart.
  expect(await dateIn('Pacific/Pago_Pago')).toBeLessThan(await dateIn('Pacific/Kiritimati'));
});

test('a server’s own words are drawn, there alone, until it goes back to the usual list', async () => {
  const ann = admin();
  const panel = await ann.type('/settings', words('Amino acid\n2026\n'));
  expect(panel.text).toMatch(/1 word loaded\.[^]*Skipped 1 entry \(“2026” on line 2\)/);
  const drawn = async (player) => (await player.type('/hangman difficulty:hard'), secret(player));
  expect(await drawn(user('Ben'))).toBe('amino acid');
  expect(await drawn(user('Ben', { server: 'Elsewhere' }))).toBe('age');
  await ann.press(panel, 'Use the built-in words');
  expect(await drawn(user('Cleo'))).toBe('age');
});

test.each([
  ['a bad time zone', 'timezone:Mars/Olympus', words('cell'), 'not a time zone'],
  ['an abbreviation', 'timezone:BST', {}, 'not a time zone'],
  ['an empty file', 'timezone:Asia/Tokyo', words(''), 'empty'],
  ['a file of numbers', 'timezone:Asia/Tokyo', words('1 2 3'), 'no word that can be played'],
  ['a PDF', '', words('%PDF-1.7\n'), 'PDF'],
  ['a large file', '', words('cell', { claimedSize: 2 ** 21 }), '1 MiB'],
  ['a failed download', '', words('cell', { fault: 'fail' }), 'could not be downloaded'],
])('%s is explained and changes nothing', async (_, options, files, cause) => {
  const ann = admin();
  const before = (await ann.type('/settings')).text;
  const reply = await ann.type(`/settings ${options}`, files);
  expect([reply.private, reply.text]).toEqual([true, expect.stringContaining(cause)]);
  expect((await ann.type('/settings')).text).toBe(before);
});

test('the standings come as a CSV in which a name starts no formula', async () => {
  const ben = user('Ben', { nickname: '=1+1' });
  await crack(ben, 2);
  const ann = admin();
  const [file] = (await ann.press(await ann.type('/settings'), 'Standings CSV')).files;
  expect(file.text.trim().split(/\r?\n/)).toEqual([
    'game,by,rank,name,user_id,value,average_guesses',
    `mastermind,wins,1,'=1+1,${ben.id},1,2`,
  ]);
});

test('a new term asks first, attaches the old standings, and erases nothing', async () => {
  const ann = admin();
  await crack(ann, 1, 'mode:daily');
  await ann.type('/hangman');
  await ann.press(await spell(ann, 'age'), 'Save score');

  const panel = await ann.type('/settings');
  await ann.press(await ann.press(panel, 'New term'), 'Cancel');
  expect(tableRows(await overview(ann))).toHaveLength(2);

  const question = (await ann.press(panel, 'New term')).frozen();
  expect((await ann.press(question, 'Start a new term')).files[0].text).toContain('hangman,score,1,Ann');
  expect(tableRows(await overview(ann))).toEqual([]);
  expect(tableRows(await ann.type('/leaderboard by:streak'))).toEqual([]);
  expect((await ann.type('/stats')).text.replaceAll('*', '')).toMatch(/Played 1, won 1.*\n.*streak 0/);

  // A lower score is the new term's best, and a second press on the old question ends no other term.
  await ann.type('/hangman');
  await ann.press(await spell(ann, 'xage'), 'Save score');
  await ann.press(question, 'Start a new term');
  expect(tableRows(await overview(ann))).toEqual(['1 15 Ann']);
});
