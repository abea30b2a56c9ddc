// Each export is a task for `Jobs.quick`: it takes one plain value, gives one, and needs about a second at most.
import { sayIn } from '../core/language/languages.js';
import { guessesPlot, type Wins } from '../plots/guesses.js';
import { toPng } from '../plots/png.js';

// Typed equations are few, and must not wait behind someone's proteome.
export { quadratic } from './quadratic.js';
export { draftDeck, reviseDeck } from './decks.js';
export { tableFile } from './table-file.js';
export { questionsIn } from './questions.js';
export { hintFor, reviewOf } from '../core/mastermind/solver.js';

/** A PNG of how many guesses a player's wins took. */
export const guessesChart = ({
  records,
  language,
}: {
  records: readonly Wins[];
  language: string;
}): Promise<Uint8Array> => toPng(guessesPlot(sayIn(language), records));
