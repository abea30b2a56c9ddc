import { folded, slashed, SMALL_FRACTION } from './characters.js';
import type { Coefficient } from './equation.js';
import { type Problem, problem, quoted } from './problem.js';
import { recurringIn } from './recurring.js';

/** The most digits that a number may have. */
export const MAX_DIGITS = 200;
/** How far its exponent may be from 0. */
export const MAX_EXPONENT = 1000;

/** What may part a number's decimals, or its thousands. */
export type NumberMark = ',' | '.';

/** What each mark means in a number such as `1,500` or `1.500`, whose own shape does not say. */
export type Marks = Readonly<Record<NumberMark, 'decimal' | 'thousands' | 'unsure'>>;

/** For numbers with nothing around them to go by. */
export const USUAL_MARKS: Marks = { ',': 'unsure', '.': 'decimal' };

/** Hears of each reading that a person might not expect, with the text that was so read. */
export type OnLiberty = (liberty: 'mixed' | 'accounting' | 'thousands' | 'odd-mark', text: string) => void;

/** Already a coefficient, and too short to be over a limit. Most numbers are. */
const TIDY = /^(?!-0(?:\.0*)?(?:$|e))-?(?:0|[1-9]\d{0,49})(?:\.\d{1,50})?(?:e[-+]?\d{1,3})?$/;
const PARTS = /^([-+]?) ?([\d.,' ]*[\d.])(?:e([-+]?\d+))?$/;
const TWO_WAYS = /^[1-9]\d{0,2}([.,])\d{3}$/;
const POINT_FORM = /^(\d*|[1-9]\d{0,2}(?:[,' ]\d{3})+)(?:\.(\d*))?$/;
const COMMA_FORM = /^(\d*|[1-9]\d{0,2}(?:[.' ]\d{3})+)(?:,(\d+))?$/;
const MIXED = /^([-+]?) ?(\d{1,15}) +(\d{1,15})\/(\d{1,15})$/;
/** A bookkeeper puts a negative number in brackets, or its sign last. */
const ACCOUNTING = /^\( ?([\d.][^()]*)\)$|^([\d.][^-]*)-$/;
const LAST_FRACTION = new RegExp(`(?:${SMALL_FRACTION.source})(?=[)-]?$)`);

/** The refusal of a number that is too long. */
export const TOO_MANY_DIGITS = problem('problem-too-many-digits', { limit: MAX_DIGITS });

const notANumber = (typed: string): Problem =>
  recurringIn(typed) ?? problem('problem-not-a-number', { text: quoted(typed) });

const tidied = (text: string): string =>
  folded(text)
    .toLowerCase()
    .replaceAll('−', '-')
    .replace(/\s/g, ' ')
    .replace(/ ?\p{Sc} */u, '')
    .replace(LAST_FRACTION, (fraction) => ` ${slashed(fraction)}`)
    .trim()
    .replace(/^\(([-+][^()]*)\)$/, '$1');

const signFirst = (text: string): string => text.replace(ACCOUNTING, '-$1$2');

/** The refusal of `text` for its `digits`, with both readings of the whole of it, each in a form that has only one. */
function readsTwoWays(typed: string, text: string, digits: string): Problem {
  const whole = digits.replace(/\D/, '');
  const decimal = digits.endsWith('0') ? String(Number(whole) / 1000) : `${digits.replace(/\D/, '.')}0`;
  const [one, other] = [text.replace(digits, whole), text.replace(digits, decimal)];
  return problem('problem-number-two-ways', { text: quoted(typed), one, other });
}

/** Reads `part`, which is all of `text` or one side of its fraction. */
function readDecimal(
  part: string,
  text: string,
  typed: string,
  marks: Marks,
  took?: OnLiberty,
): Coefficient | Problem {
  const [, sign, digits = '', exponent] = PARTS.exec(part.trim()) ?? [];
  if (!/\d/.test(digits)) return notANumber(typed);
  // Nobody groups thousands before an exponent, so there a lone mark is the decimal one.
  const mark = TWO_WAYS.exec(digits)?.[1] as NumberMark | undefined;
  const meaning = mark && (exponent ? 'decimal' : marks[mark]);
  if (meaning === 'unsure') return readsTwoWays(typed, text, digits);
  const commaFirst = mark && (mark === ',') === (meaning === 'decimal');
  const form = commaFirst ? COMMA_FORM.exec(digits) : (POINT_FORM.exec(digits) ?? COMMA_FORM.exec(digits));
  if (!form) return notANumber(typed);

  const whole = (form[1] ?? '').replace(/\D/g, '');
  const fraction = form[2] ?? '';
  if (whole.length + fraction.length > MAX_DIGITS) return TOO_MANY_DIGITS;
  if (Math.abs(Number(exponent ?? 0)) > MAX_EXPONENT) {
    return problem('problem-exponent', { text: quoted(typed), limit: MAX_EXPONENT });
  }
  if (meaning === 'thousands') took?.('thousands', typed);
  else if (!mark && fraction && marks[digits.at(-fraction.length - 1) === ',' ? '.' : ','] === 'decimal') {
    took?.('odd-mark', typed);
  }
  if (!/[1-9]/.test(whole + fraction)) return '0';
  const numeral = `${whole.replace(/^0+/, '') || 0}${fraction && `.${fraction}`}`;
  return `${sign === '-' ? '-' : ''}${numeral}${exponent ? `e${Number(exponent)}` : ''}`;
}

/** `2 1/4` as `9/4`. Nobody writes a mixed number with a fraction of 1 or more. */
function readMixed([, sign, ...parts]: readonly string[], typed: string): Coefficient | Problem {
  const [whole = 0n, top = 0n, bottom = 0n] = parts.map(BigInt);
  if (top === 0n || top >= bottom) return notANumber(typed);
  return `${sign === '-' ? '-' : ''}${whole * bottom + top}/${bottom}`;
}

/** Reads a number as people type it: `+3`, `.5`, `1E-3`, `3/4`, `2¼`, `−2`, `(2)`, `1,5`, `1 000`. Nothing is rounded. */
export function readNumber(typed: string, marks: Marks, took?: OnLiberty): Coefficient | Problem {
  const pointed = marks[','] === 'decimal' ? typed.replace(',', '.') : typed;
  if (TIDY.test(pointed) && (marks['.'] === 'decimal' || !typed.includes('.'))) return pointed;
  if (typed.length > 4 * MAX_DIGITS) return /^[\d\s.,+-]*$/.test(typed) ? TOO_MANY_DIGITS : notANumber(typed);
  const plain = tidied(typed);
  const text = signFirst(plain);
  if (text !== plain) took?.('accounting', typed);
  const mixed = MIXED.exec(text);
  // In `1 250/300` the space could as well group thousands, as it does in any other number.
  if (mixed && mixed[3]?.length !== 3) {
    took?.('mixed', typed);
    return readMixed(mixed, typed);
  }
  const [above = '', below, extra] = text.split('/');
  const top = readDecimal(above, text, typed, marks, took);
  if (below === undefined || typeof top !== 'string') return top;
  const bottom = extra === undefined ? readDecimal(below, text, typed, marks, took) : notANumber(typed);
  if (typeof bottom !== 'string') return bottom;
  if (bottom === '0') return problem('problem-zero-denominator', { text: quoted(typed) });
  if (top === '0') return top;
  const negative = top.startsWith('-') !== bottom.startsWith('-');
  return `${negative ? '-' : ''}${top.replace(/^-/, '')}/${bottom.replace(/^-/, '')}`;
}

/** The digits and marks of each side of a number, or undefined if it has not the look of one. */
function digitsOf(typed: string): string[] | undefined {
  if (/^-?\d{1,50}[.,]?\d{1,50}$/.test(typed)) return [typed.replace('-', '')];
  if (typed.length > 4 * MAX_DIGITS || !/\p{N}/u.test(typed)) return undefined;
  const text = signFirst(tidied(typed));
  const sides =
    MIXED.exec(text)?.slice(2) ?? text.split('/').map((part) => PARTS.exec(part.trim())?.[2] ?? '');
  return sides.every((digits) => digits && (POINT_FORM.test(digits) || COMMA_FORM.test(digits)))
    ? sides
    : undefined;
}

/** Whether text has the look of a number, even of one that `readNumber` refuses. */
export const looksNumeric = (text: string): boolean => TIDY.test(text) || digitsOf(text) !== undefined;

/**
 * What a number's own shape says of its marks. `1,5` shows the decimal mark, `1.234,5` proves it by grouping
 * with the other, and in `1,500` the mark is open to either reading.
 */
export function markIn(
  text: string,
): { mark: NumberMark; evidence: 'open' | 'shown' | 'proved' } | undefined {
  const digits = /[.,\u066B\uFF0C\uFF0E]/.test(text)
    ? digitsOf(text)?.find((side) => /[.,]\d/.test(side))
    : undefined;
  if (!digits) return undefined;
  const open = TWO_WAYS.exec(digits)?.[1] as NumberMark | undefined;
  if (open) return { mark: open, evidence: 'open' };
  return {
    mark: POINT_FORM.test(digits) ? '.' : ',',
    evidence: /[.,].*[.,]/.test(digits) ? 'proved' : 'shown',
  };
}
