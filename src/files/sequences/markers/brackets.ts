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

const CLOSING: Readonly<Partial<Record<string, string>>> = { '(': ')', '[': ']', '{': '}', '<': '>' };

/** Short names of modifications that are also a choice of residues, each after the residues that take it. */
const ALSO_A_CHOICE = /^(C(CAM|NEM|CM|PE|MSH)|[KS]?(AC|ACE)|[KR](ME|UB)|[STY](P|PH)|[NQ](DE|DEA))$/;
/** No choice has a letter twice, or pyrrolysine. */
const NO_CHOICE = /^(?=.*O)|^(GG|IAA|TMT|ACETYL|METHYL|ITRAQ|SILAC|HEAVY|AMIDE|AMIDATED|DEAMIDATED)$/;
const MASS = /^([+-]\s?\d*[.,]?\d+|\d*\.\d+)( ?Da)?$/;
const NAME = /[a-z][a-z\d]|[A-Z][a-wyz]|^[A-Z]+:|^#|^(?=.*\d)[A-Z\d+; -]+$/;
const CHOICE = /^([a-z]-[a-z])+$|^[a-z]([/,|][a-z])+$|^[\^?]/i;

/** The outermost pairs of brackets in a text. One that is never closed is no pair. */
export function bracketsIn(text: string): Bracket[] {
  const brackets: Bracket[] = [];
  for (let start = 0; start < text.length; start++) {
    const opening = text.charAt(start);
    const closing = CLOSING[opening];
    if (!closing) continue;
    let end = start + 1;
    let depth = 1;
    for (; depth > 0 && end < text.length; end++)
      depth += Number(text[end] === opening) - Number(text[end] === closing);
    if (depth > 0 && opening !== '<') break;
    if (depth > 0) continue;
    brackets.push({ start, end, inside: text.slice(start + 1, end - 1).trim() });
    start = end - 1;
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

/** The letter of a residue that stands in brackets for being modified or mirrored: `(pS)`, `[pTyr]`, `(D-Ala)`. */
export function residueIn({ inside }: Bracket): string | undefined {
  const [, letter, code] = /^(?:p(?=[STY])|d(?=[A-Z]$)|[dD]-(?=...))(?:([A-Z])|(\w{3}))$/.exec(inside) ?? [];
  return letter ?? (code && letterFor(code));
}

/** A whole number: a repeat, a mass, or the chance that a site is modified. */
function numberHolding(number: number, opening: string, residue: string): Holding {
  if (opening === '[' || opening === '<' || !residue) return 'modification';
  if (!/[a-wyz]/i.test(residue)) return 'pattern';
  if (number <= 1 && opening === '(') return 'modification';
  return number >= 14 ? 'either' : 'pattern';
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
  if (end - start === text.length && opening === '<') return 'pattern';
  const letter = residueIn(bracket);
  // In S(pS), the bracket may repeat the residue that it modifies, or be a second one.
  if (letter) return letter === residue ? 'unlettered' : 'residue';
  if (/[a-z]/.test(inside) && (UNLETTERED.test(inside.replace(/^[DL]-/, '')) || letterFor(inside)))
    return 'unlettered';
  if (/^\d+$/.test(inside)) return numberHolding(Number(inside), opening, residue);
  if (/^([a-z]+|[A-Z]+)$/.test(inside)) return lettersHolding(inside, opening, residue, /[A-Z]/.test(text));
  return !CHOICE.test(inside) && (MASS.test(inside) || NAME.test(inside)) ? 'modification' : 'pattern';
}
