import type { Client } from '../../database/client.js';
import { CONTESTS } from '../rules/kinds.js';
import { isCounted, modesWhere } from '../rules/modes.js';

/** One player's games of one kind in one server. */
export interface PlayerScope {
  readonly serverId: string;
  readonly kind: string;
  readonly userId: string;
}

/** How many games ended in one way. */
export interface OutcomeCount {
  readonly won: boolean;
  readonly ranked: boolean;
  readonly turns: number;
  readonly games: number;
}

/** Reads a player's own record. */
export class RecordStore {
  constructor(private readonly client: Client) {}

  /** The games that they finished alone, but for practice and a challenge's puzzles. One that was left open past its deadline is a loss. */
  async tallies(scope: PlayerScope, at: Date): Promise<OutcomeCount[]> {
    if (scope.kind === CONTESTS.id) return this.placings(scope);
    const groups = await this.client.game.groupBy({
      by: ['outcome', 'ranked', 'turns'],
      where: {
        ...scope,
        mode: { in: modesWhere((rules) => rules.players === 'owner' && isCounted(rules)) },
        OR: [{ outcome: { in: ['won', 'lost'] } }, { outcome: 'open', deadline: { lte: at } }],
      },
      _count: true,
    });
    return groups.map(({ outcome, ranked, turns, _count }) => ({
      won: outcome === 'won',
      ranked,
      turns,
      games: _count,
    }));
  }

  /** How many finished rounds they made a move in, and how many of those they helped to win. */
  async rounds({ serverId, kind, userId }: PlayerScope): Promise<{ played: number; won: number }> {
    const [row] = await this.client.$queryRaw<Record<'played' | 'won', number | bigint>[]>`
      SELECT COUNT(*) AS played, COUNT(CASE WHEN outcome = 'won' AND "helped" = TRUE THEN 1 END) AS won FROM (
        SELECT "helped", (SELECT "outcome" FROM "Game" WHERE "id" = "gameId" AND "kind" = ${kind}) AS outcome
        FROM "Participant" WHERE "userId" = ${userId} AND "serverId" = ${serverId} AND "moved" = TRUE
      ) AS rounds WHERE outcome IN ('won', 'lost')`;
    return { played: Number(row?.played), won: Number(row?.won) };
  }

  /** The dates of the dailies that they finished since some time, and whether each was a ranked win. */
  async dailies(scope: PlayerScope, since: number): Promise<{ day: number; won: boolean }[]> {
    const rows = await this.client.game.findMany({
      where: { ...scope, mode: { in: modesWhere(({ dated }) => dated) }, endedAt: { gte: new Date(since) } },
      select: { number: true, outcome: true, ranked: true },
    });
    return rows.map((row) => ({ day: row.number, won: row.outcome === 'won' && row.ranked }));
  }

  /** Their highest-scoring ranked win since some time, among the saved ones or among the rest. */
  async best(
    scope: PlayerScope,
    since: number,
    saved: boolean,
  ): Promise<{ id: string; score: number } | undefined> {
    const row = await this.client.game.findFirst({
      where: { ...scope, outcome: 'won', ranked: true, saved, endedAt: { gte: new Date(since) } },
      orderBy: { score: 'desc' },
      select: { id: true, score: true },
    });
    return row ?? undefined;
  }

  private async placings({ serverId, userId }: PlayerScope): Promise<OutcomeCount[]> {
    const groups = await this.client.placing.groupBy({
      by: ['rank'],
      where: { serverId, userId },
      _count: true,
    });
    return groups.map(({ rank, _count }) => ({ won: rank === 1, ranked: true, turns: 0, games: _count }));
  }
}
