import type { Style, Verdict } from './label-styles.js';
import type { Labelled } from './labels.js';

/** What may be a label, the equation without it, and what the other exercises make of it. */
export interface Doubt {
  readonly label: string;
  readonly rest: string;
  readonly verdict: Verdict;
}

/** An exercise's number or letter. It is `doubtful` if that was found in its body. */
interface Numbered {
  readonly style: Style;
  readonly id: string;
  readonly doubtful?: RegExpExecArray;
}

const ordinal = (id = ''): number => (/\d/.test(id) ? Number(id) : parseInt(id, 36) - 9);

function numberOf({ before, body }: Labelled, styles: readonly Style[]): Numbered | undefined {
  for (const style of styles) {
    const doubtful = !before || style.follows?.test(before) ? style.doubtful.exec(body) : null;
    if (doubtful) return { style, id: doubtful[1] ?? '', doubtful };
  }
  for (const style of styles) {
    const id = style.sure?.exec(before)?.[1];
    if (id) return { style, id };
  }
  return undefined;
}

/** For each exercise of a worksheet, what it has that may be a label in one of the `styles`, if anything. */
export function findDoubts(exercises: readonly Labelled[], styles: readonly Style[]): (Doubt | undefined)[] {
  const fits = new Map(
    styles.map((style) => [style, exercises.filter((exercise) => numberOf(exercise, [style])).length]),
  );
  const commonestFirst = styles.toSorted((one, other) => (fits.get(other) ?? 0) - (fits.get(one) ?? 0));
  const numbers = exercises.map((exercise) => numberOf(exercise, commonestFirst));
  const counts = styles.map((style) => {
    const ids = numbers.flatMap((number) => (number?.style === style ? [number.id] : []));
    return { peers: ids.length, distinct: new Set(ids).size, total: exercises.length };
  });
  const continues = (at: number): boolean => {
    const [last, next] = [numbers[at - 1], numbers[at]];
    return last?.style === next?.style && ordinal(next?.id) === ordinal(last?.id) + 1;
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
    const count = style && counts[styles.indexOf(style)];
    if (!doubtful || !count) return undefined;
    const verdict = style.verdict({ exercise, run, startsAtOne, ...count });
    return { label: doubtful[0].trim(), rest: exercise.body.replace(style.doubtful, ''), verdict };
  });
  // Where a style labels some lines, it is not plainly mathematics on one whose number is out of step.
  const labelling = new Set(doubts.map((doubt, at) => doubt?.verdict === 'label' && numbers[at]?.style));
  return doubts.map((doubt, at) =>
    doubt?.verdict === 'maths' && labelling.has(numbers[at]?.style) ? { ...doubt, verdict: 'unsure' } : doubt,
  );
}
