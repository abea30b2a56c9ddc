import type { Equation, Problem } from '../../core/quadratic/equation.js';
import { readEquation } from '../../core/quadratic/expression.js';

/** A line without the number that a worksheet gives it: `2) x^2 = 4`. */
export const unnumbered = (line: string): string => line.replace(/^\s*\d+[.)] +(?=.*[=^²])/, '');

/**
 * The equation on a file's line that has no separator, an equals sign and an x; otherwise undefined.
 * Anything less might be a mistyped row: `1 -3 x` must not be solved as 1 − 3x = 0.
 */
export const equationIn = (line: string): Equation | Problem | undefined =>
  line.includes('=') && /(?<![a-z])x(?![a-z])/i.test(line) && !/[,;\t]/.test(line)
    ? readEquation(unnumbered(line))
    : undefined;
