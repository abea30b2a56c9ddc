// One message of each kind, as the bot really sends it. A second bot draws them, for the stand-in and on a database that is thrown away.
import { on } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { games } from '../../../commands/index.js';
import { startBot } from '../../bot.js';
import { parseConfig } from '../../config.js';
import { type MessagePayload, payloadOf } from '../../discord/payload.js';
import { kindsOf } from '../../games/definition.js';
import { dayAt, dayText } from '../../games/rules/calendar.js';
import { dailyPosts } from '../../games/views/daily-post.js';
import { Mistake } from '../../language/mistake.js';
import { english } from '../../language/say.js';
import type { ApiRequest } from '../../playground/standin/api.js';
import type { Exchange } from '../../playground/standin/exchange.js';
import type { Seat } from '../../playground/standin/seat.js';
import { type Standin, startStandin } from '../../playground/standin/standin.js';

const PATIENCE_MS = 60_000;
const DECK =
  'term,clue\nnucleus,Holds the DNA\nribosome,Makes proteins\nvacuole,Stores sap\nmembrane,Wraps the cell';

/** A message under the command or the name that tells people which it is. */
export type Sample = readonly [name: string, payload: MessagePayload];

const today = (): number => dayAt(Date.now(), 'UTC');
const fileOf = (name: string, text: string): { file: { name: string; data: Buffer } } => ({
  file: { name, data: Buffer.from(text) },
});

/** The next message with an embed that the bot sends to some path, made public. */
async function sentTo(discord: Standin, pathPart: string): Promise<MessagePayload> {
  const requests = on(discord, 'request', { signal: AbortSignal.timeout(PATIENCE_MS) });
  for await (const [{ method, path, body, uploads }] of requests as AsyncIterable<[ApiRequest]>) {
    const sent = body as { embeds?: unknown[]; data?: { embeds?: unknown[] } } | undefined;
    const message = sent?.data ?? sent;
    if (`${method} ${path}`.includes(pathPart) && message?.embeds?.length)
      return {
        body: { ...message, flags: undefined, nonce: undefined, enforce_nonce: undefined },
        files: [...uploads.values()],
      };
  }
  throw new Error('The stand-in has closed.');
}

function pressPlay(seat: Seat, { messages }: Exchange): Exchange {
  const [card] = messages;
  const id = card?.contents.rows[0]?.components[0]?.custom_id;
  if (!card || !id) throw new Error('A challenge’s card has no button.');
  return seat.use(card, id);
}

/** It cannot be waited for, so it is drawn from a made-up day. */
function dailyPost(): Sample[] {
  const { dailies } = kindsOf(games);
  const winners = [{ position: 1, rank: 1, userId: '1', name: 'Labmate', value: 3, turns: 0 }];
  const results = dailies.map(({ rules }) => ({ kind: rules, answer: '…', played: 1, solved: 1, winners }));
  const champions = { named: winners, count: 1 };
  const report = { channelId: '', day: today() - 1, results, serverStreak: 1, champions, mentioned: [] };
  return dailyPosts(english, report, dailies).map((post) => [
    english('check-daily-post'),
    payloadOf(post, 'public'),
  ]);
}

async function played(discord: Standin): Promise<Sample[]> {
  const [teacher, pupil] = [discord.seat('Teacher', { admin: true }), discord.seat('Pupil')];
  const samples: Sample[] = [];
  async function keep(
    name: string,
    exchange: Exchange,
    pathPart: string = exchange.token,
  ): Promise<Exchange> {
    samples.push([name, await sentTo(discord, pathPart)]);
    return exchange;
  }
  const run = (line: string, files = {}): Promise<Exchange> =>
    keep(line.replace(/ \S+:.*/, ''), teacher.type(line, files));

  await keep(english('check-mastermind'), teacher.type('/mastermind guess RGBY'));
  await keep(english('check-hangman'), teacher.type('/hangman'));
  await run('/deck add name:Cells', fileOf('cells.csv', DECK));
  await run('/study deck:Cells');
  const race = await keep(english('check-card'), teacher.type('/quiz deck:Cells'));
  await keep(english('check-quiz'), pressPlay(pupil, race));
  await keep(english('check-podium'), teacher.type('/challenge end'), 'POST /api/v10/channels/');
  await run('/class create name:Sample');
  const homework = teacher.type(`/challenge start game:quadratic due:${dayText(today() + 7)}`);
  await keep(english('check-homework'), homework);
  await keep(english('check-question'), pressPlay(pupil, homework));
  for (const line of [
    '/class roster',
    '/class report',
    '/daily',
    '/leaderboard',
    '/stats',
    '/settings',
    '/help',
  ])
    await run(line);
  await run('/quadratic equation:x^2 - 5x + 6 = 0');
  await run('/match marker:RGD', fileOf('protein.txt', 'MKTAYIAKQRGDSPASSKLE'));
  await keep(english('check-file'), teacher.type('/deck export name:Cells'));
  return samples;
}

async function drawnIn(folder: string): Promise<Sample[]> {
  const discord = await startStandin();
  try {
    const bot = await startBot(
      parseConfig({
        DISCORD_TOKEN: discord.token,
        DISCORD_API_URL: discord.apiUrl,
        DATABASE_URL: `file:${join(folder, 'samples.db')}`,
        JOB_WORKERS: '1',
        LOG_LEVEL: 'error',
      }),
    );
    return [...(await played(discord).finally(bot.stop)), ...dailyPost()];
  } finally {
    await discord.close();
  }
}

/** Draws one message of each kind. */
export async function sampleMessages(): Promise<Sample[]> {
  try {
    const folder = await mkdtemp(join(tmpdir(), 'labmate-check-'));
    return await drawnIn(folder).finally(() => rm(folder, { recursive: true }));
  } catch (error) {
    throw new Mistake('check-boards-undrawn', { cause: (error as Error).message, folder: tmpdir() });
  }
}
