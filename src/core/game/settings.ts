/** A server's settings, but for its words. */
export interface Settings {
  readonly timeZone: string;
  /** When the present term began, or 0 in the first. */
  readonly termStart: number;
}

/** A server's settings as its managers see them. */
export interface Overview extends Settings {
  /** How many words of its own it has, if any. */
  readonly ownWords: number | undefined;
}
