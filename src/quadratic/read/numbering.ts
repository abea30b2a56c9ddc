import { cutsRecurring } from '../rules/recurring.js';
import type { LabelStyle, LabelDecision } from './label-styles.js';
import type { Labelled } from './labels.js';

/** What may be a label, the equation without it, and what the other exercises make of it. */
export interface DoubtfulLabel {
  readonly label: string;
  readonly rest: string;
  readonly verdict: LabelDecision;
}

/** An exercise's number or letter. It is `doubtful` if that was found in its body. */
interface Numbered {
  readonly style: LabelStyle;
  readonly id: string;
  readonly doubtful?: RegExpExecArray;
}

const ordinal = (id = ''): number => (/\d/.test(id) ? Number(id) : parseInt(id, 36) - 9);

function numberOf({ before, body }: Labelled, styles: readonly LabelStyle[]): Numbered | undefined {
  for (const style of styles) {
    const doubtful = !before || style.follows?.test(before) ? style.doubtful.exec(body) : null;
    if (doubtful && !cutsRecurring(body, doubtful[0].length))
      return { style, id: doubtful[1] ?? '', doubtful };
  }
  for (const style of styles) {
    const id = style.sure?.exec(before)?.[1];
    if (id) return { style, id };
  }
  return undefined;
}

/** How far a list counts at a time: 2 if only the odd exercises are set. It is 1 unless most steps are alike. */
function usualStep(first: number, steps: readonly number[]): number {
  const median = steps.toSorted((one, other) => one - other)[steps.length >> 1] ?? 1;
  // Any two numbers are one step apart, so that step must be one that lists take: 1 3, or 10 20.
  const isUsual =
    steps.length === 1
      ? median === 2 || median === first
      : 2 * steps.filter((step) => step === median).length > steps.length;
  return median > 0 && isUsual ? median : 1;
}

/** For each exercise of a worksheet, what it has that may be a label in one of the `styles`, if anything. */
export function findDoubts(
  exercises: readonly Labelled[],
  styles: readonly LabelStyle[],
): (DoubtfulLabel | undefined)[] {
  const fits = new Map(
    styles.map((style) => [style, exercises.filter((exercise) => numberOf(exercise, [style])).length]),
  );
  const commonestFirst = styles.toSorted((one, other) => (fits.get(other) ?? 0) - (fits.get(one) ?? 0));
  const numbers = exercises.map((exercise) => numberOf(exercise, commonestFirst));
  const spacesProducts = exercises.some(({ body }) => /[-−+=(] ?[\d.,]+ \p{L}/u.test(body));
  const lists = new Map(
    styles.map((style) => {
      const members = numbers.flatMap((number) => (number?.style === style ? [number] : []));
      const ids = members.map(({ id }) => id);
      const steps = ids.slice(1).map((id, at) => ordinal(id) - ordinal(ids[at]));
      const list = {
        peers: ids.length,
        distinct: new Set(ids).size,
        total: exercises.length,
        step: usualStep(ordinal(ids[0]), steps),
        rises: 3 * steps.filter((step) => step > 0).length >= 2 * steps.length,
        shown: members.some(({ doubtful }) => !doubtful || style.tells?.test(doubtful.input)),
        spacesProducts,
      };
      return [style, list];
    }),
  );
  const continues = (at: number): boolean => {
    const [last, next] = [numbers[at - 1], numbers[at]];
    if (!last || last.style !== next?.style) return false;
    return [1, lists.get(last.style)?.step].includes(ordinal(next.id) - ordinal(last.id));
  };

  let run: Labelled[] = [];
  let startsAtOne = false;
  const doubts = exercises.map((exercise, at) => {
    const { style, id, doubtful } = numbers[at] ?? {};
    if (!continues(at)) {
      let end = at + 1;
      while (continues(end)) end++;
      [run, startsAtOne] = [exercises.slice(at, end), ordinal(id) === 1];
    }
    const list = style && lists.get(style);
    if (!doubtful || !list) return undefined;
    const own = style.verdict({ exercise, run, startsAtOne, ...list });
    const verdict = own === 'maths' && list.shown && list.peers >= 2 && list.rises ? 'unsure' : own;
    return { label: doubtful[0].trim(), rest: exercise.body.replace(style.doubtful, ''), verdict };
  });
  // Where a style labels some lines, it is not plainly mathematics on one whose number is out of step.
  const labelling = new Set(doubts.map((doubt, at) => doubt?.verdict === 'label' && numbers[at]?.style));
  return doubts.map((doubt, at) =>
    doubt?.verdict === 'maths' && labelling.has(numbers[at]?.style) ? { ...doubt, verdict: 'unsure' } : doubt,
  );
}
