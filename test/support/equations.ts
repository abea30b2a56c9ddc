import { english } from '../../src/language/say.js';
import { toRational } from '../../src/quadratic/rules/equation.js';
import { nearestDouble } from '../../src/quadratic/rules/rational.js';
import { problemPhrase } from '../../src/quadratic/rules/sentences.js';
import { EquationReader } from '../../src/quadratic/read/reader.js';

/** A row as "1 -3 2", or the sentence on why it is invalid. */
export const brief = (row) => ('problem' in row ? english(problemPhrase(row)) : `${row.a} ${row.b} ${row.c}`);

/** The rows of a text, and the reader's notes as phrases. */
export function readRows(text: string, pieceLength = text.length, options = {}) {
  const reader = new EquationReader(options);
  const rows = [];
  for (let at = 0; at < text.length; at += pieceLength)
    rows.push(...reader.push(text.slice(at, at + pieceLength)));
  rows.push(...reader.end());
  return { rows, notes: reader.notes, otherHeadings: reader.otherHeadings };
}

/** The same in brief and in English. */
export function read(text: string, pieceLength = text.length) {
  const { rows, notes } = readRows(text, pieceLength);
  return {
    rows: rows.map(brief),
    lines: rows.map(({ line }) => line),
    notes: notes.map((note) => english(note)),
  };
}

/** What `valuesOf` gives for x² − 5x + 6, x² − 4 and 2x² − 8, and for an invalid row. */
export const [FIRST, SECOND, THIRD, INVALID] = ['1 -5 6', '1 0 -4', '2 0 -8', 'invalid'];

/** Each row's a, b and c as doubles, however they were written. */
export const valuesOf = (text: string) =>
  readRows(text).rows.map((row) =>
    'problem' in row
      ? INVALID
      : [row.a, row.b, row.c].map((value) => nearestDouble(toRational(value))).join(' '),
  );
