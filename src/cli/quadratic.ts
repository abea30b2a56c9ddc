import { phrase } from '../core/language/phrase.js';
import { count, grouped } from '../core/prose.js';
import type { Answer, Row } from '../core/quadratic/equation.js';
import { answerSentence, problemSentence } from '../core/quadratic/sentences.js';
import { solve } from '../core/quadratic/solve.js';
import { emptySummary, tally } from '../core/quadratic/summary.js';
import { QUADRATIC_COLUMNS, quadraticCells } from '../core/quadratic/columns.js';
import { EquationReader } from '../files/equations/reader.js';
import { curvesPlot } from '../plots/curves.js';
import { textOf } from './input.js';
import { type Format, Output, savePlot } from './output.js';

/** The flags of `labmate quadratic`. */
export interface QuadraticFlags {
  readonly format: Format;
  readonly plot?: string;
}

const SOME_INVALID = 1;

/** `labmate quadratic`. The benchmark puts the textbook formula in place of `solver`. */
export async function quadratic(path: string, flags: QuadraticFlags, solver = solve): Promise<void> {
  const reader = new EquationReader();
  const summary = emptySummary();
  const output = new Output<Answer>(flags.format, {
    columns: QUADRATIC_COLUMNS,
    cells: quadraticCells,
    text: (answer) => `${answerSentence(answer)}\n`,
  });

  function answer(rows: readonly Row[]): void {
    for (const row of rows) {
      const answer = solver(row);
      tally(summary, answer);
      output.add(answer);
    }
  }

  for await (const text of textOf(path, Infinity)) {
    answer(reader.push(text));
    if (output.full) await output.flush();
    output.progress(() => phrase('verbatim', { text: `Solving: ${count(summary.rows, 'row')} so far.` }));
  }
  answer(reader.end());
  await output.end(reader.notes.map((text) => phrase('verbatim', { text })));

  const [first] = summary.invalid;
  if (first) {
    const share = `${grouped(summary.kinds.invalid)} of ${count(summary.rows, 'row')}`;
    console.error(`${share} could not be solved. ${problemSentence(first)}`);
    process.exitCode = SOME_INVALID;
  }
  if (flags.plot !== undefined) await savePlot(flags.plot, curvesPlot(summary));
}
