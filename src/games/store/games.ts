import { join, type Sql, sqltag as sql } from '@prisma/client/runtime/client';
import type { Direct } from '../../database/access.js';
import type { Client } from '../../database/client.js';
import type { Game as GameRow } from '../../database/generated/sqlite/client.js';
import type { ErasedGame, Game } from '../rules/game.js';
import { modesWhere } from '../rules/modes.js';
import type { GameTypes } from '../rules/ruleset.js';
import { gameOf, gameOrMarkOf, insertionOf } from './game-row.js';

/** Which games a command may concern. */
export interface GameSearch {
  readonly player: { readonly kind: string; readonly serverId: string; readonly userId: string };
  /** In each slot the latest game, and either of the two before it whose end or deadline is not before `since`. */
  readonly slots: readonly { readonly slot: string; readonly since: number }[];
  /** Also the player's attempts in challenges whose deadline is not before this. */
  readonly attemptsSince: number;
  /** Also the open rounds that the player hosts in other channels. */
  readonly hosted: boolean;
}

const HOSTED = join(modesWhere(({ players }) => players === 'others'));

const latestIn = ({ slot, since }: GameSearch['slots'][number]): Sql => sql`
  SELECT * FROM "Game" WHERE "slot" = ${slot} AND "number" IN (
    SELECT "number" FROM "Game" WHERE "slot" = ${slot} ORDER BY "number" DESC LIMIT 3
  ) AND (
    COALESCE("deadline", "endedAt") >= ${new Date(since)}
    OR "number" = (SELECT MAX("number") FROM "Game" WHERE "slot" = ${slot})
  )`;

/** Reads and writes games, each in one statement. Those of a move go direct. */
export class GameStore {
  constructor(
    private readonly client: Client,
    private readonly direct: Direct,
  ) {}

  /** The games around a player, finished ones too. */
  async around<T extends GameTypes>({
    player,
    slots,
    attemptsSince,
    hosted,
  }: GameSearch): Promise<(Game<T> | ErasedGame)[]> {
    const theirs = sql`
      SELECT * FROM "Game" WHERE "userId" = ${player.userId} AND "serverId" = ${player.serverId} AND "kind" = ${player.kind}`;
    const parts = [
      ...slots.map(latestIn),
      sql`${theirs} AND "challengeId" IS NOT NULL AND "deadline" >= ${new Date(attemptsSince)}`,
    ];
    if (hosted) {
      parts.push(sql`${theirs} AND "endedAt" IS NULL AND "mode" IN (${HOSTED})
          AND "slot" NOT IN (${join(slots.map(({ slot }) => slot))})`);
    }
    return (await this.direct.rows<GameRow>(join(parts, ' UNION ALL '))).map(gameOrMarkOf<T>);
  }

  async find<T extends GameTypes>(kind: string, id: string): Promise<Game<T> | undefined> {
    const row = await this.client.game.findFirst({ where: { id, kind, outcome: { not: 'erased' } } });
    return row ? gameOf<T>(row) : undefined;
  }

  /** Whatever has taken a number in a slot. */
  async numbered<T extends GameTypes>(
    slot: string,
    number: number,
  ): Promise<Game<T> | ErasedGame | undefined> {
    const row = await this.client.game.findFirst({ where: { slot, number } });
    return row ? gameOrMarkOf<T>(row) : undefined;
  }

  /** Stores a new game, unless another has taken its number in the slot. */
  async create(game: Game): Promise<boolean> {
    return (await this.direct.write(insertionOf(game))) === 1;
  }

  /** Stores the next version of a game, unless someone else has stored it first. */
  async update(game: Game): Promise<boolean> {
    const { id, version, owner, outcome, endedAt } = game;
    // SQLite rewrites an index whenever one of its columns is set, so an ordinary move leaves those out.
    const seldom =
      outcome === 'open' && owner.id !== ''
        ? sql``
        : sql`, "userId" = ${owner.id}, "outcome" = ${outcome}, "stars" = ${game.stars},
            "endedAt" = ${endedAt && new Date(endedAt)}`;
    const count = await this.direct.write(sql`
      UPDATE "Game" SET "version" = ${version}, "name" = ${owner.name}, "private" = ${game.private},
        "log" = ${JSON.stringify(game.log)}, "ranked" = ${game.ranked}, "turns" = ${game.turns},
        "score" = ${game.score}, "slips" = ${game.slips.join(' ')} ${seldom}
      WHERE "id" = ${id} AND "version" = ${version - 1}`);
    return count === 1;
  }

  /** Notes that someone takes part in a round. Doing so again is harmless. */
  async addParticipant(
    { id, serverId }: Game,
    userId: string,
    moved: boolean,
    helped: boolean,
  ): Promise<void> {
    await this.direct.write(sql`
      INSERT INTO "Participant" ("userId", "gameId", "serverId", "moved", "helped")
      VALUES (${userId}, ${id}, ${serverId}, ${moved}, ${helped})
      ON CONFLICT ("userId", "gameId") DO UPDATE SET "moved" = "Participant"."moved" OR excluded."moved",
        "helped" = "Participant"."helped" OR excluded."helped"`);
  }

  /** Puts a game's score on the leaderboard. */
  async save(id: string): Promise<void> {
    await this.client.game.updateMany({ where: { id }, data: { saved: true } });
  }

  /** Makes a server's open games private, in the modes that allow it. */
  async makePrivate(serverId: string): Promise<void> {
    const mode = { in: modesWhere(({ audience }) => audience === 'chosen') };
    await this.client.game.updateMany({
      where: { serverId, endedAt: null, mode, private: false },
      data: { private: true, version: { increment: 1 } },
    });
  }

  /** Moves the end of a server's dailies of one date. One that has already run out has shown its secret, and stays lost. */
  async moveDeadline(serverId: string, day: number, deadline: number, now: Date): Promise<void> {
    const dailies = { serverId, mode: { in: modesWhere(({ dated }) => dated) }, number: day };
    const unfinished = { endedAt: null, OR: [{ outcome: 'erased' }, { deadline: { gt: now } }] };
    // Games that have ended are in one index, and the rest in another.
    for (const which of [unfinished, { endedAt: { not: null } }]) {
      await this.client.game.updateMany({
        where: { ...dailies, ...which },
        data: { deadline: new Date(deadline) },
      });
    }
  }

  /** A date's secret, drawn when first needed. If two players draw at once, both get the one that was stored. */
  async dailySetup<Setup>(key: DailyKey, draw: () => Promise<Setup>): Promise<Setup> {
    const drawn = await this.drawnSetup<Setup>(key);
    if (drawn !== undefined) return drawn;
    await this.client.$executeRaw`
      INSERT INTO "DailySecret" ("day", "serverId", "kind", "setup")
      VALUES (${key.day}, ${key.serverId}, ${key.kind}, ${JSON.stringify(await draw())}) ON CONFLICT DO NOTHING`;
    return this.dailySetup(key, draw);
  }

  /** A date's secret, if it has been drawn. */
  async drawnSetup<Setup>(key: DailyKey): Promise<Setup | undefined> {
    const row = await this.client.dailySecret.findFirst({ where: key });
    return row ? (JSON.parse(row.setup) as Setup) : undefined;
  }
}

interface DailyKey {
  readonly day: number;
  readonly serverId: string;
  readonly kind: string;
}
