import { ALPHABET, codeOf } from './proteins.js';

/** One element of a pattern, such as `[DE](2,4)`. */
export interface Element {
  /** A bit for each residue code that is no error here. */
  readonly allowed: number;
  readonly least: number;
  readonly most: number;
}

/** A PROSITE pattern. */
export interface Pattern {
  readonly elements: readonly Element[];
  /** `<`: it must begin where the protein does. */
  readonly atStart: boolean;
  /** `>`: it must end where the protein does. */
  readonly atEnd: boolean;
  /** `[G>]`: the protein's end will do in place of the last element. */
  readonly orEnd: boolean;
  /** `<{C}*>`: its one element stands for every residue of the protein, however many there are. */
  readonly wholeProtein: boolean;
  readonly shortest: number;
  readonly longest: number;
}

/** What `x` allows. */
export const ANY = 2 ** ALPHABET.length - 2;

const ELEMENT = /(?:([A-Z])|\[([A-Z]+)(>?)\]|\{([A-Z]+)\})(?:\((\d+)(?:, ?(\d+))?\))?(?:-(?!$))?/gy;

const WHOLE_PROTEIN = /^<([A-Z]|\[[A-Z]+\]|\{[A-Z]+\})\*>$/;

/** Whether text can only be meant as a pattern. */
export const hasBracket = (text: string): boolean => /[[\]{}()<>]/.test(text);

const setOf = (letters: string): number =>
  [...letters].reduce((set, letter) => set | (letter === 'X' ? ANY : 1 << codeOf(letter)), 0);

function toElement([, letter, anyOf, , noneOf, least = '1', most = least]: RegExpExecArray): Element {
  const allowed = noneOf ? ANY & ~setOf(noneOf) : setOf(letter ?? anyOf ?? '');
  return { allowed, least: Number(least), most: Number(most) };
}

/**
 * Reads a pattern, or gives undefined for other text. Beside a bracket the hyphens may be left out.
 * With no bracket they must part every letter, since `AC-DE` is a piece of an alignment.
 */
export function parsePattern(text: string): Pattern | undefined {
  if (!/^[!-~ ]+$/.test(text)) return undefined;
  if (!hasBracket(text) && (!text.includes('-') || /[a-z]{2}/i.test(text))) return undefined;
  const whole = text.toUpperCase().replace(/\.$/, '');
  const wholeProtein = WHOLE_PROTEIN.test(whole);
  const body = whole.replace(wholeProtein ? /^<|\*>$/g : /^<-?|-?>$/g, '');
  const parts = [...body.matchAll(ELEMENT)];
  if (parts.reduce((length, [part]) => length + part.length, 0) < body.length) return undefined;

  const orEnd = whole.endsWith('>]');
  if (parts.filter((part) => part[3]).length > Number(orEnd)) return undefined;
  const elements = parts.map(toElement);
  const shortest = elements.reduce((sum, { least }) => sum + least, 0) - Number(orEnd);
  const longest = elements.reduce((sum, { most }) => sum + most, 0);
  if (shortest < 1 || elements.some(({ least, most }) => least > most)) return undefined;
  return {
    elements,
    atStart: whole.startsWith('<'),
    atEnd: whole.endsWith('>'),
    orEnd,
    wholeProtein,
    shortest,
    longest,
  };
}

/** A pattern with a hyphen between all its elements, so that it can be read as nothing else. */
export const hyphenated = (pattern: string): string =>
  pattern.replace(
    /(\[.*?\]|\{.*?\}|[A-Z])(\(.*?\))?(?=[[{A-Z])|\[.*?\]|\{.*?\}/gi,
    (element, before?: string) => (before ? `${element}-` : element),
  );

/** Plain letters as a pattern in which X is any residue: `CXXC` gives `C-x(2)-C`. */
export const patternForm = (letters: string): string =>
  (letters.match(/X+|./g) ?? [])
    .map((run) => (run.length > 1 ? `x(${run.length})` : run.replace('X', 'x')))
    .join('-');
