// A recurring decimal is refused: 0.1(6) is also a product, and 0.12… does not say which digits come again.
import { type Problem, problem, quoted } from './problem.js';

const RECURRING = new RegExp(
  [
    String.raw`[.,]\d*[([]\d+[)\]]`,
    String.raw`[.,]\d+ *(?:\.(?: ?\.)+|[…⋯]|\\[lc]?dots)`,
    // A bar, a dot or an arc over the digits
    String.raw`[.,]\d*(?:(?:\d[\p{M}¯‾˙]|[¯‾˙]\d)[\d\p{M}]*|[ {]*\\(?:overline|bar|dot|overset|widehat|overparen)\b[ {\d}]*)`,
  ]
    .map((tail) => String.raw`(?<!\d)\d+${tail}`)
    .join('|'),
  'gu',
);

/** Whether cutting a text at `at` would leave part of a recurring decimal, which would pass for another number. */
export const cutsRecurring = (text: string, at: number): boolean =>
  [...text.matchAll(RECURRING)].some(({ 0: found, index }) => index < at && at < index + found.length);

/** The refusal of the first recurring decimal in a text, if it has one. */
export function recurringIn(text: string): Problem | undefined {
  const [found] = text.match(RECURRING) ?? [];
  return found === undefined ? undefined : problem('problem-recurring', { text: quoted(found) });
}
