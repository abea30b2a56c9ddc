import { phrase } from '../core/language/phrase.js';
import { pace } from '../core/pace.js';
import { count } from '../core/prose.js';
import type { Row } from '../core/quadratic/equation.js';
import { solve } from '../core/quadratic/solve.js';
import { emptySummary, type QuadraticSummary, tally } from '../core/quadratic/summary.js';
import { QUADRATIC_COLUMNS, quadraticCells } from '../core/quadratic/columns.js';
import type { Report } from '../core/report.js';
import { EquationReader } from '../files/equations/reader.js';
import { readTyped } from '../files/equations/typed.js';
import { ResultFile } from '../files/result-file.js';
import { decodeText } from '../files/text.js';
import { curvesPlot } from '../plots/curves.js';
import { toPng } from '../plots/png.js';
import { LIMITS } from './limits.js';
import type { Progress } from './protocol.js';

/** Equations as someone sent them: the bytes of a file, or text that they typed. */
export interface QuadraticJob {
  readonly input: Uint8Array | string;
  readonly uploadLimit: number;
}

const PIECE_LENGTH = 2 ** 15;

/** Reads a piece at a time, so that only the text and the results are ever whole in memory. */
function* rowsOf(input: Uint8Array | string, notes: string[]): Generator<Row, void, void> {
  if (typeof input === 'string') {
    const typed = readTyped(input);
    notes.push(...typed.notes);
    return yield* typed.rows;
  }
  const text = decodeText(input, LIMITS.unpackedBytes);
  const reader = new EquationReader();
  for (let at = 0; at < text.length; at += PIECE_LENGTH)
    yield* reader.push(text.slice(at, at + PIECE_LENGTH));
  yield* reader.end();
  notes.push(...reader.notes);
}

/** Solves equations, within Discord's limits. */
export async function quadratic(job: QuadraticJob, progress: Progress): Promise<Report<QuadraticSummary>> {
  const notes: string[] = [];
  const summary = emptySummary();
  const table = new ResultFile(QUADRATIC_COLUMNS, LIMITS.resultBytes, 'csv');
  const isDue = pace(Date.now, 1000, 1000);
  for (const row of rowsOf(job.input, notes)) {
    const answer = solve(row);
    tally(summary, answer);
    table.add(quadraticCells(answer));
    if (isDue()) progress(`Solving: ${count(summary.rows, 'row')} so far.`);
  }
  const svg = curvesPlot(summary);
  return {
    summary,
    ...(await table.finish('roots', job.uploadLimit, {
      notes: notes.map((text) => phrase('verbatim', { text })),
    })),
    plot: svg === undefined ? undefined : await toPng(svg),
  };
}
