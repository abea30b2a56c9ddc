// Labels that could as well be part of the equation, and what it takes for the other lines to decide.
import type { Labelled } from './labels.js';

/** What becomes of a doubtful label. */
export type LabelDecision = 'label' | 'maths' | 'unsure';

/** What the other exercises say of one's label. */
export interface Evidence {
  readonly exercise: Labelled;
  /** It and its neighbours, as far as their numbers count up in its style, by the list's usual step. */
  readonly run: readonly Labelled[];
  readonly startsAtOne: boolean;
  /** How many exercises have its style, how many different labels those have, and how many there are in all. */
  readonly peers: number;
  readonly distinct: number;
  readonly total: number;
  /** Whether the numbers in its style mostly rise, by whatever steps. */
  readonly rises: boolean;
  /** Whether some exercise has its style for sure, or has a body that `tells`. */
  readonly shown: boolean;
  /** Whether some exercise has a product with a space in it, such as `5 x`, past its start. */
  readonly spacesProducts: boolean;
}

/** A way of numbering exercises. */
export interface LabelStyle {
  /** Finds a doubtful label in an exercise's body. Its first group is what counts up. */
  readonly doubtful: RegExp;
  /** Finds a sure label of the same style, in what was taken off before the body. */
  readonly sure?: RegExp;
  /** Finds a body that nobody would write if this were not a label. */
  readonly tells?: RegExp;
  /** Which other labels this one may follow. By default, none. */
  readonly follows?: RegExp;
  readonly verdict: (evidence: Evidence) => LabelDecision;
}

const NO_DECIMAL = /^\d+\.\D/;
/** Nobody writes `2 - x² - 4`, with two constants on one side, line after line. */
const TWO_CONSTANTS = /^\d+ ?[-−][^=]*[-−+] ?[\d.,]+ ?=/;

const countsUp = ({ run }: Evidence): boolean => run.length >= 2;
const mostHaveIt = ({ peers, total }: Evidence): boolean => peers >= 2 && 2 * peers > total;
const allHaveIt = ({ peers, total }: Evidence): boolean => peers >= 2 && peers === total;
const hasSureLabel = ({ run }: Evidence): boolean =>
  run.length >= 2 && run.some(({ before }) => before !== '');
const shaped =
  (shape: RegExp) =>
  ({ body }: Labelled): boolean =>
    shape.test(body);

/** `(2) x² = 8` */
function inBrackets(evidence: Evidence): LabelDecision {
  const { run, startsAtOne, distinct, exercise } = evidence;
  const spaced = /^\S+?[)\]] /.test(exercise.body);
  if (run.length >= (spaced || startsAtOne ? 2 : 3) || (evidence.shown && countsUp(evidence))) return 'label';
  if (spaced && distinct >= 2 && mostHaveIt(evidence)) return 'label';
  return !spaced && /(?:[:)]|\D\.)$/.test(exercise.before) ? 'maths' : 'unsure';
}

/** `2 x² = 8` and `1.2 x² = 8`. Alone, the number is a factor. */
function beforeSpace(evidence: Evidence): LabelDecision {
  const { run, startsAtOne, exercise, distinct, total, rises, spacesProducts } = evidence;
  const setApart = /^\S+ {2}/.test(exercise.body);
  const mayBeMixedNumbers = run.every(shaped(/^\S+ \p{N}/u));
  if (hasSureLabel(evidence) || (setApart && countsUp(evidence))) return 'label';
  if (startsAtOne && run.length >= 3 && !mayBeMixedNumbers && !spacesProducts) return 'label';
  // Someone who writes `2 x²` for a product writes `5 x` too.
  const onlyHere = /\d\p{L}/u.test(exercise.body);
  const mayBeList = mostHaveIt(evidence) && ((rises && !spacesProducts) || (onlyHere && distinct === total));
  return setApart || countsUp(evidence) || mayBeList ? 'unsure' : 'maths';
}

/** `2.x² = 8` and `2.3x² = 8` */
function beforePoint(evidence: Evidence): LabelDecision {
  const { run, startsAtOne, exercise, total } = evidence;
  const isNoDecimal = shaped(NO_DECIMAL);
  if (!countsUp(evidence)) return isNoDecimal(exercise) ? 'unsure' : 'maths';
  // In `1.-x² = 4` the dash may close the label, as it does in Spanish.
  if (run.every(shaped(/^\d+\.-/))) return 'unsure';
  if (run.some(isNoDecimal)) return 'label';
  return startsAtOne || 2 * run.length > total || hasSureLabel(evidence) ? 'unsure' : 'maths';
}

/** `2 - x² = 8` */
function beforeDash(evidence: Evidence): LabelDecision {
  if (!countsUp(evidence)) return 'maths';
  const { run } = evidence;
  const withTwoConstants = run.filter(shaped(TWO_CONSTANTS));
  return run.length >= 3 && 2 * withTwoConstants.length > run.length ? 'label' : 'unsure';
}

/** `x² = 8 (2)`, or the marks for a question: `x² = 8 [2]`. */
function atEnd(evidence: Evidence): LabelDecision {
  const varies = evidence.distinct >= 2 || evidence.exercise.body.endsWith(']');
  return countsUp(evidence) || (mostHaveIt(evidence) && varies) ? 'label' : 'unsure';
}

/** The styles at the start of an exercise. One that fits several has the commonest, or else the first. */
export const LEADING: readonly LabelStyle[] = [
  {
    doubtful: /^[([](?:\d+\.(?=\d+[)\]] ))?([1-9]\d{0,2}|\p{L}(?=[)\]] ))[)\]] */u,
    sure: /[([](\w{1,4})[)\]]$/,
    follows: /./,
    verdict: inBrackets,
  },
  {
    doubtful: /^[1-9]\d?\.([1-9]\d?) +(?=[\p{L}\p{N}(\\]|[-−]\S)/u,
    sure: /^\d+\.(\d+)$/,
    verdict: beforeSpace,
  },
  // A line with more such points, like `2.x² - 3.x`, has them for products.
  {
    doubtful: /^([1-9]\d{0,2})\.(?!0\d)(?!.*\d\.[\p{L}(])/u,
    sure: /^(\d+)\./,
    tells: NO_DECIMAL,
    verdict: beforePoint,
  },
  // `2- x² = 8` and `2/ x² = 8`
  { doubtful: /^([1-9]\d{0,2})[-/] +/, verdict: (evidence) => (countsUp(evidence) ? 'label' : 'unsure') },
  { doubtful: /^([1-9]\d{0,2})(?: +[-−] +|-)/, tells: TWO_CONSTANTS, verdict: beforeDash },
  { doubtful: /^([1-9]\d{0,3}) +(?=[\p{L}\p{N}(\\]|[-−]\S)/u, sure: /^(\d+)$/, verdict: beforeSpace },
  {
    // `b x² = 8` and `b - x² = 8`, where b comes nowhere else
    doubtful: /^([a-z])(?: ?- +| +(?=[\p{L}\p{N}(\\]|[-−]\S))(?!.*(?<!\p{L})\1(?!\p{L}))/iu,
    verdict: (evidence) => (countsUp(evidence) ? 'label' : 'maths'),
  },
  {
    // `- x² = 8`, and `Question 2 - x² = 8`
    doubtful: /^- +/,
    follows: /[\p{L}\d]$/u,
    sure: /^(-) /,
    // A second sign, or a minus that is written in another way
    tells: /^- +(?:[-−+]|.*(?:−|\S-\S)(?<!\de-.))/,
    verdict: (evidence) => (allHaveIt(evidence) && evidence.shown ? 'label' : 'unsure'),
  },
  {
    // Word has a true minus among its bullets.
    doubtful: /^− +/,
    tells: /^− +[-−+]/,
    verdict: (evidence) => (!allHaveIt(evidence) ? 'maths' : evidence.shown ? 'label' : 'unsure'),
  },
];

/** The styles at its end. */
export const TRAILING: readonly LabelStyle[] = [
  { doubtful: /(?<=[^-−+*/=^(×·÷\s]) +[([](?:\d+\.)?([1-9]\d{0,2})[)\]]$/, follows: /./, verdict: atEnd },
];
