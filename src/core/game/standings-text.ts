// Standings as text and as a spreadsheet, in Discord and in a terminal alike.
import { phrase, type Phrase } from '../language/phrase.js';
import type { Say } from '../language/say.js';
import { clip, PHONE_COLUMNS } from '../prose.js';
import type { Cell } from '../cell.js';
import { meanTurns, type Ranking, type Standing, type Standings } from './standings.js';

/** "Hangman · Wins this week". */
export const rankingTitle = ({ kind, by, period }: Ranking): Phrase =>
  phrase('ranking-title', { game: phrase(kind.title), by, period });

/** A table. Names come last, so that wide letters in one cannot push a column aside. */
export function standingsTable(say: Say, { kind, by, rows }: Standings, width = PHONE_COLUMNS): string[] {
  const averaged = by === 'wins' && kind.fewestTurns;
  const figures = (row: Standing): string[] => [
    String(row.rank),
    String(row.value),
    ...(averaged ? [(meanTurns(row) ?? 0).toFixed(2)] : []),
  ];
  const head = ['#', say('ranking-column', { by }), ...(averaged ? [say('ranking-column-average')] : [])];
  const widths = head.map((title, at) =>
    Math.max(title.length, ...rows.map((row) => figures(row)[at]?.length ?? 0)),
  );
  const line = (cells: readonly string[], name: string): string => {
    const start = cells.map((cell, at) => `${cell.padStart(widths[at] ?? 0)} `).join('');
    return `${start} ${clip(name.replace(/[\s\p{Cc}]+/gu, ' '), Math.max(8, width - start.length - 1))}`;
  };
  return [line(head, say('ranking-column-name')), ...rows.map((row) => line(figures(row), row.name))];
}

/** Whole rankings as one table, for a CSV file. */
export const standingsSheet = (all: readonly Standings[]): { columns: string[]; rows: Cell[][] } => ({
  columns: ['game', 'by', 'rank', 'name', 'user_id', 'value', 'average_guesses'],
  rows: all.flatMap(({ kind, by, rows }) =>
    rows.map((row) => [kind.id, by, row.rank, row.name, row.userId, row.value, meanTurns(row) ?? null]),
  ),
});
