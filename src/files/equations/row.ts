import { grouped } from '../../core/prose.js';
import type { Coefficient, Problem, Row } from '../../core/quadratic/equation.js';
import { looksNumeric, type Marks, quoted, readNumber } from '../../core/quadratic/number.js';
import { type Columns, IN_ORDER } from './header.js';

const NUMBER_WORDS = ['no', 'one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine'];

const valueCount = (values: number): string =>
  `${NUMBER_WORDS[values] ?? grouped(values)} ${values === 1 ? 'value' : 'values'}`;

function readValue(value: string | undefined, name: string, marks: Marks): Coefficient | Problem {
  return value ? readNumber(value, marks) : { problem: `has no value for ${name}.` };
}

/** Reads one line's values as an equation. With `exactWidth`, even an ignored value may not be missing. */
export function readRow(
  line: number,
  values: readonly string[],
  columns: Columns,
  marks: Marks,
  exactWidth: boolean,
): Row {
  const { length } = values;
  if (
    length > columns.width ||
    (length < columns.width && (exactWidth || columns.width === IN_ORDER.width))
  ) {
    const needed =
      columns.width === IN_ORDER.width ? 'a row needs a, b and c' : `the header has ${columns.width}`;
    // A whole row in one cell, or with another separator than the file's, looks like three values to a person.
    const [lone] = length === 1 ? values : [];
    const shown = lone && !looksNumeric(lone) ? ` That value is ${quoted(lone)}.` : '';
    return { line, problem: `has ${valueCount(length)}; ${needed}.${shown}` };
  }
  const a = readValue(values[columns.a], 'a', marks);
  if (typeof a !== 'string') return { line, ...a };
  const b = readValue(values[columns.b], 'b', marks);
  if (typeof b !== 'string') return { line, ...b };
  const c = readValue(values[columns.c], 'c', marks);
  return typeof c === 'string' ? { line, a, b, c } : { line, ...c };
}
