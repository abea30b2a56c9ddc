// Labels that could as well be part of the equation: `(2)x²`, `2.3x²`, `- x²`. The other lines decide, if they can.

/** What becomes of a doubtful label. */
export type Verdict = 'label' | 'maths' | 'unsure';

/** What may be a label, and the equation without it. */
export interface Doubt {
  readonly label: string;
  readonly rest: string;
  readonly verdict: Verdict;
}

/** An exercise: the labels that it surely has in front, and the rest. */
interface Exercise {
  readonly before: string;
  readonly body: string;
}

/** What the other exercises say of one's label. */
interface Evidence {
  readonly exercise: Exercise;
  /** It and its neighbours, as far as their numbers count up in its style. */
  readonly run: readonly Exercise[];
  readonly startsAtOne: boolean;
  /** How many exercises have its style, how many different labels they have, and how many there are in all. */
  readonly peers: number;
  readonly distinct: number;
  readonly total: number;
}

interface Style {
  /** Finds a doubtful label in an exercise's body. Its first group is what counts up. */
  readonly doubtful: RegExp;
  /** Finds a sure label of the same style in what came before the body. */
  readonly sure?: RegExp;
  /** Whether an exercise that has a label already may have this one too. */
  readonly follows?: RegExp;
  readonly verdict: (evidence: Evidence) => Verdict;
}

const mostHaveIt = ({ peers, total }: Evidence): boolean => peers >= 2 && 2 * peers > total;
const hasSureLabel = ({ run }: Evidence): boolean =>
  run.length >= 2 && run.some(({ before }) => before !== '');
const inRun = (verdict: Verdict, otherwise: Verdict) => (evidence: Evidence) =>
  evidence.run.length >= 2 ? verdict : otherwise;

/** `1 x² = 4` and `1.1 x² = 4`. Alone, the number is a factor. */
function bareNumber(evidence: Evidence): Verdict {
  const { run, startsAtOne, exercise } = evidence;
  const setApart = /^\S+ {2}/.test(exercise.body);
  if (hasSureLabel(evidence) || run.length >= (setApart ? 2 : startsAtOne ? 3 : Infinity)) return 'label';
  return run.length >= 2 ||
    setApart ||
    (mostHaveIt(evidence) &&
      evidence.distinct === evidence.total &&
      !/\d \p{L}/u.test(exercise.body.slice(3)))
    ? 'unsure'
    : 'maths';
}

/** The first style to fit an exercise is its own. */
const LEADING: readonly Style[] = [
  {
    // (2) x² = 4
    doubtful: /^[([](?:\d+\.(?=\d+[)\]] ))?([1-9]\d{0,2}|\p{L}(?=[)\]] ))[)\]] */u,
    sure: /[([](\w{1,4})[)\]]$/,
    follows: /./,
    verdict(evidence) {
      const { run, startsAtOne, distinct, exercise } = evidence;
      const spaced = /^\S+?[)\]] /.test(exercise.body);
      if (run.length >= (spaced || startsAtOne ? 2 : 3) || hasSureLabel(evidence)) return 'label';
      if (spaced && distinct >= 2 && mostHaveIt(evidence)) return 'label';
      return !spaced && /[.:)]$/.test(exercise.before) ? 'maths' : 'unsure';
    },
  },
  // 1.1 x² = 4
  { doubtful: /^[1-9]\d?\.([1-9]\d?) +(?=[\p{L}(]|[-−]\S)/u, sure: /^\d+\.(\d+)$/, verdict: bareNumber },
  {
    // 2.x² = 4 and 2.3x² = 12, unless the line has more points for products, as in 2.x² - 3.x
    doubtful: /^([1-9]\d{0,2})\.(?!0\d)(?!.*\d\.[\p{L}(])/u,
    sure: /^(\d+)\./,
    verdict({ run, startsAtOne, exercise, peers, total }) {
      const isTight = ({ body }: Exercise): boolean => /^\d+\.\D/.test(body);
      // In 1.-x² = 4 the dash may close the label, as it does in Spanish.
      if (run.length >= 2 && run.every(({ body }) => /^\d+\.-/.test(body))) return 'unsure';
      if (run.length >= 2 && (run.some(isTight) || isTight(exercise))) return 'label';
      const looksListed =
        run.length >= 2 && (startsAtOne || run.length === total || run.some(({ before }) => before));
      return isTight(exercise) || looksListed || (run.length >= 3 && peers === total) ? 'unsure' : 'maths';
    },
  },
  // 2- x² = 4 and 2/ x² = 4
  { doubtful: /^([1-9]\d{0,2})[-/] +/, verdict: inRun('label', 'unsure') },
  {
    // 2 - x² = 4
    doubtful: /^([1-9]\d{0,2}) ?- */,
    verdict({ run }) {
      // Nobody writes `2 - x² - 4`, with two constants on one side, and means the first as one.
      const twoConstants = ({ body }: Exercise): boolean => /^\d+ ?-[^=]*[-−+] ?[\d.,]+ ?=/.test(body);
      return run.length < 2
        ? 'maths'
        : run.length >= 3 && 2 * run.filter(twoConstants).length > run.length
          ? 'label'
          : 'unsure';
    },
  },
  // 2 x² = 4
  { doubtful: /^([1-9]\d{0,2}) +(?=[\p{L}\d(½¼¾\\]|[-−]\S)/u, sure: /^(\d+)$/, verdict: bareNumber },
  // b x² = 4 and b - x² = 4
  {
    doubtful: /^([a-z])(?: ?- +| +(?=[\p{L}\d(]|[-−]\S))(?!.*(?<!\p{L})\1(?!\p{L}))/iu,
    verdict: inRun('label', 'maths'),
  },
  {
    // - x² = 4
    doubtful: /^-() +/,
    follows: /[\p{L}\d]$/u,
    verdict: ({ peers, total }) => (peers === total && peers >= 2 ? 'label' : 'unsure'),
  },
];

const TRAILING: readonly Style[] = [
  {
    // x² = 4 (2), or the marks for a question: x² = 4 [2]
    doubtful: /(?<=[^-−+*/=^(\s×·÷]) +[([](?:\d+\.)?([1-9]\d{0,2})[)\]]$/,
    follows: /./,
    verdict: (evidence) =>
      evidence.run.length >= 2 ||
      (mostHaveIt(evidence) && (evidence.distinct >= 2 || evidence.exercise.body.endsWith(']')))
        ? 'label'
        : 'unsure',
  },
];

const ordinal = (id: string): number => (/\d/.test(id) ? Number(id) : parseInt(id, 36) - 9);

function labelOf(
  exercise: Exercise,
  styles: readonly Style[],
): { style: Style; id: string; found?: RegExpExecArray } | undefined {
  const { before, body } = exercise;
  for (const style of styles) {
    const found = !before || style.follows?.test(before) ? style.doubtful.exec(body) : null;
    if (found) return { style, id: found[1] ?? '', found };
  }
  for (const style of styles) {
    const id = style.sure?.exec(before)?.[1];
    if (id) return { style, id };
  }
  return undefined;
}

function judge(exercises: readonly Exercise[], styles: readonly Style[]): (Doubt | undefined)[] {
  const labels = exercises.map((exercise) => labelOf(exercise, styles));
  const ids = new Map(
    styles.map((style) => [style, labels.flatMap((label) => (label?.style === style ? [label.id] : []))]),
  );
  const distinct = new Map([...ids].map(([style, all]) => [style, new Set(all).size]));
  const continues = (at: number): boolean => {
    const [last, next] = [labels[at - 1], labels[at]];
    return !!last && last.style === next?.style && ordinal(next.id) === ordinal(last.id) + 1;
  };
  let run: Exercise[] = [];
  let startsAtOne = false;
  return exercises.map((exercise, at) => {
    const label = labels[at];
    if (!continues(at)) {
      let end = at + 1;
      while (continues(end)) end++;
      [run, startsAtOne] = [exercises.slice(at, end), ordinal(label?.id ?? '') === 1];
    }
    if (!label?.found) return undefined;
    const { style, found } = label;
    const counts = {
      peers: ids.get(style)?.length ?? 0,
      distinct: distinct.get(style) ?? 0,
      total: exercises.length,
    };
    const rest = exercise.body.slice(0, found.index) + exercise.body.slice(found.index + found[0].length);
    return {
      label: found[0].trim(),
      rest,
      verdict: style.verdict({ exercise, run, startsAtOne, ...counts }),
    };
  });
}

/** For each exercise, what may be a label at its start, if anything. */
export const leadingDoubts = (exercises: readonly Exercise[]): (Doubt | undefined)[] =>
  judge(exercises, LEADING);

/** The same for its end. */
export const trailingDoubts = (exercises: readonly Exercise[]): (Doubt | undefined)[] =>
  judge(exercises, TRAILING);
