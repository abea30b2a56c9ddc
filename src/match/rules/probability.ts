// The chance that a marker fits at one position, if residues are drawn at random. In each array here, entry `e` is for
// at most `e` errors.
import type { Background } from './background.js';
import type { Element } from './pattern.js';

/** The chances before any step. With `each` this runs for every row, and `fill` takes several times as long. */
function certain(errors: number): number[] {
  const chances: number[] = [];
  while (chances.length <= errors) chances.push(1);
  return chances;
}

/** Puts a step that fits with the chance `share` in front of the steps that `chances` is for. */
function prepend(chances: number[], share: number, fewest = 0, most = chances.length - 1): void {
  for (let errors = most; errors > 0 && errors >= fewest; errors--) {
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
  const chances = certain(errors);
  for (const { allowed, least, most } of elements.toReversed()) {
    const share = background.share(allowed);
    // An x fits anything, so a fixed number of them changes nothing.
    if (share === 1 && least === most) continue;
    const rest = most > least ? chances.slice() : chances;
    for (let times = most; times > 0; times--) {
      prepend(chances, share);
      for (let at = 0; times > least && at <= errors; at++) {
        const now = rest[at] ?? 0;
        chances[at] = now + (1 - now) * (chances[at] ?? 0);
      }
    }
  }
  return chances[errors] ?? 0;
}

/**
 * The same for plain letters, where `shares` holds the chance that each fits. Only a band of entries is worked out:
 * those above it are 1, and those below it are too far from the answer for the letters that are left.
 */
export function chanceOfLetters(shares: readonly number[], errors: number): number {
  if (errors >= shares.length) return 1;
  const chances = certain(errors);
  for (let done = 0; done < shares.length; done++) {
    const left = shares.length - done - 1;
    prepend(chances, shares[done] ?? 0, Math.max(errors - left, 0), Math.min(errors, done));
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
  // By exactly how many errors: the alignments that end in a pair after their first equal one, and those that end in an
  // insertion. Only an equal pair may follow an insertion or a deletion.
  const rows = new Float64Array(2 * (errors + 1));
  const [paired, inserted] = [rows.subarray(0, errors + 1), rows.subarray(errors + 1)];
  // The alignment with no equal pair yet, which has as many errors as letters.
  let leading = 1;
  for (const [done, share] of shares.entries()) {
    const gap = GAP_WEIGHT * (1 - share) * (1 - share);
    let deleted = 0;
    let pairedBefore = 0;
    let insertedBefore = 0;
    for (let count = 0; count <= errors; count++) {
      const pairedNow = paired[count] ?? 0;
      const insertedNow = inserted[count] ?? 0;
      deleted = gap * (pairedBefore + deleted);
      const any = (count === done ? leading : 0) + pairedNow + insertedNow + deleted;
      paired[count] = Math.min(share * any + (1 - share) * pairedBefore, 1e100);
      inserted[count] = gap * (pairedBefore + insertedBefore);
      pairedBefore = pairedNow;
      insertedBefore = insertedNow;
    }
    leading *= 1 - share;
  }
  const sum = paired.reduce((total, chance) => total + chance, errors === shares.length ? leading : 0);
  // Only so many stretches fit side by side.
  const spacing = shares.length / 2;
  return errors === 0 ? sum : -Math.expm1(-sum * spacing) / spacing;
}
