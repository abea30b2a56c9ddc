import type { Catalogue } from '../../language/generated/catalogue.js';
import type { Code, Phrase, Value } from '../../language/phrase.js';
import { clip, codePoint } from '../../language/prose.js';

/** Why something could not be read or solved. Its phrase still lacks a subject, such as "Line 4". */
export interface Problem {
  readonly problem: Phrase;
}

type ProblemCode = Extract<Code, `problem-${string}`>;
type Details<C extends ProblemCode> = keyof Catalogue[C] extends 'subject'
  ? []
  : [Omit<Catalogue[C], 'subject'>];

/** A problem, with all the values of its message but the subject. */
export const problem = <C extends ProblemCode>(code: C, ...[values]: Details<C>): Problem => ({
  problem: { code, values: { ...(values as Phrase['values']) } },
});

/** A problem as a whole sentence about `subject`. */
export const about = ({ problem }: Problem, subject: Value): Phrase => ({
  code: problem.code,
  values: { ...problem.values, subject },
});

/** Carries a problem out from the depths of a parser. */
export class Unreadable extends Error implements Problem {
  readonly problem: Phrase;

  constructor({ problem }: Problem) {
    super(problem.code);
    this.problem = problem;
  }
}

/** People's text, short and in quotes, for a message. What cannot be seen is named, as in U+00AD. */
export const quoted = (text: string): string =>
  `"${clip(text.trim(), 40).replace(/\p{C}/gu, (unseen) => (/\s/.test(unseen) ? ' ' : `<${codePoint(unseen)}>`))}"`;
