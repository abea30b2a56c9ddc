import { sayIn } from '../../language/languages.js';
import { toPng } from '../../plots/png.js';
import { guessesPlot, type Wins } from './guesses-plot.js';

/** A PNG of how many guesses a player's wins took. */
export const guessesChart = ({
  records,
  language,
}: {
  records: readonly Wins[];
  language: string;
}): Promise<Uint8Array> => toPng(guessesPlot(sayIn(language), records));
