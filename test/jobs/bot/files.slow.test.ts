// What both file commands share: downloads, limits, result files and the workers.
import { gunzipSync } from 'node:zlib';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { gzipBomb } from '../../support/bomb.js';
import { example, SIX_SENTENCES } from '../../support/examples.js';
import { type Lab, startProcessLab } from '../../support/bot/lab.js';
import { Traffic } from '../../support/bot/traffic.js';
import { labWith } from '../../support/bot/workers.js';

const MiB = 2 ** 20;
const upload = (text: string) => ({ file: { name: 'input.txt', data: Buffer.from(text) } });

/** Waits until "thinking" has given way to a line like this. */
async function showing(exchange, line: RegExp) {
  const lines = () => [...exchange.messages].map(({ contents }) => contents.content).join();
  await exchange.until(
    () => line.test(lines()) || [...exchange.messages].some((it) => it.contents.embeds[0]),
  );
  expect(lines()).toMatch(line);
}

describe('a file', () => {
  let lab: Lab;
  beforeAll(async () => void (lab = await startProcessLab({ uploadLimit: 200_000 })));
  afterAll(() => lab.close());

  const good = 'ACDEF\nCD\n';
  const cases = [
    ['is empty', { data: '' }, 'The file is empty.'],
    ['is binary', { data: '\x7FELF\x02\x01\0' }, 'The file is binary'],
    ['is a damaged workbook', { data: 'PK\x03\x04..xl/workbook.xml' }, 'Save it again, as .xlsx or CSV'],
    ['is oversized', { data: good, claimedSize: 25 * MiB + 1 }, 'over the limit of 25 MiB'],
    [
      'is larger than it claims',
      { data: Buffer.alloc(25 * MiB + 1), claimedSize: 9 },
      'over the limit of 25 MiB',
    ],
    ['unpacks to gigabytes', { data: gzipBomb() }, 'over the limit of 64 MiB unpacked'],
    ['has gone', { data: good, fault: 'fail' }, 'could not be downloaded: Discord answered with status 404'],
    ['is cut off', { data: good, fault: 'cut' }, 'could not be downloaded: the connection to Discord broke'],
    [
      'has moved',
      { data: good, fault: 'redirect' },
      'could not be downloaded: Discord answered with status 302',
    ],
    ['stalls', { data: good, fault: 'stall' }, 'could not be downloaded: nothing arrived for 8 seconds'],
  ];

  test.concurrent.for(cases)(
    'that %s gets one private sentence',
    async ([what, file, message], { expect }) => {
      const send = (command) =>
        lab.user(`${command} ${what}`).type(`/${command}`, { file: { name: 'in.txt', ...file } });
      for (const reply of await Promise.all(['match', 'quadratic'].map(send))) {
        expect(reply.text).toContain(message);
        expect(reply.private).toBe(true);
      }
    },
  );

  test('of results is gzipped when Discord’s limit requires', async () => {
    const { files } = await lab.user('Ann').type('/quadratic', upload('1,-3,2\n'.repeat(10_000)));
    expect(files.map(({ name }) => name)).toEqual(['roots.csv.gz']);
    expect(gunzipSync(files[0].data).toString()).toMatch(/\n10000,1,-3,2,two,1,2,,,\n$/);
  });

  test('of results that is too large even then gives way to the terminal command', async () => {
    const reply = await lab.user('Ann').type('/match marker:A max-errors:0', upload('A'.repeat(60_000)));
    expect(reply.text).toContain('`labmate match input.txt --marker MARKERS --max-errors 0 --format csv`');
    expect(reply.text).toContain('60,000 places');
    expect(reply.files).toEqual([]);
  });
});

test('a job at the limit shows its progress, holds its owner’s one turn, and holds up nothing else', async () => {
  const lab = await startProcessLab({ env: { JOB_WORKERS: '1' } });
  const [ann, ben] = [lab.user('Ann'), lab.user('Ben')];
  const patterns = 'C-x(2,4)-[DE]-{P}-W-W-x(9)-H-H-M\n'.repeat(7900);
  const job = ann.seat.type('/match', upload(`${'ACDEFGHIKL'.repeat(100_000)}\n${patterns}`));
  await showing(job, /Searching: \d+% done/);

  const [second, move, typed] = await Promise.all([
    ann.type('/quadratic', { file: example('quadratics.csv') }),
    ann.type('/mastermind guess RGBY'),
    ben.type('/quadratic equation:1, -3, 2'),
  ]);
  expect(second.text).toContain('I take one at a time');
  expect(move.text).toMatch(/Not quite|You win/);
  expect(typed.text).toContain('Two roots: 1 and 2.');
  await showing(job, /Searching: \d+% done/);
});

describe('a worker', () => {
  test.for(['dies as it starts', 'dies in a search'])(
    'that %s costs one apology, and the next job is served',
    async (trouble) => {
      const { lab, mend } = await labWith(trouble);
      const traffic = new Traffic(lab);
      const search = () => lab.user('Ann').type('/match', { file: example('test.txt') });
      const apology = await search();
      expect(apology.private).toBe(true);
      await lab.bot.logged(new RegExp(/Reference: (\w+)/.exec(apology.text)[1]));
      mend();
      expect((await search()).text).toContain(SIX_SENTENCES[0]);
      await traffic.check();
    },
  );

  test('that is busy keeps a queue, and each answer then takes the place of its progress', async () => {
    const { lab, mend } = await labWith('waits');
    const people = [lab.user('Ann'), lab.user('Ben')];
    const first = people[0].seat.type('/quadratic', upload('1,-3,2'));
    await first.until(() => first.state === 'deferred');
    const second = people[1].seat.type('/quadratic private:true', upload('1,-3,2'));
    await showing(second, /Waiting for 1 request ahead of yours/);
    mend();
    const replies = await Promise.all([people[0].answerTo(first), people[1].answerTo(second)]);
    expect(replies.map((reply) => [reply.private, reply.contents.content, reply.embeds[0].title])).toEqual([
      [false, '', 'x² − 3x + 2 = 0'],
      [true, '', 'x² − 3x + 2 = 0'],
    ]);
  });
});
