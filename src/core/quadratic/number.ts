import { clip, grouped } from '../prose.js';
import type { Coefficient, Problem } from './equation.js';

/** The most digits that a number may have. */
export const MAX_DIGITS = 200;
/** How far its exponent may be from 0. */
export const MAX_EXPONENT = 1000;

/** What a mark means in a number such as `1,500` or `1.500`, whose own shape does not say. */
export type Reading = 'decimal' | 'thousands' | 'unsure';

/** How a file's marks are read. */
export type Marks = Readonly<Record<',' | '.', Reading>>;

/** For numbers with nothing around them to go by. */
export const USUAL_MARKS: Marks = { ',': 'unsure', '.': 'decimal' };

/** Already a coefficient, and too short to be over a limit. Most numbers are. */
const TIDY = /^(?!-0(?:\.0*)?(?:$|e))-?(?:0|[1-9]\d{0,49})(?:\.\d{1,50})?(?:e[-+]?\d{1,3})?$/;
const PARTS = /^([-+]?) ?([\d.,' ]*[\d.])(?:e([-+]?\d+))?$/;
const TWO_WAYS = /^[1-9]\d{0,2}([.,])\d{3}$/;
const POINT_FORM = /^(\d*|[1-9]\d{0,2}(?:[,' ]\d{3})+)(?:\.(\d*))?$/;
const COMMA_FORM = /^(\d*|[1-9]\d{0,2}(?:[.' ]\d{3})+)(?:,(\d+))?$/;

/** Text in lower case, with ASCII for dashes and for the full-width signs and digits of East Asian keyboards. */
export const folded = (text: string): string =>
  text
    .replace(/[\uFF01-\uFF5E]/g, (wide) => wide.normalize('NFKC'))
    .replace(/[\u2010-\u2014\u2212]/g, '-')
    .toLowerCase();

/** What a word processor makes of 1/2 and its like. After a digit it is a mixed number, which is not read. */
export const VULGAR_FRACTION = /(?<![\d.,]\s*)[¼-¾⅐-⅞](?!\d)/g;

/** "½" as "1/2". */
export const slashed = (fraction: string): string => fraction.normalize('NFKC').replace('⁄', '/');

const tidied = (text: string): string =>
  folded(text.trim())
    .replace(/\s/g, ' ')
    .replaceAll('’', "'")
    .replaceAll('⁄', '/')
    .replace(VULGAR_FRACTION, slashed);

/** People's text, short and in quotes, for a message. */
export const quoted = (text: string): string => `"${clip(text.trim().replace(/\p{C}/gu, ' '), 40)}"`;

const notANumber = (text: string): Problem => ({ problem: `has ${quoted(text)}, which is not a number.` });

/** The refusal of a number that is too long. */
export const TOO_MANY_DIGITS: Problem = { problem: `has a number over the limit of ${MAX_DIGITS} digits.` };

function readDecimal(text: string, marks: Marks, typed: string): Coefficient | Problem {
  const [, sign, digits = '', exponent] = PARTS.exec(text) ?? [];
  if (!/\d/.test(digits)) return notANumber(typed);
  // Nobody groups thousands before an exponent, so there a lone mark is the decimal one.
  const mark = TWO_WAYS.exec(digits)?.[1] as ',' | '.' | undefined;
  const reading = mark && (exponent ? 'decimal' : marks[mark]);
  if (mark && reading === 'unsure') {
    const thousands = digits.replace(mark, '');
    const decimal = digits.endsWith('0') ? Number(thousands) / 1000 : `${digits.replace(mark, '.')}0`;
    return { problem: `has ${quoted(typed)}, which reads two ways. Write ${thousands} or ${decimal}.` };
  }
  const commaFirst = mark && (mark === ',') === (reading === 'decimal');
  const form = commaFirst ? COMMA_FORM.exec(digits) : (POINT_FORM.exec(digits) ?? COMMA_FORM.exec(digits));
  if (!form) return notANumber(typed);

  const whole = (form[1] ?? '').replace(/\D/g, '');
  const fraction = form[2] ?? '';
  if (whole.length + fraction.length > MAX_DIGITS) return TOO_MANY_DIGITS;
  if (Math.abs(Number(exponent ?? 0)) > MAX_EXPONENT) {
    return {
      problem: `has ${quoted(typed)}, whose exponent is over the limit of ±${grouped(MAX_EXPONENT)}.`,
    };
  }
  if (!/[1-9]/.test(whole + fraction)) return '0';
  const numeral = `${whole.replace(/^0+/, '') || 0}${fraction && `.${fraction}`}`;
  return `${sign === '-' ? '-' : ''}${numeral}${exponent ? `e${Number(exponent)}` : ''}`;
}

/** Reads a number as people type it: `+3`, `.5`, `1E-3`, `3/4`, `−2`, `1,5`, `1 000`. Nothing is rounded. */
export function readNumber(typed: string, marks: Marks): Coefficient | Problem {
  const pointed = marks[','] === 'decimal' ? typed.replace(',', '.') : typed;
  if (TIDY.test(pointed) && (marks['.'] === 'decimal' || !typed.includes('.'))) return pointed;
  if (typed.length > 4 * MAX_DIGITS) return /^[\d\s.,+-]*$/.test(typed) ? TOO_MANY_DIGITS : notANumber(typed);
  const [above = '', below, extra] = tidied(typed).split('/');
  const top = readDecimal(above.trim(), marks, typed);
  if (below === undefined || typeof top !== 'string') return top;
  const bottom = extra === undefined ? readDecimal(below.trim(), marks, typed) : notANumber(typed);
  if (typeof bottom !== 'string') return bottom;
  if (bottom === '0') return { problem: `has ${quoted(typed)}, which divides by zero.` };
  if (top === '0') return top;
  const negative = top.startsWith('-') !== bottom.startsWith('-');
  return `${negative ? '-' : ''}${top.replace(/^-/, '')}/${bottom.replace(/^-/, '')}`;
}

/** Whether text has the look of a number, even of one that `readNumber` refuses. */
export const looksNumeric = (text: string): boolean =>
  text.length <= 4 * MAX_DIGITS &&
  /\p{N}/u.test(text) &&
  tidied(text)
    .split('/')
    .every((part) => {
      const digits = PARTS.exec(part.trim())?.[2];
      return digits !== undefined && (POINT_FORM.test(digits) || COMMA_FORM.test(digits));
    });

/** The decimal mark that a number's own shape shows: `1,5` and `1.234,5` do, but `15` and `1,500` do not. */
export function markShown(text: string): ',' | '.' | undefined {
  const digits = looksNumeric(text) ? PARTS.exec(tidied(text))?.[2] : undefined;
  if (!digits || !/[.,]/.test(digits) || TWO_WAYS.test(digits)) return undefined;
  return POINT_FORM.test(digits) ? '.' : ',';
}
