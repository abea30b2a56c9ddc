import type { Session } from '../../database/access.js';
import { changeEach } from '../../database/change-each.js';
import { type LogEntry, movesOf } from '../../games/rules/entries.js';
import { readAnswer } from './rules/answer.js';
import { type Move, readAs, slipOf } from './rules/game.js';
import type { Question } from './rules/question.js';

/** Release 1.1.0 stored only what was typed. Its verdicts stand: every answer was wrong but the last of a game that was won. */
function withVerdicts(row: Record<'id' | 'setup' | 'log' | 'outcome', string>): string[] {
  const [question, log] = [JSON.parse(row.setup) as Question, JSON.parse(row.log) as LogEntry<Move>[]];
  const wrongMoves = movesOf(log).slice(0, row.outcome === 'won' ? -1 : undefined);
  const slips = wrongMoves.map(({ move }) => {
    const reading = readAnswer(question, move.answer);
    const wrong = {
      read: readAs(question, move.answer, reading),
      slip: slipOf(question, move.answer, reading) ?? 'other',
    };
    return Object.assign(move, { wrong }).wrong.slip;
  });
  return [JSON.stringify(log), slips.join(' ')];
}

/** Gives each wrong answer that was stored without one its reading and its slip. */
export const storeVerdicts = (session: Session): Promise<void> =>
  changeEach(
    session,
    `SELECT "id", "setup", "log", "outcome" FROM "Game"
    WHERE "kind" = 'quadratic' AND "turns" > CASE WHEN "outcome" = 'won' THEN 1 ELSE 0 END`,
    { table: 'Game', columns: ['log', 'slips'], values: withVerdicts },
  );
