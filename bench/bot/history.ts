import { dayAt } from '../../src/games/rules/calendar.js';
import { type Game, resultOf } from '../../src/games/rules/game.js';
import { movesOf } from '../../src/games/rules/entries.js';
import type { GameTypes, Ruleset } from '../../src/games/rules/ruleset.js';
import { hangman } from '../../src/games/hangman/rules/game.js';
import { drawSetup, mastermind } from '../../src/games/mastermind/rules/game.js';
import { idOf } from '../../src/playground/standin/ids.js';
import { serverId } from '../../src/playground/standin/people.js';
import { parseLocation } from '../../src/database/location.js';
import { inSession } from '../../src/database/session.js';
import { literal } from '../../src/database/statement.js';
import { openStore } from '../../src/store.js';
import { seeded } from '../files/inputs.js';

const PLAYERS = 20_000;
/** Each player's games are a copy of one of a few histories. */
const HISTORIES = 40;
const DAYS = 50;
const DAILIES = 10;
const DAY_MS = 86_400_000;

const draw = seeded(3);

function finished<T extends GameTypes>(
  rules: Ruleset<T>,
  history: number,
  day: number,
  setup: T['setup'],
  moves: T['move'][],
): Game {
  const daily = day > DAYS - DAILIES;
  const at = Date.now() - (DAYS - day) * DAY_MS;
  const acts = [{ act: 'start' as const }, ...moves.map((move) => ({ act: 'move' as const, move }))];
  const log = acts.map((act) => ({ ...act, id: idOf('interaction'), at }));
  const game = { mode: daily ? ('daily' as const) : ('solo' as const), setup, log };
  return {
    ...{
      ...game,
      ...resultOf(game, rules.replay(setup, movesOf(log))),
      id: `${history}.${day}`,
      version: log.length,
    },
    ...{
      kind: rules.id,
      slot: `${history}:${daily}`,
      serverId: 'history',
      challengeId: null,
      owner: { id: String(history), name: '' },
    },
    ...{ number: daily ? dayAt(at, 'UTC') : day, deadline: daily ? at : null },
    ...{ private: daily, saved: rules.measures.includes('score') && draw(5) === 0 },
  };
}

/** A game that was played to its end, and three times in four was won. */
function played(history: number, day: number): Game {
  const won = draw(4) > 0;
  const guesses = (all: string[]): { guess: string }[] => all.map((guess) => ({ guess }));
  if (history % 2 === 0) {
    const letters = won ? `${'bcdfg'.slice(draw(6))}protein` : 'bcdfgh';
    return finished(hangman, history, day, { word: 'protein' }, guesses([...letters]));
  }
  const setup = drawSetup('classic', draw);
  const misses = Array<string>(won ? draw(9) : 10).fill(setup.secret === 'RRRR' ? 'GGGG' : 'RRRR');
  return finished(mastermind, history, day, setup, guesses(won ? [...misses, setup.secret] : misses));
}

/** A row of values for a player. The first 2,000 are in the stand-in's server, and the crowd is among them. */
function player(index: number): string {
  const name = `Player ${index % 50}.${Math.floor(index / 50)}`;
  const server = index < PLAYERS / 10 ? serverId() : serverId(`School ${index % 900}`);
  return `(${[String(draw(HISTORIES)), idOf('user', name), name, server].map(literal).join(', ')})`;
}

/** Fills a database with 1,000,000 finished games over 50 days. 100,000 of them are in one server. */
export async function fillWithHistory(url: string): Promise<void> {
  const store = await openStore(url);
  for (let history = 0; history < HISTORIES; history++) {
    for (let day = 1; day <= DAYS; day++) await store.games.create(played(history, day));
  }
  await store.close();

  const location = parseLocation(url);
  const same =
    '"number", "version", "kind", "mode", "private", "setup", "log", "deadline", "outcome", "ranked", "turns", "score", "stars", "endedAt", "saved"';
  await inSession(location, async (session) => {
    if (location.provider === 'sqlite') await session.run('PRAGMA cache_size = -1000000');
    // In the order of time, so that one player's games lie far apart, as they would.
    await session.run(`
      WITH players (history, player, called, server) AS (VALUES ${Array.from({ length: PLAYERS }, (_, index) => player(index)).join()})
      INSERT INTO "Game" ("id", "slot", "serverId", "userId", "name", ${same})
      SELECT player || "id", "kind" || CASE "mode" WHEN 'daily' THEN ':daily:' ELSE ':own:' END || server || ':' || player,
        server, player, called, ${same}
      FROM players JOIN "Game" ON "userId" = history ORDER BY "number", player;
      DELETE FROM "Game" WHERE "serverId" = 'history'`);
    // PostgreSQL's autovacuum would have done this in the course of the 50 days.
    if (location.provider === 'postgresql') await session.run('VACUUM ANALYZE');
  });
}
