// What release 1.1.0 left behind: a database of each kind, and the custom ids on its messages. Never edit either.
import { expect, test } from 'vitest';
import { spell, tableRows } from '../../support/bot/playing.js';
import { expectControlsKnown, labWithDataOf } from '../stored-data.js';
import { words } from '../../support/bot/school.js';

test('every game, deck, challenge and setting is there', async () => {
  const { lab, ann, ben, cleo } = await labWithDataOf('1.1.0');
  expect(words(await ben.type('/stats'))).toMatch(
    /channel rounds: 1[^]*Mastermind\nPlayed 1, won 1[^]*Challenges\nPlayed 1, won 1/,
  );
  expect(tableRows(await ann.type('/leaderboard game:challenge'))).toEqual(['1 1 Ben']);
  expect((await ben.type('/mastermind board')).text).toContain('9 guesses left');
  expect(words(await spell(cleo, ['ñandu']))).toMatch(/an ostrich[^]*you won/);
  expect((await ann.type('/deck show name:Cells')).text).toMatch(/makes proteins/);
  expect((await ann.type('/challenge results name:Race')).text).toMatch(/Ben\n.*Hidden/);
  const homework = await ann.type('/challenge results name:Week 1');
  expect(homework.files[0].text).toContain(`Ben,${ben.id},started,1,2,1,`);
  expect(homework.text).toContain('signs flipped');

  const panel = await ann.type('/settings');
  expect(panel.text).toMatch(/Europe\/Madrid[^]*seen only by the player/);
  expect((await ann.choose(panel, panel.choices[0])).files[0].text).toContain('mastermind,wins,1,Ben');
  expect((await lab.user('Ann', { admin: true, server: 'Schule' }).type('/settings')).text).toContain(
    'Deutsch',
  );
});

test('the buttons and selects on its messages are all still known, and none fails', () =>
  expectControlsKnown('1.1.0'));
