import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { LEVEL_NAMES, LEVELS } from '../../src/games/mastermind/rules/code.js';
import { parseLocation } from '../../src/database/location.js';
import { inSession } from '../../src/database/session.js';
import { startPostgres } from '../../test/support/postgres.js';
import { proteomePath, randomLetters, seeded } from '../files/inputs.js';
import { figure, type Figure, type Suite, under } from '../suite.js';
import { fillWithHistory } from './history.js';
import { flood, guesses, paced, percentile, timed } from './load.js';
import { reports } from './reports.js';
import { type Fresh, type Rig, withLabmate } from './rig.js';
import { throughput } from './throughput.js';
import { upgrade } from './upgrade.js';

async function latency(fresh: Fresh): Promise<Figure[]> {
  const draw = seeded(4);
  const markers = Array.from({ length: 10_000 }, () => randomLetters(draw, 20)).join('\n');
  const files = {
    file: { name: 'proteome.fasta.gz', data: readFileSync(proteomePath()) },
    markers: { name: 'markers.txt', data: Buffer.from(markers) },
  };
  return withLabmate(await fresh('latency'), async ({ discord, usage }) => {
    let moving = true;
    async function search(): Promise<void> {
      while (moving) {
        const exchange = discord.seat('Biologist').type('/match', files);
        const hasResults = (): boolean =>
          [...exchange.messages].some(({ contents }) => contents.files.length > 0);
        if (!(await exchange.until(hasResults))) throw new Error('The search was not answered.');
      }
    }
    const [times] = await Promise.all([
      paced(guesses(discord), 100, 30).finally(() => (moving = false)),
      search(),
    ]);
    return [
      figure('A move at 100 a second, while a proteome is searched: median', percentile(times, 0.5), 'ms'),
      under('  99th percentile', percentile(times, 0.99), 100, 'ms'),
      figure('  peak memory, with the search', usage().peakMegabytes, 'MB'),
    ];
  });
}

async function history(fresh: Fresh): Promise<Figure[]> {
  const [emptyUrl, fullUrl] = [await fresh('empty'), await fresh('full')];
  await fillWithHistory(fullUrl);
  return withLabmate(emptyUrl, (empty) =>
    withLabmate(fullUrl, async ({ discord }) => {
      const [few, many] = [guesses(empty.discord), guesses(discord)];
      const [before, after]: [number[], number[]] = [[], []];
      for (let move = 0; move < 1000; move++) {
        before.push(await timed(() => few(move)));
        after.push(await timed(() => many(move)));
      }
      return [
        figure('A move on an empty database', percentile(before, 0.5), 'ms'),
        figure('A move among 1,000,000 games', percentile(after, 0.5), 'ms'),
        under('  against the empty one', percentile(after, 0.5) / percentile(before, 0.5), 2, '×'),
        ...(await reports(discord)),
      ];
    }),
  );
}

async function endurance(fresh: Fresh): Promise<Figure[]> {
  return withLabmate(await fresh('endurance'), async ({ discord, usage }) => {
    const moves = guesses(discord);
    const samples: ReturnType<Rig['usage']>[] = [];
    for (let sample = 0; sample < 20; sample++) {
      await flood(moves, 5000);
      samples.push(usage());
    }
    // The first quarter is left to the heap, to reach its working size.
    const growth = (field: 'megabytes' | 'files'): number => {
      const highest = (quarter: number): number =>
        Math.max(...samples.slice(5 * quarter, 5 * quarter + 5).map((it) => it[field]));
      return highest(3) / highest(1);
    };
    return [
      under('Peak memory over 100,000 moves', usage().peakMegabytes, 350, 'MB'),
      under('  the last quarter against the second', growth('megabytes'), 1.1, '×'),
      figure('Open files at the end', usage().files, 'files'),
      under('  the last quarter against the second', growth('files'), 1.1, '×'),
    ];
  });
}

async function hints(fresh: Fresh): Promise<Figure[]> {
  return withLabmate(await fresh('hints'), async ({ discord }) => {
    const figures = [];
    for (const level of LEVEL_NAMES) {
      const times = [];
      for (let game = 0; game < 20; game++) {
        const seat = discord.seat(`${level} ${game}`);
        await timed(() => seat.type(`/mastermind start level:${level}`));
        times.push(await timed(() => seat.type('/mastermind hint')));
        await timed(() => seat.type(`/mastermind guess ${'RRGGB'.slice(0, LEVELS[level].pegs)}`));
        // That guess may have won, and a hint needs a game.
        await timed(() => seat.type(`/mastermind start level:${level}`));
        times.push(await timed(() => seat.type('/mastermind hint')));
      }
      figures.push(under(`The slowest of 40 hints at the ${level} level`, Math.max(...times), 1000, 'ms'));
    }
    return figures;
  });
}

async function* measureBot(fresh: Fresh): AsyncIterable<Figure> {
  for (const part of [throughput, latency, history, upgrade, endurance, hints]) yield* await part(fresh);
}

/** The bot on SQLite, beside a bare discord.js bot. */
export const bot: Suite = (folder) => measureBot((name) => Promise.resolve(`file:${join(folder, name)}.db`));

/** The same on a PostgreSQL server, which shares the machine. */
export const postgres: Suite = async function* () {
  const { url, remove } = await startPostgres();
  try {
    yield* measureBot(async (name) => {
      await inSession(parseLocation(url), (session) => session.run(`CREATE DATABASE "${name}"`));
      return new URL(name, url).href;
    });
  } finally {
    await remove();
  }
};
