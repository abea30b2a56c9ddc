// Brackets hold a modification in a peptide, and a choice or a repeat in a pattern. What is inside tells which.
import { letterFor, UNLETTERED } from '../residue-names.js';

/** A pair of brackets with all that it holds, which may be more brackets: `(Oxidation (M))`. */
export interface Bracket {
  readonly start: number;
  /** Just after the closing bracket. */
  readonly end: number;
  readonly inside: string;
}

/** What a bracket holds. An `either` can be a modification or part of a pattern: `C[CAM]`, `M(16)`. */
export type Holding = 'modification' | 'either' | 'pattern' | 'residue' | 'unlettered';

const CLOSING: Readonly<Partial<Record<string, string>>> = { '(': ')', '[': ']', '{': '}' };
/** PROSITE's anchors are no brackets. These follow a residue, or are ProForma's rule for a whole peptide. */
const ANGLED = /(?<=[a-z\])])<(->|[^<>])*>|<(\[[^<>]*\]@[^<>]*|\d+[a-z])>/iy;

/** Short names of modifications that are also a choice of residues, each after the residues that take it. */
const ALSO_A_CHOICE = /^(C(CAM|NEM|CM|PE|MSH)|[KS]?(AC|ACE)|[KR](ME|UB)|[STY](P|PH)|[NQ](DE|DEA))$/;
/** No choice has a letter twice, or pyrrolysine. */
const NO_CHOICE = /^(?=.*O)|^(GG|IAA|TMT|ACETYL|METHYL|ITRAQ|SILAC|HEAVY|AMIDE|AMIDATED|DEAMIDATED)$/;
const MASS = /^([+-]\s?\d*[.,]?\d+|\d*\.\d+)( ?Da)?$/;
/** A mass, or a name with its site, in any other form: `57.021(C)`, `TMT (K)`. No part of a pattern is like these. */
const NO_PATTERN = /\d\.\d|^[+-]?\w{2,} ?\([A-Z][\w -]*\)$/;
const NAME = /[a-z][a-z\d]|[A-Z][a-wyz]|^[A-Z]x|^[A-Z]+:|^#|^(?=.*\d)[A-Z\d+; -]+$/;
const CHOICE = /^([a-z]-[a-z])+$|^[a-z]([/,|][a-z])+$|^[\^?]/i;

/** Where a pair of brackets that opens at `start` ends: 0 if none opens there, and −1 if it is never closed. */
function bracketEnd(text: string, start: number): number {
  const opening = text.charAt(start);
  ANGLED.lastIndex = start;
  if (opening === '<') return ANGLED.test(text) ? ANGLED.lastIndex : 0;
  const closing = CLOSING[opening];
  if (!closing) return 0;
  for (let at = start, depth = 0; at < text.length; at++) {
    depth += Number(text[at] === opening) - Number(text[at] === closing);
    if (depth === 0) return at + 1;
  }
  return -1;
}

/** The outermost pairs of brackets in a text, up to any that is never closed. */
export function bracketsIn(text: string): Bracket[] {
  const brackets: Bracket[] = [];
  for (let start = 0, end = 0; start < text.length && end >= 0; start = Math.max(start + 1, end)) {
    end = bracketEnd(text, start);
    if (end > 0) brackets.push({ start, end, inside: text.slice(start + 1, end - 1).trim() });
  }
  return brackets;
}

/** A text with each pair of brackets replaced. */
export function replaceBrackets(text: string, by: (bracket: Bracket) => string): string {
  let [result, at] = ['', 0];
  for (const bracket of bracketsIn(text)) {
    result += text.slice(at, bracket.start) + by(bracket);
    at = bracket.end;
  }
  return result + text.slice(at);
}

/** A residue that stands in brackets with its own modification. Each captures its letter or its code. */
const MODIFIED_RESIDUES = [
  /^(?:p(?=[STY])|d(?=.$)|[dD]-(?=...)|ox(?=M)|(?:ac|me)(?=K)|cam(?=C))([A-Z]|\w{3})$/,
  /^([MCSTYKRNQW]|[A-Z][a-z]{2})(?:[+-]\d[\d.]*|\d+\.\d+)$/,
  /^([A-NP-Z]|[A-Z][a-z]{2})(?:\((?!\d+(?:,\d+)?\)).*\)|\[(?![A-Z^]+\]).*\])$/,
  /^(M(?=ox$)|K(?=(?:ac|me\d?)$)|Met(?=O$)|[A-Z][a-z]{2}(?=-[A-Z]))/,
];

/** The letter of a residue that is in brackets for being modified or mirrored: `(pS)`, `[K(Ac)]`, `(D-Ala)`. */
export function residueIn({ inside }: Bracket): string | undefined {
  const residue = MODIFIED_RESIDUES.map((form) => form.exec(inside)?.[1]).find(Boolean);
  return residue?.length === 1 ? residue : letterFor(residue ?? '');
}

/** A whole number: a repeat, a mass, or the chance that a site is modified. */
function numberHolding(number: number, opening: string, residue: string, isLast: boolean): Holding {
  if (opening === '[' || opening === '<' || !residue) return 'modification';
  if (!/[a-wyz]/i.test(residue)) return 'pattern';
  if (number <= 1 && opening === '(') return 'modification';
  const isHeavyLabel = /^(K[468]|R6|R10)$/.test(residue + number) && isLast;
  return number >= 14 || isHeavyLabel ? 'either' : 'pattern';
}

function lettersHolding(inside: string, opening: string, residue: string, isAmongCapitals: boolean): Holding {
  const capitals = inside.toUpperCase();
  const isKnown = ALSO_A_CHOICE.test(residue.toUpperCase() + capitals);
  const isSmall = inside !== capitals;
  if (NO_CHOICE.test(capitals) || opening === '<') return 'modification';
  if (opening === '(') return isKnown || isSmall ? 'modification' : 'pattern';
  if (isSmall && isAmongCapitals) return isKnown || inside.length > 3 ? 'modification' : 'either';
  return isKnown ? 'either' : 'pattern';
}

/** What one of a text's brackets holds. */
export function holding(bracket: Bracket, text: string): Holding {
  const { start, end, inside } = bracket;
  const [opening, residue] = [text.charAt(start), text.charAt(start - 1)];
  const letter = residueIn(bracket);
  // In S(pS), the bracket may repeat the residue that it modifies, or be a second one.
  if (letter) return letter === residue ? 'unlettered' : 'residue';
  if (/[a-z]/.test(inside) && (UNLETTERED.test(inside.replace(/^[DL]-/, '')) || letterFor(inside)))
    return 'unlettered';
  if (/^\d+$/.test(inside)) return numberHolding(Number(inside), opening, residue, end === text.length);
  if (/^([a-z]+|[A-Z]+)$/.test(inside)) return lettersHolding(inside, opening, residue, /[A-Z]/.test(text));
  const isNamed = MASS.test(inside) || NAME.test(inside) || NO_PATTERN.test(inside);
  return isNamed && !CHOICE.test(inside) ? 'modification' : 'pattern';
}
