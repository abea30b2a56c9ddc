import { english } from '../../src/core/language/say.js';
import { problemPhrase } from '../../src/core/quadratic/sentences.js';
import { EquationReader } from '../../src/files/equations/reader.js';

/** A row as "1 -3 2", or the sentence on why it is invalid. */
export const brief = (row) => ('problem' in row ? english(problemPhrase(row)) : `${row.a} ${row.b} ${row.c}`);

/** The rows of a text, and the reader's notes as phrases. */
export function readRows(text: string, pieceLength = text.length) {
  const reader = new EquationReader();
  const rows = [];
  for (let at = 0; at < text.length; at += pieceLength)
    rows.push(...reader.push(text.slice(at, at + pieceLength)));
  rows.push(...reader.end());
  return { rows, notes: reader.notes };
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
