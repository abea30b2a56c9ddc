// The chance that a marker fits at one position, if residues are drawn at random. In each array here, entry `e` is for
// at most `e` errors.
import type { Background } from './background.js';
import type { Element } from './pattern.js';

/** Puts a step that fits with the chance `share` in front of the steps that `chances` is for. */
function prepend(chances: number[], share: number): void {
  for (let errors = chances.length - 1; errors > 0; errors--) {
    chances[errors] = share * (chances[errors] ?? 0) + (1 - share) * (chances[errors - 1] ?? 0);
  }
  chances[0] = share * (chances[0] ?? 0);
}

/**
 * The chance that elements fit with at most so many errors. It is exact if each repeats a fixed number of times.
 * Otherwise it takes the different lengths as separate tries.
 */
export function chanceOfSteps(elements: readonly Element[], background: Background, errors: number): number {
  if (errors >= elements.reduce((sum, { least }) => sum + least, 0)) return 1;
  const chances = Array<number>(errors + 1).fill(1);
  for (const { allowed, least, most } of elements.toReversed()) {
    const share = background.share(allowed);
    const rest = most > least ? [...chances] : [];
    for (let times = most; times > 0; times--) {
      prepend(chances, share);
      if (times > least) rest.forEach((now, at) => (chances[at] = now + (1 - now) * (chances[at] ?? 0)));
    }
  }
  return chances[errors] ?? 0;
}

/** The same for a run of steps that each fit with the chance `share`. Logarithms keep a long run from underflowing. */
export function chanceOfRun(length: number, share: number, errors: number): number {
  if (errors >= length || share === 1) return 1;
  if (share === 0) return 0;
  let chance = 0;
  for (let count = 0, term = length * Math.log(share); count <= errors; count++) {
    chance += Math.exp(term);
    term += Math.log(((length - count) / (count + 1)) * ((1 - share) / share));
  }
  return chance;
}

/**
 * A stretch often has several alignments that differ in where a gap lies, and more so if its letters are common. A gap
 * counts for less than 1 to make up for that. This weight was fitted to searches of random proteins and DNA.
 */
const GAP_WEIGHT = 0.82;

/**
 * An estimate of the chance that a stretch with at most so many edits begins at a position. `shares` holds the chance
 * that each letter fits. It adds up the chances of all alignments, counting as one those that pair the same equal letters.
 */
export function chanceOfEdits(shares: readonly number[], limit: number): number {
  const errors = Math.min(limit, shares.length);
  const row = (): number[] => Array<number>(errors + 1).fill(0);
  // By exactly how many errors: the alignments with no equal pair yet; those that end in a pair after their first
  // equal one; and those that end in an insertion or a deletion, which only an equal pair may follow.
  const [leading, paired, inserted, deleted] = [row(), row(), row(), row()];
  leading[0] = 1;
  for (const share of shares) {
    const gap = GAP_WEIGHT * (1 - share) ** 2;
    for (let count = 1; count <= errors; count++) {
      deleted[count] = gap * ((paired[count - 1] ?? 0) + (deleted[count - 1] ?? 0));
    }
    for (let count = errors; count >= 0; count--) {
      const any =
        (leading[count] ?? 0) + (paired[count] ?? 0) + (inserted[count] ?? 0) + (deleted[count] ?? 0);
      const before = count > 0 ? (paired[count - 1] ?? 0) : 0;
      paired[count] = Math.min(share * any + (1 - share) * before, 1e100);
      inserted[count] = count > 0 ? gap * (before + (inserted[count - 1] ?? 0)) : 0;
      leading[count] = count > 0 ? (1 - share) * (leading[count - 1] ?? 0) : 0;
    }
  }
  const sum = [...leading, ...paired].reduce((total, chance) => total + chance);
  // Only so many stretches fit side by side.
  const spacing = shares.length / 2;
  return errors === 0 ? sum : -Math.expm1(-sum * spacing) / spacing;
}
