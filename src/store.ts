import { type ChallengeStores, challengeStores } from './classroom/challenges/store/stores.js';
import { type DeckStores, deckStores } from './classroom/decks/store/stores.js';
import { ReportStore } from './classroom/reports/store/reports.js';
import { StudyStore } from './classroom/study/store/studies.js';
import { type Database, openDatabase } from './database/database.js';
import { type GameStores, gameStores } from './games/store/stores.js';
import { migrationsFor } from './migrations.js';
import { DepartureStore } from './servers/store/departures.js';
import { RefusedPostStore } from './servers/store/refused-posts.js';

/** Everything that Labmate keeps. */
export interface Store extends Database, GameStores, DeckStores, ChallengeStores {
  readonly studies: StudyStore;
  readonly reports: ReportStore;
  readonly departures: DepartureStore;
  readonly refusedPosts: RefusedPostStore;
}

/** Opens a database, with every feature's queries on it. */
export async function openStore(url: string): Promise<Store> {
  const { database, clients } = await openDatabase(url, migrationsFor);
  const decks = deckStores(clients);
  const studies = new StudyStore(clients);
  const departures = new DepartureStore(clients.client, clients.reports, decks.decks, studies);
  const reports = new ReportStore(clients.reports);
  return {
    ...database,
    ...gameStores(clients),
    ...decks,
    ...challengeStores(clients),
    studies,
    reports,
    departures,
    refusedPosts: new RefusedPostStore(clients.client),
  };
}
