// Each export is a task for `Jobs.quick`: it takes one plain value, gives one, and needs about a second at most.
import type { WordsFile } from '../core/hangman/word-list.js';
import type { Cell } from '../core/cell.js';
import { english } from '../core/language/say.js';
import { csvFile } from '../files/csv.js';
import { readWords } from '../files/words.js';
import { guessesPlot, type Wins } from '../plots/guesses.js';
import { toPng } from '../plots/png.js';

// Typed equations are few, and must not wait behind someone's proteome.
export { quadratic } from './quadratic.js';
export { hintFor, reviewOf } from '../core/mastermind/solver.js';

/** A PNG of how many guesses a player's wins took. */
export const guessesChart = (records: readonly Wins[]): Promise<Uint8Array> =>
  toPng(guessesPlot(english, records));

/** The words in a server's words file. */
export const wordsIn = (file: { bytes: Uint8Array; maxBytes: number }): WordsFile =>
  readWords(file.bytes, file.maxBytes, 'That words file');

/** A table as a CSV file. */
export const csv = (table: { columns: readonly string[]; rows: readonly (readonly Cell[])[] }): Uint8Array =>
  csvFile(table.columns, table.rows);
