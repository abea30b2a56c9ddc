import { describe, expect, test } from 'vitest';
import { puzzlesIn } from '../../../support/bot/challenges.js';
import { sharedLab, tableRows } from '../../../support/bot/playing.js';

const { user, databaseUrl, lab } = sharedLab();
const { play } = puzzlesIn(databaseUrl);

const words = ({ text }) => text.replaceAll('*', '');
const leaves = {
  'ends it': (person) => person.type('/challenge end'),
  'deletes their data': async (person) =>
    person.press(await person.type('/privacy delete'), 'Delete my data'),
};

async function duel(annsPlan: string | undefined, bensPlan: string | undefined) {
  // Deleting reaches every server, so each test has people of its own.
  const [annsName, bensName] = ['Ann', 'Ben'].map((name) => `${name}${lab().requests.length}`);
  const [ann, ben] = [annsName, bensName].map((name) => user(name));
  const card = await ann.type(`/challenge start game:mastermind rounds:2 opponent:${bensName}`);
  if (annsPlan !== undefined) await play(ann, card, annsPlan);
  if (bensPlan !== undefined) await play(ben, card, bensPlan);
  const winners = async () =>
    tableRows(await ben.type('/leaderboard game:challenge')).map((row) => row.replace(/\d+$/, ''));
  return { ann, ben, card, winners };
}

describe.each(Object.keys(leaves))('a duel’s starter who %s', (way) => {
  test.each([
    ['is losing', 'n', 'y'],
    ['has not played, and would lose', undefined, 'yy'],
    ['has failed every puzzle', 'nn', ''],
    ['is ahead for now', 'yy', 'y'],
  ])('and %s forfeits', async (_, annsPlan, bensPlan) => {
    const { ann, ben, winners } = await duel(annsPlan, bensPlan);
    await leaves[way](ann);
    const [podium] = await lab().posts(ben);
    expect(words(podium)).toMatch(/^🥇 Ben[^]*by forfeit/m);
    expect(await winners()).toEqual(['1 1 Ben']);
    expect(words(await ben.type('/stats'))).toMatch(/Challenges\nPlayed 1, won 1/);
  });

  test.each([
    ['has not begun', undefined],
    ['has solved nothing', ''],
  ])('gives no win to an opponent who is behind and %s', async (_, bensPlan) => {
    const { ann, winners } = await duel('y', bensPlan);
    await leaves[way](ann);
    expect(await winners()).toEqual([]);
  });
});

test('an opponent who is losing and deletes their data forfeits too', async () => {
  const { ann, ben, winners } = await duel('y', 'n');
  await leaves['deletes their data'](ben);
  await lab().posts(ann);
  expect(await winners()).toEqual(['1 1 Ann']);
  const { placings } = JSON.parse((await ann.type('/privacy export')).files[0].text);
  expect(placings).toMatchObject([{ rank: 1, solved: 1, guesses: 1 }]);
  expect(JSON.parse((await ben.type('/privacy export')).files[0].text).placings).toEqual([]);
});

test('no card names a hidden player, whichever side they are on', async () => {
  const [gus, ivy] = [user('Gus'), user('Ivy')];
  await gus.type('/privacy hide');
  const texts = [(await gus.type('/challenge start game:mastermind')).text];
  for (const [starter, opponent] of [
    [gus, 'Ivy'],
    [ivy, 'Gus'],
  ] as const) {
    const card = await starter.type(`/challenge start game:mastermind rounds:1 opponent:${opponent}`);
    texts.push(card.text);
    await play(gus, card, 'y');
    texts.push((await ivy.press(card, 'Standings')).text);
    await play(ivy, card, 'n');
    const podium = (await lab().posts(gus, starter === gus ? 1 : 2)).at(-1);
    texts.push(podium.text, (await gus.press(podium, 'Rematch')).text);
  }
  expect(texts.slice(1)).toEqual(Array(8).fill(expect.stringContaining('Hidden player')));
  expect(texts.join()).not.toMatch(new RegExp(`Gus|${gus.id}`));
});
