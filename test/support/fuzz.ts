import fc from 'fast-check';
import { expect } from 'vitest';
import { Mistake } from '../../src/language/mistake.js';

const RUNS = Number(process.env.LABMATE_FUZZ_RUNS ?? 1000);

/** Some good files, each with a few stretches replaced by noise. */
export const damaged = (files: string[], bits: string[]) => {
  const noise = fc.string({ unit: fc.constantFrom(...bits), maxLength: 3 });
  const edits = fc.array(fc.tuple(fc.noBias(fc.nat(999)), fc.nat(3), noise), { maxLength: 4 });
  const edited = fc.tuple(fc.constantFrom(...files), edits).map(([file, edits]) =>
    edits.reduce((text, [place, cut, added]) => {
      const at = place % (text.length + 1);
      return text.slice(0, at) + added + text.slice(at + cut);
    }, file),
  );
  return fc.oneof(edited, edited, fc.string({ unit: fc.constantFrom(...bits), maxLength: 40 }));
};

/** Runs a check on many inputs, of which a fair share must get past the parser. */
export function fuzz(inputs, check) {
  let accepted = 0;
  const property = fc.property(inputs, (input) => {
    try {
      check(input);
      accepted++;
    } catch (error) {
      if (!(error instanceof Mistake)) throw error;
    }
  });
  fc.assert(property, { numRuns: RUNS });
  expect(accepted).toBeGreaterThan(RUNS / 10);
}
