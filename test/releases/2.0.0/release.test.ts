// What release 2.0.0 left behind: a database of each kind, and the custom ids on its messages. Never edit either.
import { expect, test } from 'vitest';
import { spell, tableRows } from '../../support/bot/playing.js';
import { csvOf, words } from '../../support/bot/school.js';
import { query } from '../../support/stored.js';
import { expectControlsKnown, labWithDataOf } from '../stored-data.js';

test('every game, race and setting is there, and open games go on', async () => {
  const { lab, ann, ben, cleo } = await labWithDataOf('2.0.0');
  expect(words(await ben.type('/stats'))).toMatch(
    /channel rounds: 1[^]*Mastermind\nPlayed 2, won 2[^]*Challenges\nPlayed 1, won 1/,
  );
  expect(tableRows(await ann.type('/leaderboard game:challenge'))).toEqual(['1 1 Ben']);
  expect((await ben.type('/mastermind board')).text).toContain('9 guesses left');
  expect(words(await spell(cleo, ['ñandu']))).toMatch(/an ostrich[^]*you won/);
  expect(words(await ann.type('/challenge results name:Race'))).toMatch(/Ben\n.*Hidden[^]*grey\/gray/);

  const panel = await ann.type('/settings');
  expect(panel.text).toMatch(/Europe\/Madrid[^]*at midnight, if anyone played/);
  expect((await ann.choose(panel, panel.choices[0])).files[0].text).toContain('mastermind,wins,1,Ben');
  expect((await lab.user('Ann', { admin: true, server: 'Schule' }).type('/settings')).text).toContain(
    'Deutsch',
  );
  expect(await query(lab.databaseUrl, 'SELECT "userId" FROM "DailyMention"')).toEqual([{ userId: ben.id }]);
  expect(await query(lab.databaseUrl, 'SELECT "cause" FROM "RefusedPost"')).toEqual([{ cause: 'hidden' }]);
});

test('every deck, review, class and mark is there', async () => {
  const { ann, ben, cleo } = await labWithDataOf('2.0.0');
  expect(words(await ann.type('/deck show name:Colours'))).toMatch(
    /the colour of ash\n.*crimson: a deep red/,
  );
  expect(words(await ben.type('/study'))).toContain('Mine\n1 due, 1 learned');
  expect((await ann.type('/class roster')).choices).toEqual(['Ann', 'Ben', 'Cleo']);
  expect((await ann.type('/challenge results name:Week 1')).text).toContain('Cleo · own deadline');
  expect(csvOf(await ann.type('/class report')).slice(1)).toEqual([
    `Ben,${ben.id},100,2,2,0,signs flipped,2`,
    `Cleo,${cleo.id},0,0,2,1,,missing`,
  ]);
});

test('the buttons and selects on its messages are all still known, and none fails', () =>
  expectControlsKnown('2.0.0'));
