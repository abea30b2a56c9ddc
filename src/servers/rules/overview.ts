import type { Deck } from '../../classroom/decks/rules/deck.js';
import type { Settings, Term } from '../../games/rules/settings.js';
import type { Standings } from '../../games/rules/standings.js';

/** A term that has ended, with its final standings. */
export interface PastTerm extends Term, Pick<Settings, 'timeZone'> {
  readonly standings: readonly Standings[];
}

/** A server's settings as its managers see them. */
export interface SettingsOverview extends Settings {
  /** The deck for the rounds that name none, if it has one. */
  readonly deck: Deck | undefined;
  /** Whether its managers chose its language. Otherwise that follows its Discord locale. */
  readonly languageChosen: boolean;
  readonly teachersRoleId: string | null;
}
