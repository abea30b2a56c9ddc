import type { Report, ResultFormat } from '../files/report.js';
import { ResultFile } from '../files/result-file.js';
import { pace } from '../jobs/every.js';
import { LIMITS } from '../jobs/limits.js';
import type { Progress } from '../jobs/protocol.js';
import { sayIn } from '../language/languages.js';
import { phrase } from '../language/phrase.js';
import { toPng } from '../plots/png.js';
import { openEquations } from './pipeline.js';
import { curvesPlot } from './plots/curves.js';
import { QUADRATIC_COLUMNS, quadraticCells } from './rules/columns.js';
import { emptySummary, type QuadraticSummary, tally } from './rules/summary.js';

/** Equations as someone sent them: the bytes of a file, or text that they typed. */
export interface QuadraticJob {
  readonly input: Uint8Array | string;
  /** By default, a workbook gets a workbook back. */
  readonly format?: ResultFormat | undefined;
  readonly uploadLimit: number;
  /** The language of the plot. */
  readonly language?: string;
}

/** Solves equations, within Discord's limits. */
export async function quadratic(
  { input, format, uploadLimit, language }: QuadraticJob,
  progress: Progress,
): Promise<Report<QuadraticSummary>> {
  const { fromWorkbook, batches, account } = await openEquations(input, {
    subject: phrase(typeof input === 'string' ? 'quadratic-typed' : 'file-subject'),
    maxUnpackedBytes: LIMITS.unpackedBytes,
    keepOthers: format && format === 'xlsx',
  });
  const summary = emptySummary();
  const file = new ResultFile(
    QUADRATIC_COLUMNS,
    LIMITS.resultBytes,
    format ?? (fromWorkbook ? 'xlsx' : 'csv'),
  );
  const isDue = pace(Date.now, 1000, 1000);
  for await (const answers of batches) {
    for (const answer of answers) {
      tally(summary, answer);
      file.add(quadraticCells(answer), answer.others);
    }
    if (isDue()) progress(phrase('quadratic-progress', { rows: summary.rows }));
  }
  const svg = curvesPlot(summary, sayIn(language));
  return {
    summary,
    ...(await file.finish('roots', uploadLimit, account())),
    plot: svg === undefined ? undefined : await toPng(svg),
  };
}
