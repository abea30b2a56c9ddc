import { describe, expect, test } from 'vitest';
import { puzzlesIn } from '../../../support/bot/challenges.js';
import { sharedLab } from '../../../support/bot/playing.js';
import { csvOf, DAY, words } from '../../../support/bot/school.js';
import { readFileSync } from 'node:fs';
import { query } from '../../../support/stored.js';
import { openPlay } from '../../../support/playing.js';

const { user, databaseUrl, lab } = sharedLab();
const { play } = puzzlesIn(databaseUrl);

const HOMEWORK = '/challenge start game:mastermind rounds:1 due:tomorrow';
const head = (where = {}) => user('Head', { admin: true, ...where });

async function teachers(...all: [string, object?][]) {
  await head().type('/settings teachers:Staff');
  return all.map(([name, where]) => user(name, { roles: ['Staff'], ...where }));
}

describe('a class', () => {
  test('has a card that names nobody, and a double tap joins once', async () => {
    const [ann, ben] = [head(), user('Ben')];
    const card = await ann.type('/class create name:Year *9* @everyone');
    expect([card.private, card.buttons]).toEqual([false, ['Join', 'Homework marks']]);
    expect(card.text).toContain('Year \\*9\\*');
    const joins = await Promise.all([ben.press(card, 'Join'), ben.press(card, 'Join')]);
    expect(joins.map((reply) => reply.private)).toEqual([true, true]);
    const roster = await ann.type('/class roster');
    expect([roster.private, words(roster)]).toEqual([
      true,
      expect.stringMatching(/Teachers\nHead\n\nPupils \(1\)\nBen/),
    ]);
    expect(card.text).not.toContain('Ben');
    expect((await ben.type('/class roster')).text).toContain('for the teachers of');
  });

  test('with a role lets only its holders in, and homework in a thread joins them', async () => {
    const thread = { channel: 'Week 1', thread: true };
    const [ben, zed] = [user('Ben', { roles: ['Year 9'], ...thread }), user('Zed', thread)];
    const card = await head().type('/class create name:Maths role:Year 9');
    expect((await user('Zed').press(card, 'Join')).text).toContain('only for people with its role');
    const homework = await head(thread).type(HOMEWORK);
    expect((await zed.press(homework, 'Play')).text).toContain('only for people with its role');
    await play(ben, homework, 'y');
    expect(words(await head().type('/class roster'))).toMatch(/Pupils \(1\)\nBen$/);
    expect(words(await head().type('/class report'))).toContain('100% (1 of 1)');
  });

  test('takes over the homework that its channel already had', async () => {
    const [ann, ben] = [head(), user('Ben')];
    await play(ben, await ann.type(`${HOMEWORK} name:Before`), 'y');
    expect((await ann.type('/class report')).text).toContain('not a class');
    await ann.type('/class create name:Maths');
    expect(csvOf(await ann.type('/class report'))[1]).toBe(`Ben,${ben.id},100,1,1,0,,1`);
  });

  test('is renamed by creating it again, and keeps its pupils', async () => {
    await user('Ben').press(await head().type('/class create name:Mahts'), 'Join');
    await head().type('/class create name:Maths');
    expect(words(await head().type('/class roster'))).toMatch(/^Maths[^]*Pupils \(1\)\nBen/);
  });

  test('is deleted by its teachers after a question, and its marks stay', async () => {
    const [tess, tom] = await teachers(['Tess'], ['Tom']);
    const ben = user('Ben');
    const card = await tess.type('/class create name:Maths');
    await play(ben, await tess.type(HOMEWORK), 'y');
    for (const other of [ben, tom])
      expect((await other.type('/class delete')).text).toContain('for the teachers of');
    expect((await tess.press(await tess.type('/class delete'), 'Cancel')).text).toContain('Pupils (1)');
    const question = await tess.type('/class delete');
    const stale = question.frozen();
    expect([question.private, (await tess.press(question, 'Delete the class')).text]).toEqual([
      true,
      expect.stringContaining('is deleted'),
    ]);
    for (const reply of [await tess.press(stale, 'Delete the class'), await ben.press(card, 'Join')])
      expect(reply.text).toContain('not a class');
    expect(csvOf(await tess.type('/challenge results'))[1]).toContain(`Ben,${ben.id},finished,1`);
    expect((await tom.type('/class create name:Mine')).text).toContain('Another teacher has set homework');
    await tess.type('/class create name:Maths');
    expect(csvOf(await tess.type('/class report'))[1]).toBe(`Ben,${ben.id},100,1,1,0,,1`);
  });

  test('can be deleted from elsewhere, as when its channel has gone, which frees its name', async () => {
    for (const name of ['Art', 'Maths']) await head({ channel: name }).type(`/class create name:${name}`);
    const ann = head();
    await ann.press(await ann.choose(await ann.type('/class delete'), 'Maths'), 'Delete the class');
    expect((await ann.type('/class create name:Art')).text).toContain('Another class');
    expect((await ann.type('/class create name:Maths')).buttons).toContain('Join');
  });

  test('has its roster changed with selects', async () => {
    const [tess] = await teachers(['Tess']);
    const [ben, cleo] = ['Ben', 'Cleo'].map((name) => user(name, { roles: ['Year 9'] }));
    const [zed, robot, tom] = [user('Zed'), user('Robot', { bot: true, roles: ['Year 9'] }), user('Tom')];
    await tess.type('/class create name:Maths role:Year 9');
    const roster = await tess.type('/class roster');
    await tess.choosePeople(roster, 'Add pupils', ben, cleo, zed, robot);
    expect(words(roster)).toMatch(/Not added: Zed and Robot[^]*Pupils \(2\)\nBen\nCleo/);
    await tess.choosePeople(roster, 'Add teachers', tom);
    await tess.choose(roster, 'Ben');
    expect(words(await tom.type('/class roster'))).toMatch(/Teachers\nTess\nTom\n\nPupils \(1\)\nCleo/);
    expect((await tess.choose(roster, 'Tess')).text).toContain('cannot remove yourself');
    const toms = await tom.type('/class roster');
    await tess.choose(roster, 'Tom');
    expect((await tom.choosePeople(toms, 'Add teachers', tom)).text).toContain('for the teachers of');
  });

  test('is created once when two teachers ask at once, and no two share a name', async () => {
    const [tess, tom, una] = await teachers(['Tess'], ['Tom'], ['Una', { channel: 'other' }]);
    const cards = await Promise.all([tess, tom].map((each) => each.type('/class create name:Maths')));
    expect(cards.map((card) => card.private).sort()).toEqual([false, true]);
    expect((await una.type('/class create name:maths')).text).toContain('Another class is called');
  });

  test('keeps a crowd to 250 pupils, on pages of 25', async () => {
    const card = await head().type('/class create name:Big');
    for (let first = 0; first < 260; first += 20) {
      const crowd = Array.from({ length: 20 }, (_, at) => user(`Pupil ${first + at}`));
      await Promise.all(crowd.map((pupil) => pupil.press(card, 'Join')));
    }
    const roster = await head().type('/class roster');
    await head().press(roster, 'Next');
    expect(words(roster)).toMatch(/Pupils \(250\)[^]*Page 2 of 11/);
    expect((await user('Late').press(card, 'Join')).text).toContain('the limit is 250 pupils');
  });
});

describe('the teachers’ role', () => {
  const DECK = { file: { name: 'cells.csv', data: 'term,clue\nnucleus,Holds the DNA\nvacuole,Holds sap\n' } };

  test('may manage decks, create classes and set homework, until it is taken away', async () => {
    const tess = user('Tess', { roles: ['Staff'] });
    expect((await tess.type('/class create name:Maths')).text).toContain('Only teachers');
    expect((await tess.type(HOMEWORK)).text).toContain('set by teachers');
    const panel = await head().type('/settings teachers:Staff');
    expect(panel.text).toMatch(/<@&\d+> may manage decks/);
    expect((await tess.type(HOMEWORK)).buttons).toEqual(['Play']);
    expect((await tess.type('/class create name:Maths')).buttons).toContain('Join');
    await tess.type('/deck add name:Cells', DECK);
    expect((await user('Ben').type('/deck list')).text).toContain('Cells');
    await head().press(panel, 'No teachers’ role');
    const elsewhere = user('Tess', { roles: ['Staff'], channel: 'other' });
    expect((await elsewhere.type('/class create name:Art')).text).toContain('Only teachers');
  });

  test('cannot be everyone’s', async () => {
    expect((await head().type('/settings teachers:@everyone')).text).toContain('every pupil a teacher');
    expect((await user('Ben').type('/class create name:Mine')).text).toContain('Only teachers');
  });

  test('does not open another class’s marks', async () => {
    const [tess, tom] = await teachers(['Tess'], ['Tom']);
    const ben = user('Ben');
    await tess.type('/class create name:Maths');
    await play(ben, await tess.type(`${HOMEWORK} name:Week 1`), 'y');
    for (const line of [
      '/class report',
      '/class report pupil:Ben',
      '/class roster',
      '/challenge results',
      HOMEWORK,
      '/class create name:Mine',
    ]) {
      const reply = await tom.type(line);
      expect([reply.private, reply.files, reply.text], line).toEqual([
        true,
        [],
        expect.not.stringContaining('Ben'),
      ]);
    }
    expect((await tom.type('/challenge extend name:Week 1 due:Friday')).text).toContain(
      'this homework’s teachers',
    );
    for (const teacher of [tess, head()])
      expect((await teacher.type('/challenge results')).text).toContain('Ben 1/1');
  });

  test('cannot reach another teacher’s marks by making their channel a class', async () => {
    const [tess, tom] = await teachers(['Tess'], ['Tom']);
    await tess.type(HOMEWORK);
    expect((await tom.type('/class create name:Mine')).text).toContain('Another teacher has set homework');
  });
});

test('pickers tell two classes’ Week 1 apart, and put homework first', async () => {
  for (const channel of ['9A', '9B']) {
    await head({ channel }).type(`/class create name:${channel}`);
    await head({ channel }).type(`${HOMEWORK} name:Week 1`);
  }
  await head().type('/challenge start game:mastermind name:Race');
  const names = (await head().suggestions('/challenge results name:')).map(({ name }) => name);
  expect(names).toEqual(
    [/9B.*Week 1|Week 1.*9B/, /9A.*Week 1|Week 1.*9A/, /Race/].map((it) => expect.stringMatching(it)),
  );
});

test('a pupil’s export names their class, and a deletion takes them off its roster', async () => {
  const dora = user('Dora');
  await dora.press(await head().type('/class create name:Maths'), 'Join');
  const classes = async () => JSON.parse((await dora.type('/privacy export')).files[0].text).classes;
  expect(await classes()).toMatchObject([{ name: 'Dora', teacher: false }]);
  await dora.press(await dora.type('/privacy delete'), 'Delete my data');
  expect([await classes(), words(await head().type('/class roster'))]).toEqual([
    [],
    expect.stringContaining('Pupils (0)'),
  ]);
});

test('a pupil who deletes their marks in open homework and joins again has 0 for it', async () => {
  const finn = user('Finn');
  const card = await head().type('/class create name:Maths');
  await play(finn, await head().type(HOMEWORK), 'y');
  await finn.press(await finn.type('/privacy delete'), 'Delete my data');
  await finn.press(card, 'Join');
  for (const reader of [head(), finn])
    expect(csvOf(await reader.type('/class report'))[1]).toBe(`Finn,${finn.id},0,0,1,0,,0`);
});

test('erasing a server leaves no row of it in any table', async () => {
  const [ann, ben] = [head(), user('Ben')];
  await ann.type('/class create name:Maths');
  await play(ben, await ann.type(`${HOMEWORK} name:Week 1`), 'y');
  await ann.type(
    `/challenge extend name:Week 1 due:${new Date(Date.now() + 5 * DAY).toISOString().slice(0, 10)} pupil:Ben`,
  );
  await ann.type('/settings daily-channel:here');
  await ben.press(await ben.type('/daily'), /^Mention/);
  const tables = [
    ...readFileSync('prisma/schema.prisma', 'utf8').matchAll(/^model (\w+) \{[^}]*?^ +serverId /gm),
  ].map(([, name]) => name);
  async function filled() {
    const counts = await Promise.all(
      tables.map((table) =>
        query(databaseUrl(), `SELECT 1 FROM "${table}" WHERE "serverId" = '${ben.serverId}'`),
      ),
    );
    return tables.filter((_, index) => counts[index].length > 0);
  }
  expect(await filled()).toEqual(expect.arrayContaining(['Class', 'Member', 'Extension', 'DailyMention']));
  await (await openPlay(databaseUrl())).store.departures.erase(ben.serverId);
  expect(await filled()).toEqual([]);
});

test('a pupil’s page names their topics, and a missed card only once their time is up', async () => {
  const [ann, ben] = [head(), user('Ben')];
  await ann.type('/class create name:Biology');
  await ann.type('/deck add name:Cells', {
    file: { name: 'cells.csv', data: 'term,clue\nnucleus,Holds the DNA\n' },
  });
  await ann.type('/challenge start game:quiz deck:Cells due:tomorrow');
  const list = await ben.type('/challenge list');
  const board = await ben.choose(list, list.choices[0]);
  for (const answer of ['wall', 'sap']) await ben.submit(await ben.press(board, 'Answer'), { answer });
  expect((await ben.type('/class report')).text).not.toContain('nucleus');
  await lab().skip(3 * DAY);
  expect(words(await ann.type('/class report pupil:Ben'))).toMatch(
    /Topics\n.*Cells.* 0% \(0 of 1\)[^]*Missed cards\nnucleus/,
  );
});
