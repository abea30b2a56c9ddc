import { setTimeout as sleep } from 'node:timers/promises';
import { AttemptStore } from './attempts.js';
import { CardStore } from './cards.js';
import { ChallengeStore } from './challenges.js';
import { type Clients, connect, inserted } from './client.js';
import { DailyStore } from './dailies.js';
import { DeckStore } from './decks.js';
import { DepartureStore } from './departures.js';
import { DueStore } from './due.js';
import { explained } from './faults.js';
import { GameStore } from './games.js';
import { LeaderboardStore } from './leaderboards.js';
import { describeLocation, parseLocation } from './location.js';
import { MarkStore } from './marks.js';
import { PlayerStore } from './players.js';
import { makeReady } from './readiness.js';
import { RecordStore } from './records.js';
import { ServerStore } from './servers.js';

/** A database that has not taken a write in this time counts as down. */
const HEALTHY_MS = 2500;

/** Everything that Labmate keeps. */
export class Store {
  readonly games: GameStore;
  readonly leaderboards: LeaderboardStore;
  readonly records: RecordStore;
  readonly servers: ServerStore;
  readonly players: PlayerStore;
  readonly cards: CardStore;
  readonly decks: DeckStore;
  readonly challenges: ChallengeStore;
  readonly attempts: AttemptStore;
  readonly marks: MarkStore;
  readonly departures: DepartureStore;
  readonly dailies: DailyStore;
  readonly due: DueStore;

  private constructor(
    private readonly clients: Clients,
    /** Where the database is, with no password. */
    readonly description: string,
  ) {
    const { client, direct, reports } = clients;
    this.games = new GameStore(client, direct);
    this.leaderboards = new LeaderboardStore(reports);
    this.records = new RecordStore(client);
    this.servers = new ServerStore(client);
    this.players = new PlayerStore(client, reports);
    this.dailies = new DailyStore(reports);
    this.due = new DueStore(client, direct);
    this.cards = new CardStore(client);
    this.decks = new DeckStore(client, direct, this.cards);
    this.challenges = new ChallengeStore(client, direct, reports);
    this.attempts = new AttemptStore(direct);
    this.marks = new MarkStore(reports);
    this.departures = new DepartureStore(client, reports, this.decks);
  }

  /** Opens a database, first creating it or bringing it up to date. One that cannot take a move is refused. */
  static open(url: string): Promise<Store> {
    const location = parseLocation(url);
    return explained(location, async () => {
      await makeReady(location);
      return new Store(await connect(location), describeLocation(location));
    });
  }

  /** Whether the database takes a write. It is a real one, to a bucket that Discord lacks, so a full disk shows. */
  isUp(): Promise<boolean> {
    const written = this.claimLogin(-1, new Date(), 0).then(
      () => true,
      () => false,
    );
    return Promise.race([written, sleep(HEALTHY_MS, false, { ref: false })]);
  }

  /** Takes the turn to log in to one of Discord's buckets, unless some process took it in the last `spacingMs`. */
  async claimLogin(bucket: number, at: Date, spacingMs: number): Promise<boolean> {
    const { login } = this.clients.client;
    const where = { bucket, at: { lte: new Date(at.getTime() - spacingMs) } };
    const { count } = await login.updateMany({ where, data: { at } });
    return count === 1 || inserted(login.create({ data: { bucket, at } }));
  }

  /** Clears what deleted rows have left in the database's files. */
  wipe(): Promise<void> {
    return this.clients.wipe();
  }

  close(): Promise<void> {
    return this.clients.close();
  }
}
