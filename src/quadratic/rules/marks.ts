import { type NumberMark, markIn, type Marks } from './number.js';

const otherThan = (mark: NumberMark): NumberMark => (mark === '.' ? ',' : '.');

/**
 * What the marks mean in a file with these numbers. `usual` is the decimal mark that goes with its separator, if any.
 * The many outvote the one, and where the numbers do not decide, a mark is left unsure.
 */
export function settleMarks(numbers: Iterable<string>, usual?: NumberMark): Marks {
  const counts = { ',': { open: 0, shown: 0, proved: 0 }, '.': { open: 0, shown: 0, proved: 0 } };
  for (const number of numbers) {
    const found = markIn(number);
    if (found) counts[found.mark][found.evidence]++;
  }
  const shown = (mark: NumberMark): number => counts[mark].shown + counts[mark].proved;

  /** An open number like `1,500` votes for its mark if that is the expected one. The separator breaks a tie. */
  function votes(mark: NumberMark): number {
    if (mark === usual)
      return shown(mark) + (counts[otherThan(mark)].proved > 0 ? 0 : counts[mark].open) + 0.5;
    const expected = !usual && mark === '.' && counts[','].shown <= 1 && counts[','].proved === 0;
    return shown(mark) + (expected ? counts[mark].open : 0);
  }

  if (votes('.') === votes(',') && votes(',') > 0) return { ',': 'unsure', '.': 'unsure' };
  const decimal = votes(',') > votes('.') ? ',' : '.';
  const other = otherThan(decimal);
  const outnumbered = shown(decimal) > 0 && shown(decimal) + Number(decimal === usual) > counts[other].open;
  const meaning = shown(other) === 0 && (outnumbered || counts[decimal].proved > 0) ? 'thousands' : 'unsure';
  return decimal === '.' ? { '.': 'decimal', ',': meaning } : { ',': 'decimal', '.': meaning };
}
