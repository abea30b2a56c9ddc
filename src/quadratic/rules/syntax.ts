// The grammar of written mathematics. It works nothing out, so it serves any arithmetic.
import { slashed, SMALL_FRACTION } from './characters.js';
import { type Problem, problem, quoted, Unreadable } from './problem.js';

/** A number as it was typed, a letter, or an operation. A minus sign in front subtracts from 0. */
export type Expression =
  | { readonly kind: 'number' | 'letter'; readonly text: string }
  | { readonly kind: '+' | '-' | '*' | '/' | '^'; readonly left: Expression; readonly right: Expression };

/** Two sides and the sign between them. An expression alone is one that equals 0. */
export interface Relation {
  readonly left: Expression;
  readonly sign: string;
  readonly right: Expression;
}

const ZERO: Expression = { kind: 'number', text: '0' };

const NUMBER = new RegExp(
  [
    // After ^ or /, what follows a space is no part of the number.
    String.raw`(?<![\^/] *)\d+(?: +\d{1,2}/\d+(?![.,]?\d)| *(?:${SMALL_FRACTION.source}))`,
    String.raw`(?<![\^/] *)[1-9]\d{0,2}(?:[ ']\d{3})+(?!\d)(?:[.,]\d+)?`,
    String.raw`(?:\d[\d.,]*|\.\d+)(?:[eE][-+]?\d+)?`,
    SMALL_FRACTION.source,
  ].join('|'),
  'gu',
);
const TOKEN = new RegExp(String.raw`${NUMBER.source}|\\frac|\\?\p{L}+|[<>!]=|\S\p{M}*`, 'gu');
const RAISED = /[⁺⁻]?[⁰¹²³⁴-⁹]+(?![⁰¹²³⁴-⁹]*\/[₀-₉])/g;
const SIGN = /^(?:[=<>≤≥⩽⩾≠]|[<>!]=)$/;

const SPELLINGS: readonly (readonly [RegExp, string])[] = [
  [/−/g, '-'],
  [/[[{]/g, '('],
  [/[\]}]/g, ')'],
  [/\*\*|ˆ/g, '^'],
  [/[×·⋅∙∗]/g, '*'],
  [/÷/g, '/'],
  [/==/g, '='],
];

/** The numbers in a text, as they were typed. */
export const numbersIn = (text: string): string[] => text.match(NUMBER) ?? [];

/** Letters side by side are a product if they are all one letter, or x with another. Otherwise they are a word. */
function lettersOf(token: string): string[] {
  if (/^\\?(?:√|sqrt|π|pi)/i.test(token) && !/^pi\p{L}{2}/iu.test(token)) {
    throw new Unreadable(problem('problem-irrational', { text: quoted(token) }));
  }
  if (/[\p{Lm}ªº]/u.test(token)) throw new Unreadable(problem('problem-odd-place', { text: quoted(token) }));
  if (token === '\\frac' || !/^\\?\p{L}/u.test(token)) return [token];
  if (/^(?:(\p{L})\1*|x\p{L}|\p{L}x)$/iu.test(token)) return [...token];
  throw new Unreadable(problem('problem-word', { text: quoted(token) }));
}

function tokensOf(text: string): string[] {
  const raised = text.replace(RAISED, (power) => `^(${slashed(power)})`);
  const spelled = SPELLINGS.reduce((all, [old, by]) => all.replace(old, by), raised);
  return (spelled.match(TOKEN) ?? []).flatMap(lettersOf);
}

/** Reads `2(x − 1)² = 8` and its like. Each inner function reads one level of the grammar. Throws `Unreadable`. */
export function parseRelation(text: string): Relation {
  const tokens = tokensOf(text);
  let at = 0;
  const take = (token: string): boolean => tokens[at] === token && ++at > 0;

  function unexpected(): Problem {
    const token = tokens[at];
    if (token === undefined) return problem('problem-ends-too-soon');
    // Copying from a PDF flattens x² to x2.
    const flattened = token === '2' && /^[\p{L})]$/u.test(tokens[at - 1] ?? '');
    return problem(flattened ? 'problem-flat-power' : 'problem-odd-place', { text: quoted(token) });
  }

  function atom(): Expression {
    if (take('\\frac')) return { kind: '/', left: atom(), right: atom() };
    if (take('(')) {
      const inner = sum();
      if (take(')')) return inner;
    } else if (/^(?:\p{L}|\.?\p{N})/u.test(tokens[at] ?? '')) {
      const text = tokens[at++] ?? '';
      return { kind: /^\p{L}/u.test(text) ? 'letter' : 'number', text };
    }
    throw new Unreadable(unexpected());
  }

  function factor(): Expression {
    if (take('-')) return { kind: '-', left: ZERO, right: factor() };
    if (take('+')) return factor();
    const left = atom();
    return take('^') ? { kind: '^', left, right: factor() } : left;
  }

  function product(): Expression {
    for (let left = factor(); ;) {
      if (take('/')) left = { kind: '/', left, right: factor() };
      else if (take('*') || /^(?:[\p{L}(]|\\frac)/u.test(tokens[at] ?? ''))
        left = { kind: '*', left, right: factor() };
      else return left;
    }
  }

  function sum(): Expression {
    for (let left = product(); ;) {
      if (take('+')) left = { kind: '+', left, right: product() };
      else if (take('-')) left = { kind: '-', left, right: product() };
      else return left;
    }
  }

  const left = sum();
  const sign = SIGN.test(tokens[at] ?? '') ? tokens[at++] : undefined;
  const right = sign ? sum() : ZERO;
  if (at < tokens.length) throw new Unreadable(unexpected());
  return { left, sign: sign ?? '=', right };
}
