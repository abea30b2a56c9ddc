// Standings as text and as a spreadsheet, in Discord and in a terminal alike.
import type { Cell } from '../../files/cell.js';
import { isolated } from '../../language/direction.js';
import { inNumerals } from '../../language/numerals.js';
import { phrase, type Phrase } from '../../language/phrase.js';
import { clip, PHONE_COLUMNS } from '../../language/prose.js';
import type { Say } from '../../language/say.js';
import { meanTurns, type Ranking, type Standing, type Standings } from './standings.js';

/** "Hangman · Wins this week". */
export const rankingTitle = ({ kind, by, period }: Ranking): Phrase =>
  period === 'today'
    ? phrase('today-title', { game: phrase(kind.title) })
    : phrase('ranking-title', { game: phrase(kind.title), by, period });

/** Rows of figures, each of which ends in a name. Names come last, so that wide letters cannot push a column aside. */
export function alignedTable(rows: readonly (readonly string[])[], width = PHONE_COLUMNS): string[] {
  const widthOf = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const widths = (rows[0] ?? []).map((_, column) => widthOf(column));
  return rows.map((row) => {
    const figures = row
      .slice(0, -1)
      .map((cell, column) => `${cell.padStart(widths[column] ?? 0)} `)
      .join('');
    const name = (row.at(-1) ?? '').replace(/[\s\p{Cc}]+/gu, ' ');
    return `${figures} ${isolated(clip(name, Math.max(8, width - figures.length - 1)))}`;
  });
}

/** A ranking as a table. */
export function standingsTable(say: Say, { kind, by, period, rows }: Standings, width?: number): string[] {
  const averaged = by === 'wins' && period !== 'today' && kind.fewestTurns;
  const column =
    period === 'today' ? say('today-column', { turns: kind.fewestTurns }) : say('ranking-column', { by });
  const cells = (row: Standing): string[] => [
    String(row.rank),
    String(row.value),
    ...(averaged ? [inNumerals(say, (meanTurns(row) ?? 0).toFixed(2))] : []),
    row.name,
  ];
  const average = averaged ? [say('ranking-column-average')] : [];
  return alignedTable([['#', column, ...average, say('ranking-column-name')], ...rows.map(cells)], width);
}

/** A mean to two places, as a board has it. */
const roundedMean = (row: Standing): number | null => Number(meanTurns(row)?.toFixed(2) ?? 0) || null;

/** Whole rankings as one table, for a CSV file. */
export const standingsSheet = (all: readonly Standings[]): { columns: string[]; rows: Cell[][] } => ({
  columns: ['game', 'by', 'rank', 'name', 'user_id', 'value', 'average_guesses'],
  rows: all.flatMap(({ kind, by, rows }) =>
    rows.map((row) => [kind.id, by, row.rank, row.name, row.userId, row.value, roundedMean(row)]),
  ),
});
