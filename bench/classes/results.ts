// A full class has played twenty rounds, and asks how it went.
import { setTimeout as sleep } from 'node:timers/promises';
import { LIMITS } from '../../src/classroom/challenges/rules/challenge.js';
import type { Seat } from '../../src/playground/standin/seat.js';
import { movesDuring } from '../bot/load.js';
import type { Rig } from '../bot/rig.js';
import { answerTo, saying, spread } from '../crowds/answers.js';
import { agreement, type Figure, under } from '../suite.js';
import { playThrough } from './playing.js';
import { CLASS_LIMITS } from '../../src/classroom/classes/rules/class.js';

/** What results and standings cost, and what they do to another server's moves. */
export async function results({ discord, usage }: Rig, url: string): Promise<Figure[]> {
  const figures: Figure[] = [];
  const seatsIn = (channel: string, admin = false): Seat[] =>
    Array.from({ length: LIMITS.players }, (_, at) =>
      discord.seat(`Pupil ${at}`, { server: 'Class', channel, admin }),
    );
  const teacherIn = (channel: string): Seat =>
    discord.seat('Teacher', { server: 'Class', channel, admin: true });
  await playThrough(url, [teacherIn('homework'), ...seatsIn('homework')], LIMITS.rounds, 'tomorrow');
  const race = await playThrough(url, [teacherIn('race'), ...seatsIn('race')], LIMITS.rounds);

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
    [
      'the gradebook, as 25 teachers',
      () => seatsIn('homework', true).slice(0, CLASS_LIMITS.teachers),
      /Finished \(250\)/,
    ],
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
