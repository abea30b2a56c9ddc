import { Mistake } from '../core/mistake.js';
import { BoardStore } from './boards.js';
import { type Client, connect, inserted } from './client.js';
import { GameStore } from './games.js';
import { describeLocation, type Location, parseLocation } from './location.js';
import { migrate } from './migrate.js';
import { PlayerStore } from './players.js';
import { RecordStore } from './records.js';
import { ServerStore } from './servers.js';

/** Runs work on a database, and turns a failure to use it into one sentence for whoever runs Labmate. */
export async function explained<T>(location: Location, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof Mistake || !(error instanceof Error)) throw error;
    // A host with several addresses fails with a code and no message.
    const cause = error.message.trim().split('\n').at(-1) || String((error as NodeJS.ErrnoException).code);
    throw new Mistake('database-unusable', { database: describeLocation(location), cause });
  }
}

/** Everything that Labmate keeps. */
export class Store {
  readonly games: GameStore;
  readonly boards: BoardStore;
  readonly records: RecordStore;
  readonly servers: ServerStore;
  readonly players: PlayerStore;

  private constructor(
    private readonly client: Client,
    /** Where the database is, with no password. */
    readonly description: string,
  ) {
    this.games = new GameStore(client);
    this.boards = new BoardStore(client);
    this.records = new RecordStore(client);
    this.servers = new ServerStore(client);
    this.players = new PlayerStore(client);
  }

  /** Opens a database, first creating it or bringing it up to date. */
  static open(url: string): Promise<Store> {
    const location = parseLocation(url);
    return explained(location, async () => {
      await migrate(location);
      return new Store(await connect(location), describeLocation(location));
    });
  }

  /** Whether the database takes a write. It is a real one, to a bucket that Discord lacks, so a full disk shows. */
  isUp(): Promise<boolean> {
    return this.claimLogin(-1, new Date(), 0).then(
      () => true,
      () => false,
    );
  }

  /** Takes the turn to log in to one of Discord's buckets, unless some process took it in the last `spacingMs`. */
  async claimLogin(bucket: number, at: Date, spacingMs: number): Promise<boolean> {
    const where = { bucket, at: { lte: new Date(at.getTime() - spacingMs) } };
    const { count } = await this.client.login.updateMany({ where, data: { at } });
    return count === 1 || inserted(this.client.login.createMany({ data: { bucket, at } }));
  }

  close(): Promise<void> {
    return this.client.$disconnect();
  }
}
