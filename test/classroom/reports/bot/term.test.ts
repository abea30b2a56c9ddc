// Two classes live through four weeks. Every expected figure was added up from the plan of who does what.
import { readSheet } from 'read-excel-file/node';
import { expect, test } from 'vitest';
import { puzzlesIn } from '../../../support/bot/challenges.js';
import { startLab } from '../../../support/bot/lab.js';
import { csvOf, DAY, setEquations, words } from '../../../support/bot/school.js';

const EQUATIONS = ['x^2 - 5x + 6 = 0', '2x^2 + 7x + 3 = 0', 'x^2 - 9 = 0', 'x^2 + x - 12 = 0'];

test(
  'a term’s report adds up, through an extension, a deletion and a new term',
  { timeout: 180_000 },
  async () => {
    const lab = await startLab();
    const { play, answer } = puzzlesIn(() => lab.databaseUrl);
    const head = lab.user('Head', { admin: true, channel: '9a' });
    await head.type('/settings teachers:Staff');
    const [tess, tom] = [
      lab.user('Tess', { channel: '9a', roles: ['Staff'] }),
      lab.user('Tom', { channel: '9b', roles: ['Staff'] }),
    ];
    const [ann, ben, cleo, dan] = ['Ann', 'Ben', 'Cleo', 'Dan'].map((name) =>
      lab.user(name, { channel: '9a', roles: ['9A'] }),
    );
    const eve = lab.user('Eve', { channel: '9b', roles: ['9B'] });
    const card = await tess.type('/class create name:9A role:9A');
    await tom.type('/class create name:9B role:9B');
    await dan.press(card, 'Join');
    const set = (teacher, week: number, questions: number) =>
      setEquations(teacher, `due:tomorrow name:Week ${week}`, ...EQUATIONS.slice(0, questions));

    const week1 = await set(tess, 1, 2);
    await play(ann, week1, 'yy');
    await answer(ben, await ben.press(week1, 'Play'), '-2, -3');
    await play(ben, week1, 'yn');
    await play(eve, await set(tom, 1, 2), 'yn');
    await lab.skip(7 * DAY);
    expect((await tess.type('/challenge results name:Week 1')).text).toMatch(/Not started \(1\)\nDan/);

    const week2 = await set(tess, 2, 3);
    await play(ann, week2, 'yny');
    await play(cleo, week2, 'yyy');
    await play(dan, week2, 'y');
    await lab.skip(7 * DAY);

    const week3 = await set(tess, 3, 4);
    await play(ann, week3, 'yyyy');
    await play(cleo, week3, 'nnyy');
    const extension = await tess.type('/challenge extend name:Week 2 due:tomorrow pupil:Ben');
    expect([extension.private, extension.text]).toEqual([
      true,
      expect.stringContaining('able to see their answers'),
    ]);
    await week2.shows('closed');
    await play(ben, await ben.press(week2, 'Marks and solutions'), 'yyn');
    await lab.skip(7 * DAY);

    const week4 = await set(tess, 4, 2);
    await play(ann, week4, 'ny');
    await play(ben, week4, 'y');

    const report = await tess.type('/class report');
    expect(report.private).toBe(true);
    const [heading, ...rows] = csvOf(report);
    expect(heading).toMatch(
      /^name,user_id,percent,solved,questions,missing,commonest_slip,"Week 1 \(due [\d-]+, out of 2\)",/,
    );
    expect(rows.map((row) => row.replace(/(,\d+){1}/, '').replace(/,"?[^,]*sign[^\d]*,/i, ',SIGN,'))).toEqual(
      [
        'Ann,82,9,11,0,,2,2,4,1',
        'Ben,33,3,9,1,SIGN,1,2,missing,',
        'Cleo,56,5,9,1,,missing,3,2,',
        'Dan,11,1,9,2,,missing,1,missing,',
      ],
    );
    expect(words(report)).toMatch(/Pupils: 4 · Homework: 4\nThe whole class: 47% \(18 of 38\)/);
    expect(words(report)).toMatch(
      /Missing homework\nDan: Week 1, Week 3\nBen: Week 3\nCleo: Week 1\nMost common mistakes\n.*sign/i,
    );
    expect(report.pictures).toHaveLength(1);
    const [workbook] = (await tess.type('/class report format:xlsx')).files;
    expect((await readSheet(workbook.data))[1]).toEqual(['Ann', ann.id, 82, 9, 11, 0, null, 2, 2, 4, 1]);
    expect(csvOf(await tom.type('/class report')).slice(1)).toEqual([`Eve,${eve.id},50,1,2,0,,1`]);

    const [evening, own] = [
      await tess.type('/class report pupil:Ben'),
      await ben.press(await ben.type('/stats'), 'Homework marks'),
    ];
    for (const page of [evening, own]) {
      expect([page.private, csvOf(page).length]).toEqual([true, 2]);
      expect(words(page)).toMatch(
        /Ben\n33% \(3 of 9\)\nOwn deadlines\nWeek 2: <t:\d+:F>\nTopics[^]*Missing homework\nWeek 3\nMost common mistakes/,
      );
      expect(page.text).not.toMatch(/Ann|Cleo|Dan/);
    }
    expect((await ben.type('/class report pupil:Ann')).text).toContain('only your own marks');

    // Dan did worst. Without his 1 of 9 the class would have 59%.
    await dan.press(await dan.type('/privacy delete'), 'Delete my data');
    const after = await tess.type('/class report');
    expect(words(after)).toMatch(/whole class: 43% \(17 of 40\)\nThe marks of 1 pupil were deleted/);
    expect(after.text + after.files[0].text).not.toContain('Dan');

    await lab.skip(7 * DAY);
    await head.press(await head.press(await head.type('/settings'), 'New term'), /Start/);
    const fresh = await tess.type('/class report');
    expect(fresh.text).toContain('no homework in this term');
    const past = await tess.choose(fresh, fresh.choices.at(-1));
    expect(csvOf(past)[2]).toMatch(/^Ben,\d+,36,4,11,1,/);
  },
);
