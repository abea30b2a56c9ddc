import { isLabel, splitLabels } from './labels.js';
import { onlyAsks } from './wording.js';

/** An equation on a line, with the cells or remarks before and after it. */
export interface Piece {
  readonly text: string;
  readonly before: string;
  readonly after: string;
  /** Words beside it that may be a condition. */
  readonly unknown?: string;
}

/** A tab, a semicolon, or a comma that is not inside a number. */
const BREAK = /\t|;|,(?!\d|\(\d)|(?<!\d),/;
/** Where the next exercise starts, on a worksheet set in columns. */
const NEXT_LABEL =
  / +(?=(?:\([a-z]{1,3}\)|[a-z]\)|\d{1,2}[.)]) )(?<![-−+*/=^] +)(?<!\([^)]*)| {2}(?=\(\d{1,2}\) )/;
const OPERATOR = /[-−+*/=^²<>≤≥]/;

/** Whether text gives roots, as the last column of a teacher's sheet does: `x = 2 or 3`, `x₁ = ±2`. */
export const isAnswer = (text: string): boolean =>
  /^(?:\p{L}{2,}:? )?(\p{L})[₁₂12,/_]* *[=≈](?!.*[\^²])(?!.*(?<!\p{L})\1(?![\p{L}₁₂12_]| *=))/u.test(text);

/** Whether text has both its sides. `x > 0` has, but beside an equation it is a condition on that. */
const isWhole = (text: string): boolean =>
  /[^=<>≤≥\s]\s*[=<>≤≥]+\s*[^=<>≤≥\s]/.test(text) && (!/[<>≤≥]/.test(text) || /[\^²(]/.test(text));
const isWords = (text: string): boolean =>
  /\p{L}{2}/u.test(text) && !OPERATOR.test(text.replace(/(?<=\p{L})-(?=\p{L})/gu, ''));

/** One word, or a few that start with capitals, each of which could label an equation. */
function isName(cell: string): boolean {
  const words = cell.split(/[ ,.'-]+/).filter(Boolean);
  const isProper =
    words.length === 1 || (words.length <= 4 && words.every((word) => /^[\p{Lu}\d]/u.test(word)));
  return isProper && words.every((word) => isLabel(`${word}:`));
}

/** Whether a cell with no heading says nothing about an equation. One that comes `first` may be a person's name. */
export const isAside = (cell: string, first: boolean): boolean =>
  /^(?:[-−+±√\d.,/ ]|or|and|oder|und|ou|або|[oyi] )*$/.test(cell) ||
  isLabel(cell) ||
  onlyAsks(cell) ||
  (first ? isName(cell) : isAnswer(cell));

/** Cells that only line up the terms of one equation are joined. Any others keep a mark that the grammar refuses. */
function joined(line: string, cells: readonly string[]): string {
  const linedUp = !cells.some(isWhole) && !/[,;]/.test(line.replace(/\d,\d/g, ''));
  const glued = linedUp ? line.replace(/(?<=[-−+=])\s+|\s+(?=[-−+=])/g, ' ') : line;
  return glued.replace(/\s*\t\s*/g, ';');
}

/** The equations on a line without markup. Most have one; nothing is parted from it that could belong to it. */
export function piecesOf(line: string): Piece[] {
  const several = line.split(/[=<>≤≥]+/).length > 2;
  const cells = line
    .split(BREAK)
    .flatMap((cell) => (several ? cell.split(NEXT_LABEL) : cell))
    .map((cell) => cell.trim())
    .filter(Boolean);
  const whole = { text: line, before: '', after: '' };
  // "Solve for x, …" and "…, x ∈ ℝ" are one piece, whose labels take in the comma.
  if (cells.length < 2 || (!several && !BREAK.test(splitLabels(line).body))) return [whole];

  const pieces: { text: string; before: string; after: string }[] = [];
  const anyWhole = cells.some(isWhole);
  let aside: string[] = [];
  for (const cell of cells) {
    const isNumber = /^\d+$/.test(cell);
    const idle = isNumber ? pieces.length === 0 || !line.includes(',') : isLabel(cell) || isWords(cell);
    if (idle && !isAside(cell, pieces.length === 0)) return [{ ...whole, unknown: cell }];
    if (idle || (pieces.length > 0 && isAnswer(cell))) aside.push(cell);
    else if (anyWhole ? isWhole(cell) : /[\^²)].*[-−+]|[-−+].*[\^²)]/.test(cell.slice(1))) {
      pieces.push({ text: cell, before: aside.join(' '), after: '' });
      aside = [];
    } else return [{ ...whole, text: joined(line, cells) }];
  }
  const last = pieces.at(-1);
  // Where some commas part cells, one between digits may do so too.
  if (!last || (/\D,\S|\S,[^\d\s]/.test(line) && /\d,\d/.test(line)))
    return [{ ...whole, text: joined(line, cells) }];
  last.after = aside.join(' ');
  return pieces;
}
