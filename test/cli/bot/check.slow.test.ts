import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PermissionFlagsBits as Can } from 'discord.js';
import { describe, expect, onTestFinished, test } from 'vitest';
import { parseLocation } from '../../../src/database/location.js';
import { inSession, openSession } from '../../../src/database/session.js';
import { USUAL_BOT_PERMISSIONS } from '../../../src/playground/standin/channels.js';
import { startLab } from '../../support/bot/lab.js';
import { sharedLab } from '../../support/bot/playing.js';
import { freshDatabase } from '../../support/database.js';
import { scratchFolder } from '../../support/scratch.js';
import { query, storedGames } from '../../support/stored.js';
import { labmate } from '../../support/terminal.js';

async function check(env, ...args: string[]) {
  const { status, stdout } = await labmate(['check', ...args], { env });
  const heads = stdout.match(/^[^:\n]+/gm).map((head) => head.replace(/ +/, ' '));
  return { status, stdout, heads, faults: stdout.match(/^FAULT.*/gm) ?? [] };
}

describe('beside a running bot', () => {
  const { user, lab } = sharedLab();

  test('it posts, edits and deletes one of each kind of message, and leaves nothing behind', async () => {
    const ann = user('Ann');
    const seen = { sent: [], edited: [], deleted: [] };
    lab().discord.channels.on('message', ({ contents }) => seen[contents.state].push(contents));
    // Discord takes a post, and its answer is lost.
    lab().discord.api.fail({ status: 502, acted: true, matching: /^POST .*\/channels\// });
    const { status, heads } = await check(lab().env, '--channel', ann.seat.member.channel.id);
    expect([status, heads.filter((head) => !head.startsWith('ok '))]).toEqual([0, []]);

    const kinds = [
      ...[
        /Mastermind ·/,
        /Hangman ·/,
        /4 cards/,
        /## /,
        /Race · Quiz.*Play/,
        /Quiz · Challenge/,
        /Race.*Pupil/,
      ],
      ...[/Join/, /Homework · Quadratics/, /Question 1 of/, /Pupils/, /marks\.png/, /dailies/, /league/],
      ...[
        /Statistics/,
        /Server settings/,
        /help:/,
        /plot\.png/,
        /Match.*plot\.png/,
        /Cells\.csv/,
        /Champion/,
      ],
    ];
    const shown = seen.edited.map(({ embeds, rows, files }) =>
      JSON.stringify([embeds, rows, files.map(({ name }) => name)]),
    );
    expect(shown).toEqual(kinds.map((kind) => expect.stringMatching(kind)));
    expect(seen.deleted).toHaveLength(seen.sent.length);
    expect(await storedGames(lab().databaseUrl)).toEqual([]);
    expect((await ann.type('/mastermind guess RGBY')).private).toBe(false);
  }, 180_000);

  test.for([
    [Can.ViewChannel, false, /cannot see it.*View Channel/],
    [Can.SendMessages, false, /lacks Send Messages in #room/],
    [Can.SendMessagesInThreads, true, /lacks Send Messages in Threads in #room/],
    [Can.EmbedLinks, false, /lacks Embed Links in #room/],
    [Can.AttachFiles, false, /lacks Attach Files in #room/],
    [Can.EmbedLinks | Can.AttachFiles, false, /lacks Embed Links and Attach Files/],
    [0n, 'private', /private thread, also mention the bot/],
  ] as const)(
    'without permissions %s, in a thread %s, the channel is one fault',
    async ([lacking, thread, fault]) => {
      const ann = user('Ann', { channel: 'room', thread });
      const { id } = ann.seat.member.channel;
      lab().discord.channels.permit(id, USUAL_BOT_PERMISSIONS & ~lacking);
      const { status, faults, heads } = await check(lab().env, '--channel', id);
      expect([status, faults, heads.at(-1)]).toEqual([1, [expect.stringMatching(fault)], '-- Boards']);
      expect(await lab().posts(ann, 0)).toEqual([]);
    },
  );

  test('so are a locked thread, a category, and an id that is no channel’s', async () => {
    const thread = user('Ann', { channel: 'old', thread: true }).seat.member.channel.id;
    lab().discord.channels.threads.archive(thread, { locked: true });
    for (const [id, fault] of [
      [thread, /Unlock it/],
      [user('Ann').seat.member.channel.parentId, /category.*inside it/],
      ['1'.repeat(18), /no channel with that id.*Copy Channel ID/],
    ])
      expect(await check(lab().env, '--channel', id)).toMatchObject({
        status: 1,
        faults: [expect.stringMatching(fault)],
      });
  });

  test('a message that cannot be deleted is owned up to', async () => {
    lab().discord.api.fail({ status: 503, times: 2, matching: /^DELETE / });
    const { faults } = await check(lab().env, '--channel', user('Ann').seat.member.channel.id);
    expect(faults).toEqual([expect.stringContaining('Delete it by hand')]);
  });

  test.for([
    [{ DISCORD_TOKEN: 'a.wrong.token' }, /FAULT +Token: Discord does not accept/],
    [{ DISCORD_TOKEN: '' }, /FAULT +Token: DISCORD_TOKEN is not set/],
    [{ LOG_LEVEL: 'loud' }, /FAULT +Settings: LOG_LEVEL/],
  ])('%j is a fault, and what depends on it is not tried', async ([env, fault]) => {
    const { status, heads, stdout } = await check({ ...lab().env, ...env }, '--channel', '1'.repeat(18));
    expect([status, stdout, heads.slice(-2)]).toEqual([
      1,
      expect.stringMatching(fault),
      ['-- Commands', '-- Channel'],
    ]);
    expect(stdout).not.toContain('a.wrong.token');
  });

  test('a Discord that fails half way is told from a fault in the set-up', async () => {
    lab().discord.api.fail({ status: 503, times: 2, matching: /^GET .*\/commands/ });
    expect((await check(lab().env)).faults).toEqual([expect.stringMatching(/Commands: .*Check the network/)]);
  });

  test('user installs that are off are no fault, but commands that are out of date are, by name', async () => {
    expect(await check(lab().env)).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/are off.*tick User Install/),
    });
    const { registry } = lab().discord;
    const held = registry.list(null);
    onTestFinished(() => void registry.overwrite(null, held));
    registry.overwrite(null, [
      ...held.filter(({ name }) => name !== 'quiz'),
      { name: 'old', description: 'Gone' },
    ]);
    const { status, faults } = await check(lab().env);
    expect([status, faults]).toEqual([1, [expect.stringMatching(/: quiz and old\. Restart the bot/)]]);
  });

  test('an earlier release’s database is not upgraded, and one that is locked is a fault', async () => {
    const DATABASE_URL = await freshDatabase();
    const location = parseLocation(DATABASE_URL);
    const dump = readFileSync(
      new URL(`../../releases/1.1.0/${location.provider}.sql`, import.meta.url),
      'utf8',
    );
    await inSession(location, (session) => session.run(dump));
    const history = () => query(DATABASE_URL, 'SELECT "id" FROM "_prisma_migrations"');
    const before = await history();
    const old = await check({ ...lab().env, DATABASE_URL });
    expect([old.status, old.stdout, await history()]).toEqual([
      0,
      expect.stringContaining('earlier release'),
      before,
    ]);

    for (const url of [DATABASE_URL, lab().databaseUrl]) {
      const holder = await openSession(parseLocation(url));
      await holder.begin();
      const { status, faults } = await check({ ...lab().env, DATABASE_URL: url }).finally(() =>
        holder.close(),
      );
      expect([status, faults]).toEqual([1, [expect.stringMatching(/Database: .*locked.*Close/)]]);
    }
  }, 120_000);

  test('a file that is no database is a fault', async () => {
    const path = join(scratchFolder(), 'notes.txt');
    writeFileSync(path, 'These are my notes. '.repeat(100));
    const { faults } = await check({ ...lab().env, DATABASE_URL: `file:${path}` });
    expect(faults).toEqual([expect.stringMatching(/not a database.*Check DATABASE_URL/)]);
  });
});

test('before the first start it names each fault with what to do, and creates nothing', async () => {
  const lab = await startLab({
    start: false,
    userInstalls: true,
    endpointUrl: 'https://example.org/interactions',
  });
  const folder = join(scratchFolder(), 'new');
  const { status, heads, stdout } = await check({ ...lab.env, DATABASE_URL: `file:${folder}/labmate.db` });
  expect([status, heads.slice(1)]).toEqual([
    1,
    ['ok Database', 'ok Token', 'FAULT Application', 'ok User installs', 'FAULT Commands'],
  ]);
  expect(stdout).toMatch(/is new[^]*Interactions Endpoint URL[^]*integration_type=1[^]*Start the bot/);
  expect([existsSync(folder), lab.requests.filter(({ method }) => method !== 'GET')]).toEqual([false, []]);
});
