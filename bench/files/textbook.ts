// The peer of `labmate quadratic FILE --format csv`: the built command, around the textbook formula.
import { pathToFileURL } from 'node:url';
import type * as command from '../../src/quadratic/terminal.js';
import type { Equation, Roots } from '../../src/quadratic/rules/equation.js';

function textbookRoots(equation: Equation): Roots {
  const a = Number(equation.a);
  const b = Number(equation.b);
  const discriminant = b * b - 4 * a * Number(equation.c);
  if (discriminant === 0) return { kind: 'one', x1: -b / (2 * a) };
  const root = Math.sqrt(Math.abs(discriminant));
  if (discriminant < 0) return { kind: 'none', re: -b / (2 * a), im: root / Math.abs(2 * a) };
  const one = (-b - root) / (2 * a);
  const other = (-b + root) / (2 * a);
  return { kind: 'two', x1: Math.min(one, other), x2: Math.max(one, other) };
}

const [built = '', input = ''] = process.argv.slice(2);
const { quadratic } = (await import(pathToFileURL(built).href)) as typeof command;
await quadratic(input, { format: 'csv' }, (row) =>
  'problem' in row ? row : { line: row.line, equation: row, roots: textbookRoots(row) },
);
