import { Mistake } from '../language/mistake.js';
import { phrase } from '../language/phrase.js';
import { english } from '../language/say.js';
import { bytesOf, subjectOf } from '../terminal/input.js';
import { type Format, Output, savePlot } from '../terminal/output.js';
import { openEquations, type QuadraticOptions } from './pipeline.js';
import { QUADRATIC_COLUMNS, quadraticCells } from './rules/columns.js';
import type { Answer } from './rules/equation.js';
import { type Method, stepsBy } from './rules/school/methods.js';
import { equationText, problemPhrase, resultPhrase } from './rules/sentences.js';
import { emptySummary, tally } from './rules/summary.js';

/** The flags of `labmate quadratic`. */
export interface QuadraticFlags {
  readonly format: Format;
  readonly method?: Method;
  readonly plot?: string;
}

const SOME_INVALID = 1;

/** "Line 1: x^2 - 3x + 2 = 0. Two roots: 1 and 2.", and under it the steps of a method, if one is wanted. */
function textOf(answer: Answer, method: Method | undefined): string {
  if (!('roots' in answer)) return `${english(problemPhrase(answer))}\n`;
  const { line, equation } = answer;
  const sentence = english('quadratic-solved', {
    line: String(line),
    equation: equationText(equation),
    roots: resultPhrase(answer),
  });
  if (!method) return `${sentence}\n`;
  return `${sentence}\n${stepsBy(method, equation)
    .map((step) => `  ${english(step)}\n`)
    .join('')}`;
}

/** `labmate quadratic` */
export async function quadratic(
  path: string,
  flags: QuadraticFlags,
  solver?: QuadraticOptions['solver'],
): Promise<void> {
  if (flags.method && flags.format !== 'text') throw new Mistake('quadratic-method-needs-text');
  const output = new Output<Answer>(flags.format, {
    columns: QUADRATIC_COLUMNS,
    cells: quadraticCells,
    others: ({ others = [] }) => others,
    text: (answer) => textOf(answer, flags.method),
  });
  const { batches, account } = await openEquations(bytesOf(path), {
    subject: subjectOf(path),
    keepOthers: flags.format === 'xlsx',
    solver,
  });
  const summary = emptySummary();
  for await (const answers of batches) {
    for (const answer of answers) {
      tally(summary, answer);
      output.add(answer);
    }
    if (output.full) await output.flush();
    output.progress(() => phrase('quadratic-progress', { rows: summary.rows }));
  }
  const { notes, otherHeadings } = account();
  await output.end(notes, { otherHeadings });

  const [first] = summary.invalid;
  if (first) {
    console.error(
      english('quadratic-some-invalid', {
        invalid: summary.kinds.invalid,
        rows: summary.rows,
        first: problemPhrase(first),
      }),
    );
    process.exitCode = SOME_INVALID;
  }
  if (flags.plot === undefined) return;
  const { curvesPlot } = await import('./plots/curves.js');
  await savePlot(flags.plot, curvesPlot(summary, english));
}
