// Hebrew and Arabic draw the numbers that follow them into their own direction, unless they are isolated.
import { expect, test } from 'vitest';
import { puzzlesIn } from '../../support/bot/challenges.js';
import { DAY, passMidnight } from '../../support/bot/daily-post.js';
import { sharedLab } from '../../support/bot/playing.js';
import type { Reply } from '../../support/bot/reply.js';

const { user, crack, lab, databaseUrl } = sharedLab();
const { play } = puzzlesIn(databaseUrl);

const [NAME, TITLE, DECK] = ['محمد علي', 'כיתה ט', 'מילים'];
const CARDS = { file: { name: 'cards.csv', data: 'term,clue\nשלום,hello\nמים,water\nלחם,bread\nבית,house' } };

/** Expects some text to show, and every right-to-left letter around it to be in a closed isolate, or on a line of its own. */
function expectIsolated(shown: Reply | string, text: string) {
  const all = typeof shown === 'string' ? shown : [shown.text, ...shown.choices].join('\n');
  expect(all).toContain(text);
  const outside = all.replace(RegExp(`^${text}$`, 'gm'), '').replace(/\u2068[^\u2068\u2069\n]*\u2069/g, '');
  expect(outside).not.toMatch(/[\p{Script=Hebrew}\p{Script=Arabic}\u2068\u2069]/u);
}

test('a name is isolated on boards, leaderboards, statistics and the daily post', async () => {
  const ann = user('Ann', { nickname: NAME, admin: true });
  await ann.type('/settings daily-channel:here');
  expectIsolated(await crack(ann, 2, 'mode:daily'), NAME);
  for (const line of ['/leaderboard', '/leaderboard game:mastermind', '/stats', '/daily'])
    expectIsolated(await ann.type(line), NAME);
  await passMidnight(lab());
  expectIsolated((await lab().posts(ann))[0], NAME);
});

test('so are the names of a challenge and its players, even where they are cut short', async () => {
  const ann = user('Ann', { nickname: `${NAME} ${'🌙'.repeat(9)}`, admin: true });
  const card = await ann.type(`/challenge start game:mastermind rounds:1 name:${TITLE.repeat(10)}`);
  await play(ann, card, 'y');
  expectIsolated(await card.shows(NAME), TITLE);
  expectIsolated(await ann.type('/challenge list'), TITLE);
  expectIsolated(await ann.type('/challenge end'), TITLE);
  expectIsolated((await lab().posts(ann))[0], NAME);
  expectIsolated(await ann.type('/challenge results'), NAME);
});

test('a suggested challenge is still found when its line is typed on', async () => {
  const ann = user('Ann', { admin: true });
  await ann.type(`/challenge start game:mastermind name:${TITLE}`);
  const [suggestion] = await ann.suggestions('/challenge results name:');
  const line = suggestion.name.replace(/ · [^·]*UTC$/, '');
  expect(await ann.suggestions(`/challenge results name:${line}`)).toEqual([suggestion]);
});

test('the names of a class and a deck are isolated, and so are its cards', async () => {
  const ann = user('Ann', { admin: true });
  expectIsolated(await ann.type(`/deck add name:${DECK}`, CARDS), DECK);
  expectIsolated(await ann.type('/deck list'), DECK);
  const [suggestion] = await ann.suggestions('/quiz deck:');
  expectIsolated(suggestion.name, DECK);
  expect(suggestion.value).toBe(DECK);
  expectIsolated(await ann.type(`/study deck:${DECK}`), DECK);
  expectIsolated(await ann.type(`/class create name:${TITLE.repeat(6)}`), TITLE);
  const due = new Date(Date.now() + 3 * DAY).toISOString().slice(0, 10);
  const card = await ann.type(`/challenge start game:mastermind due:${due} name:${DECK.repeat(12)}`);
  await play(user('Ben', { nickname: NAME }), card, 'y');
  expectIsolated(await ann.type('/challenge results'), NAME);
  expectIsolated(await ann.type('/challenge list'), TITLE);
  expectIsolated(await ann.type('/class report'), TITLE);
});
