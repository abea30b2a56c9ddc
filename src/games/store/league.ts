import { empty, join, raw, type Sql, sqltag as sql } from '@prisma/client/runtime/client';
import type { Direct } from '../../database/access.js';
import {
  CONTEST_POINTS,
  DAY_LIMIT,
  type Earning,
  pointsByStars,
  type Week,
  WIN_POINTS,
} from '../rules/league.js';
import { modesWhere } from '../rules/modes.js';

const DATED = join(modesWhere(({ dated }) => dated));
const UNHOSTED_ROUNDS = join(modesWhere(({ players }) => players === 'everyone'));
/** The condition of the index `Game_won`, word for word. */
const WON = sql`"outcome" = 'won' AND "stars" >= 0`;

/** PostgreSQL would take a parameter in a CASE for text. */
const number = (value: number): Sql => raw(String(value));

const worth = (source: keyof typeof WIN_POINTS): Sql => {
  const cases = pointsByStars(WIN_POINTS[source]).map((points, stars) => `WHEN ${stars} THEN ${points}`);
  return raw(`CASE "stars" ${cases.join(' ')} END`);
};

/**
 * A row for each thing that earned points in a week, for everyone or for some players. Only the second has ids, which
 * the index `Game_won` lacks.
 */
function earnings({ serverId, since, until }: Week, userIds?: readonly string[]): Sql {
  const where = (table: string, player = table): Sql => sql`
    ${raw(table)}."serverId" = ${serverId} AND "endedAt" >= ${new Date(since)} AND "endedAt" < ${new Date(until)}
    ${userIds ? sql`AND ${raw(player)}."userId" IN (${join(userIds)})` : empty}`;
  const id = (column: string): Sql => (userIds ? raw(`, "${column}" AS id`) : empty);
  return sql`
    SELECT "userId", "endedAt", CASE WHEN "mode" IN (${DATED}) THEN 0 ELSE 1 END AS limited,
      CASE WHEN "mode" IN (${DATED}) THEN ${worth('daily')} ELSE ${worth('solo')} END AS points ${id('id')}
    FROM "Game" game WHERE ${where('game')} AND ${WON} AND "ranked" = TRUE
    UNION ALL
    SELECT helper."userId", "endedAt", 1, ${worth('round')} ${id('id')}
    FROM "Game" game JOIN "Participant" helper ON "gameId" = "id"
    WHERE ${where('game', 'helper')} AND ${WON} AND "mode" IN (${UNHOSTED_ROUNDS}) AND "helped" = TRUE
    UNION ALL
    SELECT "userId", "endedAt", 1,
      CASE "rank" WHEN 1 THEN ${number(CONTEST_POINTS.winner)} ELSE ${number(CONTEST_POINTS.other)} END ${id('challengeId')}
    FROM "Placing" place WHERE ${where('place')} AND "solved" > 0`;
}

/** A query for every player's points in a week, in the form that a ranking takes. */
export function weekTotals(week: Week): Sql {
  const limit = number(DAY_LIMIT);
  const dates = week.midnights.map(
    (end, date) => sql`WHEN "endedAt" < ${new Date(end)} THEN ${number(date)}`,
  );
  return sql`
    SELECT "userId", SUM(CASE WHEN limited = 1 AND points > ${limit} THEN ${limit} ELSE points END) AS value, 0 AS turns
    FROM (
      SELECT "userId", limited, CAST(SUM(points) AS INTEGER) AS points
      FROM (SELECT "userId", limited, points, CASE ${join(dates, ' ')} END AS day FROM (${earnings(week)}) AS earnings) AS dated
      GROUP BY "userId", day, limited
    ) AS days GROUP BY "userId"`;
}

type EarningRow = Record<'userId' | 'id', string> & Record<'endedAt' | 'points' | 'limited', number | Date>;

/** Reads what single players have earned. A game's last move waits for it, so it goes direct. */
export class EarningStore {
  constructor(private readonly direct: Direct) {}

  async of(week: Week, userIds: readonly string[]): Promise<Earning[]> {
    const rows = await this.direct.rows<EarningRow>(earnings(week, userIds));
    return rows.map(({ userId, id, endedAt, points, limited }) => ({
      userId,
      id,
      at: Number(endedAt),
      points: Number(points),
      limited: Number(limited) === 1,
    }));
  }
}
