// User installs, and the commands in a message's Apps menu.
import { describe, expect, test } from 'vitest';
import { example, SIX_SENTENCES } from '../../support/examples.js';
import { query } from '../../support/stored.js';
import { startProcessLab } from '../../support/bot/lab.js';
import { sharedLab, tableRows } from '../../support/bot/playing.js';

const { user, secret, databaseUrl } = sharedLab({ userInstalls: true });
const namesOf = (person) => [...new Set(person.commands.map((it) => it.split(' ')[0]))].sort();

describe.for([
  ['a server without the bot', { server: 'Elsewhere', withoutBot: true, admin: true }],
  ['a group chat', { server: null, withoutBot: true }],
])('in %s', ([place, where]) => {
  test('the tools work, and nothing that needs a server is offered', async () => {
    const ann = user('Ann', where);
    expect(namesOf(ann)).toEqual([
      '/deck',
      '/hangman',
      '/help',
      '/mastermind',
      '/match',
      '/privacy',
      '/quadratic',
      '/stats',
      '/study',
    ]);
    expect((await ann.type('/quadratic equation:1, -3, 2')).text).toContain('Two roots: 1 and 2.');
    expect((await ann.apply('Match', ann.write('', example('test.txt')))).text).toContain(SIX_SENTENCES[0]);
    for (const line of ['/hangman mode:channel', '/hangman mode:host', '/mastermind start mode:daily']) {
      const refusal = await ann.type(line);
      expect([refusal.private, refusal.text]).toEqual([true, expect.stringContaining('played in a server')]);
    }
  });

  test('a solo game is the player’s own, as in direct messages, and the place keeps nothing', async () => {
    const [away, home] = [user(`Ben in ${place}`, where), user(`Ben in ${place}`, { server: null })];
    const board = await away.type('/mastermind start');
    expect((await user('Cleo', where).press(board, 'R')).private).toBe(true);
    expect((await away.type(`/mastermind guess ${await secret(home)}`)).text).toContain('You win!');
    const games = await query(databaseUrl(), `SELECT "serverId" FROM "Game" WHERE "userId" = '${away.id}'`);
    expect(games).toEqual([{ serverId: `dm:${away.id}` }]);
    expect(tableRows(await user('Ann').type('/leaderboard'))).toEqual([]);
  });
});

test('an application without user installs offers nothing where the bot is not, and one with them prints the link', async () => {
  const lab = await startProcessLab();
  expect(lab.user('Ann', { server: 'Elsewhere', withoutBot: true }).commands).toEqual([]);
  expect(
    lab
      .user('Ann')
      .seat.messageCommands.map(({ name }) => name)
      .sort(),
  ).toEqual(['Match', 'Solve']);
  expect(lab.output).not.toContain('integration_type=1');
  await (
    await startProcessLab({ userInstalls: true })
  ).bot.logged(/add it to an account.*integration_type=1/);
});

describe('a message command', () => {
  const file = (name: string, data: string) => ({ name, data });
  const [SHEET, PHOTO] = [
    file('sheet.csv', '1,-5,6'),
    file('photo.png', Buffer.from('\x89PNG\r\n\x1a\n', 'latin1')),
  ];
  const [PROTEIN, MARKERS] = [file('protein.fasta', '>p\nACDEFGH'), file('markers.txt', 'EFG')];

  test.for([
    ['Solve', 'x^2 - 3x = -2', [], ['Two roots: 1 and 2.']],
    ['Solve', 'Is 4 right for `x^2 = 9`?', [PHOTO], ['x² − 9 = 0', 'only the text in code formatting']],
    ['Solve', '`2x^2` + 3x = 5', [], ['2x² + 3x − 5 = 0']],
    ['Solve', 'Question 1, 2, 3', [SHEET], ['Two roots: 2 and 3.', 'I read “sheet.csv”, and not']],
    ['Solve', '', [SHEET, SHEET], ['has 2 files']],
    ['Solve', '', [PHOTO], ['image']],
    ['Solve', '<@123456789012345678>', [], ['no text or file']],
    ['Match', '```\nACDEFGH\nCDE\n```', [], ['0 errors at position 1']],
    ['Match', 'Is `DEF` in here?', [PROTEIN], ['0 errors at position 2', 'code formatting as the markers']],
    ['Match', '', [PROTEIN, MARKERS], ['0 errors at position 3', '“markers.txt” as the markers']],
    ['Match', '', [PROTEIN, MARKERS, MARKERS], ['has 3 files']],
  ])('%s on %j, row %#, answers only the person who chose it', async ([command, text, files, expected]) => {
    const message = user('Ann').write(text, ...files);
    const reply = await user('Ben').apply(command, message);
    for (const words of expected) expect(reply.text).toContain(words);
    expect(reply.private).toBe(true);
  });
});

test('the time zone is suggested as it is typed, and a suggestion is taken', async () => {
  const ann = user('Ann', { admin: true });
  const [{ value }] = await ann.suggestions('/settings timezone:sao p');
  expect((await ann.type(`/settings timezone:${value}`)).text).toMatch(/America\/Sao\\?_Paulo/);
  expect(await ann.suggestions('/settings timezone:a')).toHaveLength(25);
});
