import type { Equation, Problem, Row } from '../../core/quadratic/equation.js';
import { readEquation } from '../../core/quadratic/expression.js';
import { isComment } from './cells.js';
import { EquationReader } from './reader.js';
import { unnumbered } from './written.js';

/** An equals sign or a power, but not `sep=;`. */
const EQUATION_SIGN = /(?<!sep)=|[\^²]|\*\*/i;
/** An unknown on its own, or any letter in a product of brackets. */
const UNKNOWN = /(?<![a-z])[x-z](?![a-z])|\) ?\(-?\d*[a-z]/i;
const NAMED = /^a ?= ?([^=]+?)(?:[,;] ?| )b ?= ?([^=]+?)(?:[,;] ?| )c ?= ?([^=]+)$/i;

/** A line without what a worksheet or a chat puts around it: its number in a list, backticks, brackets or names. */
function bare(line: string): string {
  const text = unnumbered(line).replace(/^`([^`]+)`$/, '$1');
  return text.replace(/^[[(]([^()[\]a-df-z]+)[\])]$/i, '$1').replace(NAMED, '"$1","$2","$3"');
}

const isWrittenOut = (line: string): boolean =>
  !isComment(line) &&
  (EQUATION_SIGN.test(line) || (UNKNOWN.test(line) && /\d/.test(line) && !/[,;\t]/.test(line)));

/** `a = 1` on a line of its own is a third of an equation, not a linear one in a. */
const readWrittenOut = (line: string): Equation | Problem =>
  /^\s*[abc]\s*=[^a-z]*$/i.test(line)
    ? { problem: 'gives only one of a, b and c. Put all three on one line, like 1, -3, 2.' }
    : readEquation(line);

/** Reads what a person typed or pasted: rows as in a file, equations written out, or some of each. */
export function readTyped(text: string): { rows: Row[]; notes: readonly string[] } {
  const lines = text.split(/\r\n?|\n/).map(bare);
  const written = lines.flatMap((line, at) =>
    isWrittenOut(line) ? [{ line: at + 1, ...readWrittenOut(line) }] : [],
  );
  const others = lines.map((line) => (isWrittenOut(line) ? '' : line)).join('\n');
  const reader = new EquationReader();
  const rows = [...written, ...reader.push(others), ...reader.end(written.length > 0)];
  return { rows: rows.sort((one, other) => one.line - other.line), notes: reader.notes };
}
