import type { Row } from '../../core/quadratic/equation.js';
import { readEquation } from '../../core/quadratic/expression.js';
import { isComment } from './cells.js';
import { EquationReader } from './reader.js';

/** An equals sign, a power, or a lone letter beside a sign or number, but not `sep=;` or `1e5`. */
const WRITTEN_OUT =
  /(?<!sep)=|[\^²]|\*\*|^[^,;]*((?<![a-z])[x-z](?![a-z]).*\d|\d.*(?<![a-z])[x-z](?![a-z]))[^,;]*$/i;

const isWrittenOut = (line: string): boolean => !isComment(line) && WRITTEN_OUT.test(line);

/** Reads what a person typed or pasted: rows as in a file, equations written out, or some of each. */
export function readTyped(text: string): { rows: Row[]; notes: readonly string[] } {
  const lines = text.split(/\r\n?|\n/);
  const written = lines.flatMap((line, at) =>
    isWrittenOut(line) ? [{ line: at + 1, ...readEquation(line) }] : [],
  );
  const others = lines.map((line) => (isWrittenOut(line) ? '' : line)).join('\n');
  const reader = new EquationReader();
  const rows = [...written, ...reader.push(others), ...reader.end(written.length > 0)];
  return { rows: rows.sort((one, other) => one.line - other.line), notes: reader.notes };
}
