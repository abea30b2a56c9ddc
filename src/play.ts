import { Attempts } from './classroom/challenges/play/attempts.js';
import { Challenges } from './classroom/challenges/play/challenges.js';
import { decksRacedBy } from './classroom/challenges/play/racing.js';
import { ChallengeResults } from './classroom/challenges/play/results.js';
import { Classes } from './classroom/classes/play/classes.js';
import { Decks } from './classroom/decks/play/decks.js';
import { CardEdits } from './classroom/decks/play/edits.js';
import { Reports } from './classroom/reports/play/reports.js';
import { Piles } from './classroom/study/play/piles.js';
import { Studies } from './classroom/study/play/studies.js';
import { type AnyGame, asAnyGame, type GameDefinition, kindsOf } from './games/definition.js';
import { picturedWords } from './games/hangman/read/pictures.js';
import { type Lexicon, WORD_LANGUAGES } from './games/hangman/rules/word-list.js';
import { Dailies } from './games/play/dailies.js';
import type { Games } from './games/play/games.js';
import { Leaderboards } from './games/play/leaderboards.js';
import { League } from './games/play/league.js';
import { Records } from './games/play/records.js';
import { Today } from './games/play/today.js';
import type { Kinds } from './games/rules/kinds.js';
import type { GameTypes } from './games/rules/ruleset.js';
import { Privacy } from './privacy/privacy.js';
import { Profiles } from './servers/play/profiles.js';
import { Servers } from './servers/play/servers.js';
import type { Store } from './store.js';

/** What a game's moves may be made from. */
export interface GameParts {
  readonly store: Store;
  readonly lexicon: Lexicon;
  readonly decks: Decks;
}

/** Every use case. */
export interface Play {
  readonly kinds: Kinds;
  /** The moves of one kind of game. */
  readonly of: <T extends GameTypes, Moves extends Games<T>>(
    game: GameDefinition<T, Moves, GameParts>,
  ) => Moves;
  readonly dailies: Dailies;
  readonly decks: Decks;
  readonly cardEdits: CardEdits;
  readonly studies: Studies;
  readonly challenges: Challenges;
  readonly attempts: Attempts;
  readonly results: ChallengeResults;
  readonly classes: Classes;
  readonly reports: Reports;
  readonly leaderboards: Leaderboards;
  readonly league: League;
  readonly records: Records;
  readonly today: Today;
  readonly servers: Servers;
  readonly profiles: Profiles;
  readonly privacy: Privacy;
}

/** Sets the use cases up on a store, for some kinds of game. */
export function createPlay(store: Store, lexicon: Lexicon, games: readonly AnyGame<GameParts>[]): Play {
  const kinds = kindsOf(games);
  const decks = new Decks(store, (caller) => decksRacedBy(caller, store, kinds.puzzles));
  const moves = new Map(games.map((game) => [game, game.moves({ store, lexicon, decks })]));
  const of: Play['of'] = (game) => moves.get(asAnyGame(game)) as unknown as ReturnType<typeof game.moves>;
  const challenges = new Challenges(store, kinds.puzzles, async ({ rules }, order) => {
    const game = games.find((each) => each.rules === rules);
    return (await game?.puzzle?.draw(order, of(game))) ?? [];
  });
  const leaderboards = new Leaderboards(store, kinds);
  const league = new League(store);
  const records = new Records(store, kinds);
  const dailies = new Dailies(store, kinds.dailies, league);
  const classes = new Classes(store.classes);
  const profiles = new Profiles(store);
  return {
    kinds,
    of,
    dailies,
    decks,
    cardEdits: new CardEdits(store, decks),
    studies: new Studies(
      store,
      new Piles(store.cards, decks, { languages: WORD_LANGUAGES, wordsOf: picturedWords }),
    ),
    challenges,
    attempts: new Attempts(store, challenges, classes),
    results: new ChallengeResults(store),
    classes,
    reports: new Reports(store, challenges),
    leaderboards,
    league,
    records,
    today: new Today(
      store,
      kinds.dailies.map(({ rules }) => rules),
      { dailies, leaderboards, league, records },
    ),
    servers: new Servers(store, leaderboards, dailies, profiles),
    profiles,
    privacy: new Privacy(store, challenges),
  };
}
