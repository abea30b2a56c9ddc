// Callers in JavaScript have no compiler, and a misspelt option that was ignored would answer another question.
import { inspect, types } from 'node:util';
import { Mistake } from '../language/mistake.js';
import type { Label } from '../language/phrase.js';

/** What the value of an option must be. */
export interface Rule {
  readonly wanted: Label;
  readonly allows: (value: unknown) => boolean;
}

const isText = (value: unknown): value is string => typeof value === 'string';
const isContents = (value: unknown): value is string | Uint8Array =>
  isText(value) || types.isUint8Array(value);

/** The text or bytes of a file. */
export const CONTENTS: Rule = { wanted: 'library-wanted-contents', allows: isContents };

/** A flag that may be repeated. */
export const TEXTS: Rule = {
  wanted: 'library-wanted-texts',
  allows: (value) => [value].flat().every(isText),
};

/** A count, from 0. */
export const WHOLE_NUMBER: Rule = {
  wanted: 'library-wanted-whole-number',
  allows: (value) => Number.isSafeInteger(value) && Number(value) >= 0,
};

/** A flag with no value. */
export const FLAG: Rule = { wanted: 'library-wanted-flag', allows: (value) => typeof value === 'boolean' };

/** Without its dot, `proteins.fasta` would pass for a sequence. */
const PATH = /^[^\n>]{1,250}\.(fa|faa|fna|fasta|txt|[ct]sv|dat|gz|xlsx|gbk?|gp|embl|pir|aln|sto|seq|pep)$/;

const shown = (value: unknown): string =>
  inspect(value, { depth: 0, maxArrayLength: 3, maxStringLength: 40, breakLength: Infinity });

/** The contents of a file, unless the caller gave something else, such as its path. */
export function checkedContents(input: unknown): string | Uint8Array {
  if (!isContents(input)) throw new Mistake('library-bad-input', { given: shown(input) });
  if (isText(input) && PATH.test(input)) throw new Mistake('library-path-given', { path: input });
  return input;
}

/** The options, unless one is unknown or breaks its rule. One that is undefined counts as not given. */
export function checkedOptions<Options>(options: Options, rules: Record<keyof Options, Rule>): Options {
  if (Object.prototype.toString.call(options) !== '[object Object]') {
    throw new Mistake('library-bad-options', { given: shown(options) });
  }
  const known = new Map<string, Rule>(Object.entries(rules));
  for (const [option, value] of Object.entries(options as object)) {
    const rule = known.get(option);
    if (!rule) throw new Mistake('library-unknown-option', { option, options: [...known.keys()] });
    if (value === undefined || rule.allows(value)) continue;
    throw new Mistake('library-bad-option', { option, wanted: { code: rule.wanted }, given: shown(value) });
  }
  return options;
}
