import { allows, type Pattern, type Step, stepsOf } from './pattern.js';

const NEVER = 0x7fff;

/**
 * Lays a pattern on the start of `residues`, which run to their protein's end, with the fewest errors and then
 * the fewest residues. Gives the step that each residue takes. The scan has shown that the pattern fits here.
 */
export function fit(pattern: Pattern, residues: Uint8Array): Step[] {
  const steps = stepsOf(pattern);
  const width = pattern.longest - pattern.shortest + 1;
  if (width === 1) return steps;

  // The fewest errors of the first `step` steps when `skipped` of them take no residue.
  const table = new Uint16Array((steps.length + 1) * width).fill(NEVER).fill(0, 0, 1);
  const fewest = (step: number, skipped: number): number => table[step * width + skipped] ?? NEVER;
  const byTaking = (step: Step, index: number, skipped: number): number => {
    const code = residues[index - skipped];
    return code === undefined ? NEVER : fewest(index, skipped) + Number(!allows(step, code));
  };
  steps.forEach((step, index) => {
    for (let skipped = 0; skipped < width; skipped++) {
      const ended = pattern.orEnd && index === steps.length - 1 && index - skipped + 1 === residues.length;
      const bySkipping = skipped > 0 && (step.optional || ended) ? fewest(index, skipped - 1) : NEVER;
      table[(index + 1) * width + skipped] = Math.min(byTaking(step, index, skipped), bySkipping);
    }
  });

  const totals = table.subarray(steps.length * width);
  let skipped = pattern.atEnd ? steps.length - residues.length : totals.lastIndexOf(Math.min(...totals));
  const taken: Step[] = [];
  for (const [index, step] of [...steps.entries()].reverse()) {
    if (byTaking(step, index, skipped) === fewest(index + 1, skipped)) taken.push(step);
    else skipped--;
  }
  return taken.reverse();
}
