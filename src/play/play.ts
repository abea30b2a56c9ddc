import type { Lexicon } from '../core/hangman/word-list.js';
import type { Store } from '../store/store.js';
import { Attempts } from './attempts.js';
import { Challenges } from './challenges.js';
import { Dailies } from './dailies.js';
import { Decks } from './decks.js';
import { HangmanGames } from './hangman.js';
import { Languages } from './languages.js';
import { Leaderboards } from './leaderboards.js';
import { MastermindGames } from './mastermind.js';
import { Privacy } from './privacy.js';
import { QuestionGames } from './questions.js';
import { Records } from './records.js';
import { ChallengeResults } from './results.js';
import { Servers } from './servers.js';

/** Every use case. */
export interface Play {
  readonly mastermind: MastermindGames;
  readonly hangman: HangmanGames;
  readonly quadratic: QuestionGames;
  readonly dailies: Dailies;
  readonly decks: Decks;
  readonly challenges: Challenges;
  readonly attempts: Attempts;
  readonly results: ChallengeResults;
  readonly leaderboards: Leaderboards;
  readonly records: Records;
  readonly servers: Servers;
  readonly languages: Languages;
  readonly privacy: Privacy;
}

/** Sets the use cases up on a store. */
export function createPlay(store: Store, lexicon: Lexicon): Play {
  const leaderboards = new Leaderboards(store);
  const dailies = new Dailies(store);
  const decks = new Decks(store);
  const hangman = new HangmanGames(store, lexicon, decks);
  const challenges = new Challenges(store, hangman);
  const languages = new Languages(store);
  return {
    mastermind: new MastermindGames(store),
    hangman,
    quadratic: new QuestionGames(store),
    dailies,
    decks,
    challenges,
    attempts: new Attempts(store, challenges),
    results: new ChallengeResults(store),
    leaderboards,
    records: new Records(store),
    servers: new Servers(store, leaderboards, dailies, languages),
    languages,
    privacy: new Privacy(store, challenges),
  };
}
