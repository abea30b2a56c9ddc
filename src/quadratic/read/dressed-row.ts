import { withoutMarkup } from '../rules/markup.js';
import { type Labelled, splitLabels } from './labels.js';
import { CALC_ERROR, MAX_EQUATION_LENGTH, PLAIN_ROW, threeNumbersIn } from './lines.js';

/** A row's three values, and what was around them. They are `named` if the line itself says which is which. */
export interface DressedRow extends Omit<Labelled, 'body'> {
  readonly cells: string[];
  readonly named: boolean;
}

const NAMES = ['a', 'b', 'c'];
const NAMED =
  /^([abc]) ?= ?([^=]+?)(?:[,;] ?|\s+)([abc]) ?= ?([^=]+?)(?:,? (?:and|und|et|y|e) |[,;] ?|\s+)([abc]) ?= ?([^=]+)$/i;
const IN_BRACKETS = /^[[({]([^()[\]]+)[\])}]$/;
/** What a chat, LaTeX or another script's keyboard does to a row. */
const MARKUP = /[`$，；،]/;
/** The first value of `1 1 -3 2` or `0.5,1,2` is no label, though it would be before an equation. */
const STARTS_WITH_VALUE = /^\d+(?:\.\d|\s)/;
/** NumPy's `1. -3. 2. 5.` is four values, and "Due: 12 03 2026" a date. */
const NO_ROW = /\d\.\s|\s0\d/;

function namedValues(text: string): string[] | undefined {
  const [, ...pairs] = NAMED.exec(text) ?? [];
  const names = pairs.map((part, at) => (at % 2 === 0 ? part.toLowerCase() : ''));
  return NAMES.every((name) => names.includes(name))
    ? NAMES.map((name) => pairs[names.indexOf(name) + 1] ?? '')
    : undefined;
}

/** Reads a row that is dressed as on a worksheet: `b) 1, -3, 2`, `(1, -3, 2)`, `a=1, b=-3, c=2`. */
export function dressedRow(line: string): DressedRow | undefined {
  if (line.length > MAX_EQUATION_LENGTH || !/\p{Nd}/u.test(line)) return undefined;
  if (PLAIN_ROW.test(line) || CALC_ERROR.test(line) || threeNumbersIn(line)) return undefined;
  const text = withoutMarkup(line);
  const { before, body, after, unknown } = splitLabels(text);
  const named = namedValues(body);
  if (named) return { cells: named, before, after, unknown, named: true };

  const bare = body.replace(/^[,;]\s*/, '').replace(IN_BRACKETS, '$1');
  const isDressed = before || bare !== body || /[\p{L})]/u.test(after) || MARKUP.test(line);
  if (!isDressed || (/^[\d.]+$/.test(before) && STARTS_WITH_VALUE.test(text)) || NO_ROW.test(bare))
    return undefined;
  const cells = threeNumbersIn(bare);
  return cells && { cells, before, after, unknown, named: false };
}
