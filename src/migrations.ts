import { storeChallengeKeys } from './classroom/challenges/store/conversion.js';
import { measureDecks } from './classroom/decks/store/conversion.js';
import { measureFirstAnswers } from './classroom/decks/store/lengths.js';
import { type Migrations, readMigrations } from './database/migrate.js';
import { storeHangmanStars } from './games/hangman/conversion.js';
import { storeVerdicts } from './quadratic/questions/conversion.js';

/** This release's migrations, with the parts of them that SQL cannot do. */
export const migrationsFor: Migrations = (provider) =>
  readMigrations(provider, {
    '20261230063000_deck_quotas': [measureDecks],
    '20261230064500_stored_marks': [storeVerdicts, storeChallengeKeys],
    '20261230072101_deal_sizes': [measureFirstAnswers],
    '20261230071230_league': [storeHangmanStars],
  });
