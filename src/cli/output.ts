import { writeFile } from 'node:fs/promises';
import { phrase, type Phrase } from '../core/language/phrase.js';
import { english } from '../core/language/say.js';
import { pace } from '../core/pace.js';
import type { Cell } from '../core/cell.js';
import { csvFormat, jsonFormat } from '../files/formats.js';
import type { Svg } from '../plots/svg.js';
import { fileMistake } from '../files/faults.js';

/** The values of `--format`. */
export type Format = 'text' | 'csv' | 'json';

/** The two ways to write one result. */
export interface Writing<Result> {
  readonly columns: readonly string[];
  readonly cells: (result: Result) => Cell[];
  /** With its line ends. */
  readonly text: (result: Result) => string;
  /** What follows the text of the last result. */
  readonly lastText?: () => string;
}

const PIECE_LENGTH = 2 ** 16;
const CLEAR_LINE = '\r\x1B[K';

const printNote = (note: Phrase): void => console.error(english('results-note', { note }));

/** Results on standard output, a piece at a time, with progress and notes on standard error. */
export class Output<Result> {
  readonly #line: (result: Result) => string;
  readonly #tail: (notes: readonly Phrase[]) => string;
  readonly #progressIsDue = pace(Date.now, 2000, process.stderr.isTTY ? 250 : 10_000);
  #pending: string;
  #progressShowing = false;

  constructor(format: Format, { columns, cells, text, lastText = () => '' }: Writing<Result>) {
    const table = format === 'text' ? undefined : (format === 'csv' ? csvFormat : jsonFormat)(columns);
    this.#pending = table?.head ?? '';
    this.#line = table ? (result) => table.row(cells(result)) : text;
    this.#tail = table?.tail ?? lastText;
  }

  /** Whether enough is waiting to be worth a `flush`. */
  get full(): boolean {
    return this.#pending.length >= PIECE_LENGTH;
  }

  add(result: Result): void {
    this.#pending += this.#line(result);
  }

  /** Writes what is waiting, and waits in turn for a slow reader. */
  async flush(): Promise<void> {
    if (process.stdout.isTTY) this.#clearProgress();
    const text = this.#pending;
    this.#pending = '';
    await new Promise((resolve) => process.stdout.write(text, resolve));
  }

  /** Says how far long work has come: in place on a terminal, and otherwise on a line now and then. */
  progress(describe: () => Phrase): void {
    if (!this.#progressIsDue()) return;
    this.#progressShowing = process.stderr.isTTY;
    const text = english(describe());
    process.stderr.write(this.#progressShowing ? CLEAR_LINE + text : `${text}\n`);
  }

  /** Ends the results, and gives the notes. */
  async end(notes: readonly Phrase[]): Promise<void> {
    this.#pending += this.#tail(notes);
    await this.flush();
    this.#clearProgress();
    notes.forEach(printNote);
  }

  #clearProgress(): void {
    if (this.#progressShowing) process.stderr.write(CLEAR_LINE);
    this.#progressShowing = false;
  }
}

/** Saves a plot: as SVG if the path ends in .svg, and otherwise as PNG. */
export async function savePlot(path: string, svg: Svg | undefined): Promise<void> {
  if (svg === undefined) return printNote(phrase('results-no-plot', { path }));
  const contents = /\.svg$/i.test(path) ? svg : await (await import('../plots/png.js')).toPng(svg);
  await writeFile(path, contents).catch((error: unknown) => {
    throw fileMistake(error, path, 'written');
  });
}
