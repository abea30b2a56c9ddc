import { expect, test } from 'vitest';
import { MORE, overview, sharedLab, tableRows, touch, withWords, wordOn } from '../../support/bot/playing.js';

const { user, games, crack } = sharedLab({ env: withWords('age') });

test('an export has the player’s games in every server, and nothing of anyone else’s', async () => {
  const [ann, ben] = [user('Ann'), user('Ben')];
  await crack(ann, 2);
  await crack(user('Ann', { server: null }));
  const round = await ben.type('/hangman mode:channel');
  await touch(ann, round, 'a');
  await touch(ben, round, 'e');
  const reply = await ann.type('/privacy export');
  expect(reply.private).toBe(true);
  const data = JSON.parse(reply.files[0].text);
  expect(data.games.map(({ mode, acts }) => [mode, acts.length]).sort()).toEqual([
    ['channel', 1],
    ['solo', 2],
    ['solo', 3],
  ]);
  expect(reply.files[0].text).not.toMatch(new RegExp(`"Ben"|${ben.id}`));
});

test('a hidden player is on no board and keeps their statistics, until they show again', async () => {
  const [cleo, ben] = [user('Cleo'), user('Ben')];
  await crack(cleo, 1);
  await crack(ben, 2);
  await user('Cleo', { server: null }).type('/privacy hide');
  expect(tableRows(await overview(ben))).toEqual(['1 1 2.00 Ben']);
  expect((await ben.type('/stats user:Cleo')).text).toContain('private');
  expect((await cleo.type('/stats')).private).toBe(true);
  await cleo.type('/privacy show');
  expect(tableRows(await overview(ben))).toEqual(['1 1 1.00 Cleo', '2 1 2.00 Ben']);
});

test('deleting asks first, then leaves no trace but a mark of today’s daily', async () => {
  const [dee, ben, away] = [user('Dee'), user('Ben'), user('Dee', { server: 'Elsewhere' })];
  await crack(dee, 1, 'mode:daily');
  await crack(dee);
  await crack(away);
  const round = await dee.type('/hangman mode:channel');
  await touch(dee, round, 'a');

  await dee.press(await dee.type('/privacy delete'), 'Cancel');
  expect(await games(dee)).toHaveLength(3);
  await dee.press(await dee.type('/privacy delete'), 'Delete my data');

  expect(await games(away)).toEqual([]);
  const [shared, mark, ...rest] = await games(dee);
  expect(rest).toEqual([]);
  expect(JSON.stringify(shared)).not.toMatch(new RegExp(`"Dee"|${dee.id}`));
  expect(mark).toMatchObject({ mode: 'daily', name: '', setup: null, log: [], turns: 0 });
  expect(wordOn(await touch(ben, round, 'e'))).toBe('A_E');
  expect(round.text).toMatch(/Someone\W+ found A/);
  expect(JSON.parse((await dee.type('/privacy export')).files[0].text).games).toEqual([]);
});

test.each([
  ['before any guess', '', 'dropped'],
  ['in mid-round', 'e', 'lost'],
])(
  'a host who deletes their data %s ends the round, and so cannot solve it',
  async (when, letter, outcome) => {
    const [host, ben] = [user(`Host ${when}`), user('Ben')];
    const board = await host.submit(await host.type('/hangman mode:host'), { word: 'enzyme' });
    if (letter) await touch(ben, board, letter);
    const screen = (await host.press(board, MORE)).frozen();
    await host.press(await host.type('/privacy delete'), 'Delete my data');

    expect((await host.press(screen, 'Solve')).text).toContain('The round was ended');
    expect((await host.type('/hangman guess:enzyme')).text).not.toContain('you won');
    const round = (await games(ben)).find(({ mode }) => mode === 'host');
    expect(round).toMatchObject({ outcome, turns: letter.length });
    expect(JSON.stringify(round)).not.toMatch(new RegExp(`Host|${host.id}`));
    expect((await ben.type('/hangman mode:channel')).text).toContain('Started by Ben');
  },
);

test('deleting leaves a hidden player hidden, and says so', async () => {
  const eve = user('Eve');
  await eve.type('/privacy hide');
  expect((await eve.press(await eve.type('/privacy delete'), 'Delete my data')).text).toContain(
    'still hidden',
  );
  await crack(eve);
  expect(tableRows(await overview(user('Ben')))).toEqual([]);
});

test('an export has the channels of rounds, and the marks of deleted dailies', async () => {
  const fay = user('Fay');
  const exported = async () => JSON.parse((await fay.type('/privacy export')).files[0].text);
  await crack(fay, 1, 'mode:daily');
  await fay.type('/hangman mode:channel');
  const [round] = await games(fay);
  expect((await exported()).games.flatMap(({ channelId }) => channelId ?? [])).toEqual([
    round.slot.split(':')[3],
  ]);
  await fay.press(await fay.type('/privacy delete'), 'Delete my data');
  expect((await exported()).marks).toMatchObject([
    { kind: 'mastermind', serverId: fay.serverId, date: new Date().toISOString().slice(0, 10) },
  ]);
});
