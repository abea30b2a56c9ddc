/** A server's settings, but for its words. */
export interface Settings {
  readonly timeZone: string;
  /** When the present term began, or 0 in the first. */
  readonly termStart: number;
  /** The terms that have ended, oldest first. */
  readonly pastTerms: readonly Term[];
  /** Whether solo games are kept out of the channels, whatever their players ask. */
  readonly privateBoards: boolean;
  /** Whether Hangman's built-in words are English, whatever the server's language. */
  readonly englishWords: boolean;
  /** Where each date's dailies are reported, if anywhere. */
  readonly dailyChannelId: string | null;
  /** The latest date whose answers have been posted, or 0. */
  readonly revealedDay: number;
}

/** The time from `start` to just before `end`. */
export interface Term {
  readonly start: number;
  readonly end: number;
}
