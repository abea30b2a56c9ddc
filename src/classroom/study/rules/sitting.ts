// What the views of /study are given.
import type { Study } from './study.js';

/** A study, and how many of its cards are due today. */
export interface Sitting {
  readonly study: Study;
  readonly due: number;
  /** Once today's cards are done: when the next date with any begins, and how many are due then. */
  readonly next?: { readonly at: number; readonly due: number };
}

/** What someone can study where they are. */
export interface Shelf {
  /** Those with cards due come first. */
  readonly begun: readonly Sitting[];
  /** The names of the decks. */
  readonly decks: readonly string[];
}
