// A full class has played twenty rounds, and asks how it went.
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { games } from '../../commands/index.js';
import type { Caller } from '../../src/caller.js';
import { LIMITS } from '../../src/classroom/challenges/rules/challenge.js';
import { loadLexicon } from '../../src/games/hangman/read/words.js';
import { createPlay } from '../../src/play.js';
import type { Seat } from '../../src/playground/standin/seat.js';
import { questionGame } from '../../src/quadratic/questions/definition.js';
import type { Question } from '../../src/quadratic/questions/rules/question.js';
import { openStore } from '../../src/store.js';
import { movesDuring } from '../bot/load.js';
import type { Rig } from '../bot/rig.js';
import { answerTo, saying, spread } from '../crowds/answers.js';
import { agreement, type Figure, under } from '../suite.js';

const callerAt = ({ member }: Seat): Caller => ({
  requestId: randomUUID(),
  at: new Date(),
  userId: member.user.id,
  name: member.user.username,
  serverId: member.server?.id ?? null,
  channelId: member.channel.id,
  homeChannelId: member.channel.id,
  roleIds: [],
  moderator: false,
  manager: true,
});

/** Has a class play a whole challenge, straight on the database. Every question gets a wrong answer, and then the right one. */
async function playThrough(
  url: string,
  [teacher, ...pupils]: readonly [Seat, ...Seat[]],
  due?: string,
): Promise<string> {
  const store = await openStore(url);
  const play = createPlay(store, await loadLexicon(undefined, () => undefined), games);
  const proposal = {
    kind: 'quadratic',
    source: {},
    replyKey: null,
    rounds: LIMITS.rounds,
    ...(due ? { due } : { minutes: 60 }),
  };
  const challenge = await play.challenges.start(callerAt(teacher), proposal);
  async function answerAll(pupil: Seat): Promise<void> {
    for (let game; (game = (await play.attempts.advance(callerAt(pupil), challenge)).current);) {
      const { a, b, c } = game.setup as Question;
      for (const answer of [
        '99, 98',
        `(-(${b}) +- sqrt(${Number(b) ** 2 - 4 * Number(a) * Number(c)}))/(${2 * Number(a)})`,
      ])
        await play.of(questionGame).answer(callerAt(pupil), game.id, answer);
    }
  }
  for (let first = 0; first < pupils.length; first += 50)
    await Promise.all(pupils.slice(first, first + 50).map(answerAll));
  await store.close();
  return challenge.id;
}

/** What results and standings cost, and what they do to another server's moves. */
export async function results({ discord, usage }: Rig, url: string): Promise<Figure[]> {
  const figures: Figure[] = [];
  const seatsIn = (channel: string, admin = false): Seat[] =>
    Array.from({ length: LIMITS.players }, (_, at) =>
      discord.seat(`Pupil ${at}`, { server: 'Class', channel, admin }),
    );
  const teacherIn = (channel: string): Seat =>
    discord.seat('Teacher', { server: 'Class', channel, admin: true });
  await playThrough(url, [teacherIn('homework'), ...seatsIn('homework')], 'tomorrow');
  const race = await playThrough(url, [teacherIn('race'), ...seatsIn('race')]);

  const [pupil] = seatsIn('race') as [Seat];
  const asked = pupil.type('/challenge results');
  await asked.answered();
  const [message] = asked.messages;
  const presses = Promise.all(
    Array.from({ length: 50 }, (_, at) =>
      sleep(200 * at).then(() =>
        answerTo(pupil.send(3, { component_type: 2, custom_id: `1:challenge:refresh:${race}` }, message)),
      ),
    ),
  );
  figures.push(
    under(
      'Standings five times a second: the slowest move elsewhere',
      Math.max(...(await movesDuring(discord, presses))),
      100,
      'ms',
    ),
    agreement('  answered', saying(await presses, /240 more players/), 50),
  );

  for (const [what, seats, words] of [
    ['a race’s standings', () => seatsIn('race'), /200 more players/],
    ['their own marks', () => seatsIn('homework'), /20 of 20/],
    ['the gradebook, as managers', () => seatsIn('homework', true), /Finished \(250\)/],
  ] satisfies [string, () => Seat[], RegExp][]) {
    const answers = spread(seats(), 10_000, (seat) => seat.type('/challenge results'));
    const moves = await movesDuring(discord, answers);
    figures.push(
      agreement(
        `250 players of 20 rounds ask within 10 s for ${what}`,
        saying(await answers, words),
        seats().length,
      ),
      under('  the slowest move elsewhere', Math.max(...moves), 100, 'ms'),
    );
  }
  return [...figures, under('  peak memory', usage().peakMegabytes, 400, 'MB')];
}
