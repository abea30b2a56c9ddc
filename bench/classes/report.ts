import { CLASS_LIMITS } from '../../src/classroom/classes/rules/class.js';
import { parseLocation } from '../../src/database/location.js';
import { inSession } from '../../src/database/session.js';
import { movesDuring } from '../bot/load.js';
import type { Rig } from '../bot/rig.js';
import { type Answer, answerTo, saying, slowest } from '../crowds/answers.js';
import { agreement, type Figure, under } from '../suite.js';
import { playThrough } from './playing.js';

const HOMEWORK = 60;
const QUESTIONS = 10;
const REPORTS = 5;

/** Copies the rows of a table, as if the same homework had been set and done on each day before. */
const copies = (table: string, where: string, changes: string): string => `
  CREATE TEMP TABLE copy AS SELECT "${table}".*, value AS nth FROM "${table}", generate_series(1, ${HOMEWORK - 1}) WHERE ${where};
  UPDATE copy SET "id" = "id" || '-' || nth, ${changes};
  ALTER TABLE copy DROP COLUMN nth;
  INSERT INTO "${table}" SELECT * FROM copy;
  DROP TABLE copy;`;

/** What a full class's report on a long term costs, and what it does to another server's moves. */
export async function report({ discord }: Rig, url: string): Promise<Figure[]> {
  const teacher = discord.seat('Teacher', { server: 'Class', admin: true });
  const pupils = Array.from({ length: CLASS_LIMITS.pupils }, (_, at) =>
    discord.seat(`Pupil ${at}`, { server: 'Class' }),
  );
  await playThrough(url, [teacher, ...pupils], QUESTIONS, 'tomorrow');
  await inSession(parseLocation(url), (session) =>
    session.run(
      copies('Challenge', 'TRUE', '"startedAt" = "startedAt" - nth * 86400000') +
        copies(
          'Game',
          '"challengeId" IS NOT NULL',
          `"challengeId" = "challengeId" || '-' || nth, "slot" = replace("slot", "challengeId", "challengeId" || '-' || nth)`,
        ),
    ),
  );
  await answerTo(teacher.type('/class create name:Year 9'));
  await movesDuring(discord, Promise.resolve());

  const answers: Answer[] = [];
  const moves: number[] = [];
  for (let run = 0; run < REPORTS; run++) {
    const answer = answerTo(teacher.type('/class report'));
    moves.push(...(await movesDuring(discord, answer)));
    answers.push(await answer);
  }
  return [
    under(
      'A report on 250 pupils and 60 homeworks of 10 questions, the slowest of 5',
      slowest(answers),
      2000,
      'ms',
    ),
    agreement('  with the right total', saying(answers, /150,000 of 150,000/), REPORTS),
    under('  the slowest move elsewhere', Math.max(...moves), 100, 'ms'),
  ];
}
