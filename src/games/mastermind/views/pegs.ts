// Rows of pegs as text. Each has its letters too, so that no colour needs to be told from another.
import { type Clue, type Code, emojiOf } from '../rules/code.js';
import { type Draft, HOLE } from '../rules/draft.js';
import type { CluedGuess } from '../rules/game.js';

export const EMPTY_HOLE = '▫️';

/** A code in colours and in letters. */
export const pegs = (code: Code): string => `${emojiOf(code)} \`${code}\``;

/** The picture of one place in a draft. */
export const pegEmoji = (peg: string): string => (peg === HOLE ? EMPTY_HOLE : emojiOf(peg));

/** Only the pegs that were earned. Each kind has its figure, since one of them is faint in either theme. */
const clueText = ({ black, white }: Clue): string =>
  [black > 0 && `**${black}**⚫`, white > 0 && `**${white}**⚪`].filter(Boolean).join('') || '–';

/** With more pegs than this, a small phone has no room on a line for the row's number too. */
const NUMBERED_PEGS = 4;

/** A row of pegs. Numbers are as wide as the highest, so that the pegs stand in columns. */
export function pegLine(
  draft: Draft,
  number: number,
  highest: number,
  numbered = draft.length <= NUMBERED_PEGS,
): string {
  const label = numbered ? `${String(number).padStart(String(highest).length)} ` : '';
  return `\`${label}${draft}\` ${[...draft].map(pegEmoji).join('')}`;
}

/** Each guess with its clue. */
export const guessLines = (
  rows: readonly CluedGuess[],
  highest = rows.length,
  numbered?: boolean,
): string[] =>
  rows.map((row, index) => `${pegLine(row.guess, index + 1, highest, numbered)} ${clueText(row)}`);
