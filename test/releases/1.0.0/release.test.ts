// What release 1.0.0 left behind: a database of each kind, and the custom ids on its messages. Never edit either.
import { expect, test } from 'vitest';
import { overview, secretOf, spell, tableRows } from '../../support/bot/playing.js';
import { labWithDataOf } from '../stored-data.js';

const upgraded = () => labWithDataOf('1.0.0');

const words = ({ text }) => text.replaceAll('*', '');

async function gamesOf(person) {
  const { games } = JSON.parse((await person.type('/privacy export')).files[0].text);
  return games
    .map(({ kind, mode, outcome, turns, score }) => [kind, mode, outcome, turns, score].join(' '))
    .sort();
}

test('every game is there', async () => {
  const { lab, ann, ben, cleo } = await upgraded();
  expect(await gamesOf(ann)).toEqual([
    'hangman host open 1 0',
    'hangman solo open 0 0',
    'hangman solo won 3 18',
    'hangman solo won 5 9',
    'mastermind daily won 2 0',
    'mastermind solo won 3 0',
  ]);
  expect(await gamesOf(ben)).toEqual([
    'hangman solo lost 4 0',
    'hangman solo won 4 15',
    'mastermind practice won 1 0',
    'mastermind solo dropped 0 0',
    'mastermind solo open 1 0',
  ]);
  expect(await gamesOf(cleo)).toEqual(['hangman host open 1 0', 'mastermind solo won 1 0']);

  const hard = await ben.type('/mastermind guess CBGGB');
  expect([hard.private, words(hard)]).toEqual([true, expect.stringMatching(/You win![^]*a hint was used/)]);
  expect(words(await spell(ben, ['amino acid']))).toMatch(/Cleo found A\n\W*Ben found the word/);
  expect(words(await spell(lab.user('Ann', { server: null }), 'age'))).toContain('game is: 18');
});

test('every score and setting is there', async () => {
  const { lab, ann, ben, cleo } = await upgraded();
  // Ann's 18 was in the term before, Ben has not saved his 15, and Cleo is hidden.
  expect(tableRows(await overview(ann))).toEqual(['1 9 Ann', '1 2 2.50 Ann']);
  expect(words(await ann.type('/stats'))).toMatch(/Mastermind[^]*best 1/);
  expect((await ben.type('/stats')).buttons).toContain('Save score');
  expect((await ann.type('/settings')).text).toMatch(/Asia\/Tokyo[^]*2026-12-25/);
  await cleo.type('/hangman mode:solo');
  expect(await secretOf(lab, cleo)).toBe('enzyme');
});

test('the buttons on its messages still work', async () => {
  const { lab, ann, ben } = await upgraded();
  const annAlone = lab.user('Ann', { server: null });
  for (const [person, id, answer] of [
    [ben, '1:mastermind:pick:aJ5yl8Hp5x6EAuZH:GRRO', 'GRRO'],
    [ben, '1:mastermind:submit:aJ5yl8Hp5x6EAuZH:1:GRROT', '10 guesses left'],
    [ben, '1:mastermind:hint:aJ5yl8Hp5x6EAuZH', 'still fit'],
    [ben, '1:mastermind:giveup:aJ5yl8Hp5x6EAuZH', 'CBGGB'],
    [ben, '1:mastermind:review:-CwbJgNCFV-oNcaX', '360 → 1'],
    [ben, '1:mastermind:again:WF1buIXlXZ6qpXp1', '10 guesses left'],
    [ann, '1:mastermind:start:solo', '10 guesses left'],
    [ann, '1:mastermind:share:lbYF93p4asEDE7Zn', '2 of 10'],
    [annAlone, '1:hangman:letter:Yp9hN152UmZYCOJ8:a', 'Good guess'],
    [annAlone, '1:hangman:hint:Yp9hN152UmZYCOJ8', 'a hint was used'],
    [annAlone, '1:hangman:giveup:Yp9hN152UmZYCOJ8', 'The word was: age'],
    [annAlone, '1:hangman:solve:Yp9hN152UmZYCOJ8', 'The word was: age'],
    [ben, '1:hangman:again:ETqX4FYeGNevvCSO', '6 letters long'],
    [ben, '1:hangman:pass:I7NTlsCeFHSLlQ28', 'Not saved'],
    [ben, '1:hangman:save:I7NTlsCeFHSLlQ28', 'saved'],
    [ben, '1:stats:save:hangman:I7NTlsCeFHSLlQ28', 'Best score 15'],
    [ben, '1:leaderboard:page:hangman-score-all:0', 'Ben is number 1 of 2'],
    [ann, '1:settings:show', 'Asia/Tokyo'],
    [ann, '1:settings:standings', 'Standings'],
    [ann, '1:settings:term', 'new term?'],
    [ann, '1:settings:end:0', 'new term'],
    [ann, '1:settings:builtin', 'built-in'],
    [ben, '1:privacy:keep', 'Nothing was deleted'],
    [ben, '1:privacy:delete', 'is deleted'],
  ] as const) {
    expect(words(await person.pressId(await person.type('/help'), id)), id).toContain(answer);
  }
});
