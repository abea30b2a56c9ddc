// Standings as text and as a spreadsheet, in Discord and in a terminal alike.
import { clip, PHONE_COLUMNS } from '../prose.js';
import type { Cell } from '../cell.js';
import type { Period } from './calendar.js';
import type { Measure } from './game.js';
import { meanTurns, type Ranking, type Standing, type Standings } from './standings.js';

const MEASURES: Record<Measure, { title: string; column: string }> = {
  score: { title: 'Best score', column: 'Score' },
  wins: { title: 'Wins', column: 'Wins' },
  streak: { title: 'Daily streak', column: 'Days' },
};

const PERIODS: Record<Period, string> = { week: ' this week', month: ' this month', all: '' };

/** "Hangman · Wins this week". */
export const rankingTitle = ({ kind, by, period }: Ranking): string =>
  `${kind.title} · ${MEASURES[by].title}${PERIODS[period]}`;

/** A table. Names come last, so that wide letters in one cannot push a column aside. */
export function standingsTable({ kind, by, rows }: Standings, width = PHONE_COLUMNS): string[] {
  const averaged = by === 'wins' && kind.fewestTurns;
  const figures = (row: Standing): string[] => [
    String(row.rank),
    String(row.value),
    ...(averaged ? [(meanTurns(row) ?? 0).toFixed(2)] : []),
  ];
  const head = ['#', MEASURES[by].column, ...(averaged ? ['Avg'] : [])];
  const widths = head.map((title, at) =>
    Math.max(title.length, ...rows.map((row) => figures(row)[at]?.length ?? 0)),
  );
  const line = (cells: readonly string[], name: string): string => {
    const start = cells.map((cell, at) => `${cell.padStart(widths[at] ?? 0)} `).join('');
    return `${start} ${clip(name.replace(/[\s\p{Cc}]+/gu, ' '), Math.max(8, width - start.length - 1))}`;
  };
  return [line(head, 'Name'), ...rows.map((row) => line(figures(row), row.name))];
}

/** Whole rankings as one table, for a CSV file. */
export const standingsSheet = (all: readonly Standings[]): { columns: string[]; rows: Cell[][] } => ({
  columns: ['game', 'by', 'rank', 'name', 'user_id', 'value', 'average_guesses'],
  rows: all.flatMap(({ kind, by, rows }) =>
    rows.map((row) => [kind.id, by, row.rank, row.name, row.userId, row.value, meanTurns(row) ?? null]),
  ),
});
