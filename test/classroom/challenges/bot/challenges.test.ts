import { describe, expect, test, vi } from 'vitest';
import { readSheet } from 'read-excel-file/node';
import { puzzlesIn } from '../../../support/bot/challenges.js';
import { MORE, otherThan, sharedLab, tableRows, withWords } from '../../../support/bot/playing.js';

const WORDS = ['enzyme', 'ribosome', 'nucleus', 'vacuole', 'plasmid', 'membrane'];
const { user, games, requests, databaseUrl, lab } = sharedLab({ env: withWords(...WORDS) });
const { current, answer, secret, play } = puzzlesIn(databaseUrl);

const teacher = () => user('Ann', { admin: true });
const words = ({ text }) => text.replaceAll('*', '');
const eventually = (check) => vi.waitFor(check, { timeout: 30_000, interval: 100 });
const onlyPost = async (person) => (await lab().posts(person))[0];

describe('a race', () => {
  test.each(['mastermind', 'hangman', 'quadratic'])(
    'at %s has one card, live standings and a podium, and no public secret',
    async (game) => {
      const [ann, ben, cleo] = [teacher(), user('Ben'), user('Cleo')];
      const card = await ann.type(`/challenge start game:${game} rounds:2`);
      expect([card.private, card.buttons]).toEqual([false, ['Play']]);
      const finals = [await play(ben, card, 'yn'), await play(cleo, card, 'yy')];
      expect(finals.map((board) => [board.private, words(board).match(/finished: (\d) of 2/)[1]])).toEqual([
        [true, '1'],
        [true, '2'],
      ]);
      const attempts = (await games(ann)).filter(({ mode }) => mode === 'challenge');
      const setups = (id) => attempts.filter(({ userId }) => userId === id).map(({ setup }) => setup);
      expect(setups(ben.id)).toEqual(setups(cleo.id));
      await eventually(() =>
        expect(tableRows(card).map((row) => row.replace(/ \d:\d\d/, ''))).toEqual([
          '1 2 2 Cleo',
          '2 1 1 Ben',
        ]),
      );

      await ann.type('/challenge end');
      const podium = await onlyPost(ann);
      expect(words(podium)).toMatch(/🥇 Cleo: 2 of 2.*\n🥈 Ben: 1 of 2/);
      const secrets = setups(ben.id).map((setup) => setup.secret ?? setup.word ?? setup.equation);
      for (const text of secrets) expect(card.text + podium.text).not.toContain(text);
      const answers = await ben.press(podium, 'Answers');
      expect([answers.private, answers.text.match(/^[✅❌]/gmu)]).toEqual([true, ['✅', '❌']]);
      expect(tableRows(await ben.type('/leaderboard game:challenge'))).toEqual(['1 1 Cleo']);
      expect(words(await ben.type('/stats'))).toMatch(
        /Mastermind\nNo finished[^]*Challenges\nPlayed 1, won 0/,
      );
    },
  );

  test('has no hints, keeps a lost puzzle’s secret, and lets a player leave and come back', async () => {
    const ben = user('Newcomer');
    const card = await teacher().type('/challenge start game:hangman rounds:2');
    const board = await ben.press(card, 'Play');
    const { id, setup } = await current(ben);
    expect((await ben.press(board, MORE)).buttons).not.toContain('Hint');
    const screen = board.frozen();
    await ben.press(board, 'Back');
    expect((await ben.pressId(board, `1:hangman:hint:${id}`)).text).toContain('no hints');
    const next = await play(ben, card, 'n');
    expect(next.text).toMatch(/Puzzle 1 was not solved[^]*Puzzle 2 of 2/);
    const exported = (await ben.type('/privacy export')).files[0].text;
    expect(next.text + exported + (await ben.press(screen, 'Solve')).text).not.toContain(setup.word);
    await ben.type('/hangman');
    await ben.press(card, 'Play');
    expect((await ben.type('/hangman guess:q')).text).toMatch(/5 guesses left[^]*Puzzle 2 of 2/);
  });

  test('a double tap on Play starts one puzzle, and a winning guess sent twice costs nothing and stays private', async () => {
    const ben = user('Ben');
    const card = await teacher().type('/challenge start game:mastermind rounds:2');
    await Promise.all([1, 2, 3].map(() => ben.press(card, 'Play')));
    for (const round of [1, 2]) {
      const line = `/mastermind guess ${await secret(ben)}`;
      for (let times = 0; times < 3; times++)
        expect((await ben.type(line)).private, `round ${round}`).toBe(true);
    }
    expect((await games(ben)).map(({ turns }) => turns)).toEqual([1, 1]);
  });

  test('fewer guesses beat a quicker time, and a hidden player has no name', async () => {
    const [ann, ben, gus] = [teacher(), user('Ben'), user('Gus')];
    await gus.type('/privacy hide');
    const card = await ann.type('/challenge start game:mastermind rounds:1');
    await gus.press(card, 'Play');
    await answer(ben, await ben.press(card, 'Play'), otherThan(await secret(ben)));
    for (const player of [ben, gus]) await play(player, card, 'y');
    const standings = await ben.type('/challenge results');
    expect([standings.files, tableRows(standings)]).toEqual([
      [],
      [expect.stringMatching(/^1 1 1 .*Hidden/), expect.stringMatching(/^2 1 2 .*Ben/)],
    ]);
  });

  test('that a player ends while ahead gives nobody a win, and other members cannot end it', async () => {
    const [ben, cleo] = [user('Ben'), user('Cleo')];
    const card = await ben.type('/challenge start game:mastermind rounds:1');
    await play(ben, card, 'y');
    await cleo.press(card, 'Play');
    expect((await cleo.type('/challenge end')).text).toContain('Only the person who started');
    await ben.type('/challenge end');
    expect((await onlyPost(ben)).text).toContain('does not count for the leaderboards');
    expect((await cleo.type('/mastermind guess RGBY')).text).toContain(
      'already finished this one, or its deadline',
    );
    expect(tableRows(await ben.type('/leaderboard game:challenge'))).toEqual([]);
  });

  test('where the bot may not post says so, and shows the results at the next press', async () => {
    const [ann, ben] = ['Ann', 'Ben'].map((name) => user(name, { admin: name === 'Ann', repliesOnly: true }));
    const card = await ann.type('/challenge start game:mastermind rounds:1');
    expect(card.text).toContain('not allowed to post');
    await play(ben, card, 'y');
    expect(tableRows(await ben.press(card, 'Standings'))).toHaveLength(1);
    expect((await ann.type('/challenge end')).text).toContain('🥇');
    expect([(await ben.press(card, 'Play')).inPlace, card.text]).toEqual([
      true,
      expect.stringContaining('🥇'),
    ]);
    expect(await lab().posts(ann, 0)).toEqual([]);
  });
});

describe('a duel', () => {
  test('mentions its opponent alone, ends when both have finished, and has one rematch', async () => {
    const [ann, ben] = [user('Ann'), user('Ben')];
    const first = requests().length;
    const card = await ann.type('/challenge start game:hangman rounds:1 opponent:Ben name:@everyone');
    expect(card.text).toContain(`<@${ben.id}>`);
    expect((await user('Cleo').press(card, 'Play')).text).toContain('two other people');
    await play(ann, card, 'n');
    expect((await play(ben, card, 'y')).text).toContain('You solved');
    const podium = await onlyPost(ann);
    expect(words(podium)).toContain('🥇 Ben');
    const pinged = requests()
      .slice(first)
      .flatMap(({ body }) => (body?.data ?? body)?.allowed_mentions?.users ?? []);
    expect(pinged).toEqual([ben.id]);

    const rematches = await Promise.all([ben, ann, ben].map((player) => player.press(podium, 'Rematch')));
    expect(rematches.map((reply) => reply.private).sort()).toEqual([false, true, true]);
    expect((await ann.type('/challenge list')).choices).toHaveLength(1);
  });

  test('can be declined by its opponent only, and only before they have seen a puzzle', async () => {
    const [ann, ben] = [user('Ann'), user('Ben')];
    const start = () => ann.type('/challenge start game:mastermind opponent:Ben');
    const [declined, begun] = [await start(), await start()];
    expect((await ann.press(declined, 'Decline')).text).toContain('Only the person who was challenged');
    expect((await ben.press(declined, 'Decline')).text).toContain('was declined');
    await ben.press(begun, 'Play');
    expect((await ben.press(begun, 'Decline')).text).toContain('too late');
  });
});

describe('homework', () => {
  const SHEET = {
    file: { name: 'week.csv', data: '1) x^2 - 5x + 6 = 0\n2) 2x^2 + 7x + 3 = 0\n3) x^2 + 1 = 0\n' },
  };

  async function setFromFile(ann, options = '') {
    const { exchange } = await ann.type(`/challenge start game:quadratic due:tomorrow ${options}`, SHEET);
    await exchange.until(() => exchange.messages.size === 2);
    expect([...exchange.messages].map(({ isPrivate }) => isPrivate)).toEqual([true, false]);
    return ann.answerTo(exchange);
  }

  test('from a file is marked exactly, and the teacher sees who did what, and why not', async () => {
    const [ann, ben, cleo, dee] = [teacher(), user('Ben', { nickname: '=Ben' }), user('Cleo'), user('Dee')];
    await play(dee, await ann.type('/challenge start game:hangman due:today name:Week 1'), 'y');
    const card = await setFromFile(ann, 'name:Week 2');
    expect(card.text).not.toMatch(/x\W*[2²]|week\.csv/);

    const board = await ben.press(card, 'Play');
    expect((await answer(ben, board, 'no idea')).inPlace).toBe(false);
    for (const times of [1, 2])
      expect(words(await answer(ben, board, '-2, -3')), `${times}`).toMatch(/sign[^]*1 try left/i);
    expect((await answer(ben, board, 'x = 2 or 3')).text).toMatch(
      /Question 1 solved in 2 tries[^]*Question 2 of 3/,
    );
    await answer(ben, board, '3, 1/2');
    expect((await answer(ben, board, '-3')).text).toMatch(/Question 2 was not solved/);
    expect(board.embeds[0].description).not.toMatch(/1\/2|0\.5/);
    expect(words(await answer(ben, board, 'none'))).toContain('finished: 2 of 3');
    await answer(cleo, await cleo.press(card, 'Play'), '3 and 2');

    const results = await ann.type('/challenge results');
    expect(results.private).toBe(true);
    expect(results.text).toMatch(
      /Finished \(1\)\n=Ben 2\/3\nStarted \(1\)\nCleo 1\/3\nNot started \(1\)\nDee/,
    );
    expect(results.text).toMatch(/unsolved\nQuestion 2 \(× 1\)\nMost common mistakes\n.*sign.*× 2/i);
    const gradebook = [
      'name,user_id,status,solved,guesses,q1: x² − 5x + 6 = 0,q2: 2x² + 7x + 3 = 0,q3: x² + 1 = 0',
      `=Ben,${ben.id},finished,2,3,1,0,1`,
      `Cleo,${cleo.id},started,1,1,1,,`,
      `Dee,${dee.id},missing,,,,,`,
    ];
    expect(results.files[0].text.trim().split(/\r?\n/)).toEqual(
      gradebook.map((row) => row.replace(/^=/, "'=")),
    );
    const [workbook] = (await ann.type('/challenge results name:week 2 format:xlsx')).files;
    expect((await readSheet(workbook.data)).map((row) => row.join())).toEqual(gradebook);

    const own = await cleo.type('/challenge results');
    expect([own.files, own.text]).toEqual([[], expect.not.stringMatching(/Ben|Dee|x = /)]);
    await ann.choose(await ann.type('/challenge end'), (await ann.type('/challenge list')).choices[0]);
    const closed = await onlyPost(ann);
    expect(card.text + closed.text).not.toMatch(/Ben|Cleo|x = /);
    const marks = await cleo.press(closed, 'Marks and solutions');
    expect([marks.private, marks.choices.length]).toEqual([true, 3]);
    expect((await cleo.choose(marks, '2')).embeds[1].description).toMatch(/2x \+ 1/);
    expect(tableRows(await ann.type('/leaderboard game:challenge'))).toEqual([]);
  });

  test('on a topic gives each pupil their own numbers', async () => {
    const card = await teacher().type('/challenge start game:quadratic topic:formula rounds:3 due:tomorrow');
    for (const name of ['Ben', 'Cleo']) await play(user(name), card, 'yyy');
    const equations = (await games(teacher())).map(({ setup }) => setup.equation);
    expect(equations.slice(0, 3)).not.toEqual(equations.slice(3));
  });

  test('outlives its teacher’s data, and a pupil who deletes theirs gets no second try', async () => {
    const [tess, ben, pia] = [user('Tess', { admin: true }), user('Ben'), user('Pia')];
    const card = await tess.type('/challenge start game:mastermind rounds:2 due:tomorrow name:Codes');
    await play(ben, card, 'yy');
    await play(pia, card, 'n');
    expect(JSON.parse((await tess.type('/privacy export')).files[0].text).challenges).toMatchObject([
      { name: 'Codes', role: 'starter' },
    ]);
    for (const person of [tess, pia])
      await person.press(await person.type('/privacy delete'), 'Delete my data');
    expect(JSON.parse((await tess.type('/privacy export')).files[0].text).challenges).toEqual([]);
    expect(words(await pia.press(card, 'Play'))).toContain('finished: 0 of 2');
    const results = await teacher().type('/challenge results');
    expect(results.text).toContain('Ben 2/2');
    expect(results.text + results.files[0].text).not.toMatch(/Tess|Pia/);
  });
});

test.each([
  ['game:hangman due:Friday', {}, 'Manage Server'],
  ['game:hangman opponent:Ben', {}, 'needs somebody else'],
  ['game:hangman topic:formula', {}, 'is for game:quadratic'],
  ['game:mastermind deck:Cells', {}, 'is for game:hangman'],
  ['game:hangman rounds:7', {}, 'only 6 different puzzles'],
  ['game:hangman due:tomorrow minutes:5', { admin: true }, 'either minutes: or due:'],
  ['game:hangman due:someday', { admin: true }, 'cannot read “someday”'],
])('/challenge start %s is refused, and starts nothing', async (options, where, cause) => {
  const ben = user('Ben', where);
  const reply = await ben.type(`/challenge start ${options}`);
  expect([reply.private, reply.text]).toEqual([true, expect.stringContaining(cause)]);
  expect((await ben.type('/challenge list')).text).toContain('No challenge is open');
});

test('a member may have three open, and sees only their own channel’s', async () => {
  const ben = user('Ben');
  for (let count = 0; count < 3; count++) await ben.type('/challenge start game:mastermind');
  expect((await ben.type('/challenge start game:mastermind')).text).toContain('3 challenges open');
  const list = await ben.type('/challenge list');
  expect((await ben.choose(list, list.choices[0])).text).toContain('Puzzle 1 of 3');
  expect((await user('Cleo', { channel: 'games' }).type('/challenge list')).choices).toEqual([]);
});
