import { writeFile } from 'node:fs/promises';
import type { Cell, WorkbookExtras } from '../files/cell.js';
import { fileMistake } from '../files/faults.js';
import { csvFormat, jsonFormat } from '../files/formats.js';
import { ResultSheet } from '../files/tables/result-sheet.js';
import { pace } from '../jobs/every.js';
import { Mistake } from '../language/mistake.js';
import { phrase, type Phrase } from '../language/phrase.js';
import { english } from '../language/say.js';
import type { Svg } from '../plots/svg.js';

/** The values of `--format`. */
export type Format = 'text' | 'csv' | 'json' | 'xlsx';

/** The ways to write one result. */
export interface Writing<Result> {
  readonly columns: readonly string[];
  readonly cells: (result: Result) => Cell[];
  /** The person's other cells, which a workbook keeps. */
  readonly others?: (result: Result) => readonly Cell[];
  /** With its line ends. */
  readonly text: (result: Result) => string;
  /** What follows the text of the last result. */
  readonly lastText?: () => string;
}

const PIECE_LENGTH = 2 ** 16;
const MAX_WORKBOOK_BYTES = 256 * 2 ** 20;
const CLEAR_LINE = '\r\x1B[K';

const print = (data: string | Uint8Array): Promise<unknown> =>
  new Promise((resolve) => process.stdout.write(data, resolve));
const printNote = (note: Phrase): void => console.error(english('results-note', { note }));

/** Results on standard output, a piece at a time, with progress and notes on standard error. */
export class Output<Result> {
  /** Takes a result in. */
  readonly add: (result: Result) => void;
  readonly #sheet: ResultSheet | undefined;
  readonly #tail: (notes: readonly Phrase[]) => string;
  readonly #progressIsDue = pace(Date.now, 2000, process.stderr.isTTY ? 250 : 10_000);
  #pending = '';
  #progressShowing = false;

  constructor(
    format: Format,
    { columns, cells, others = () => [], text, lastText = () => '' }: Writing<Result>,
  ) {
    if (format === 'text') {
      this.add = (result) => void (this.#pending += text(result));
      this.#tail = lastText;
    } else if (format === 'xlsx') {
      if (process.stdout.isTTY) throw new Mistake('workbook-to-terminal');
      const sheet = (this.#sheet = new ResultSheet(columns, MAX_WORKBOOK_BYTES));
      this.add = (result) => {
        sheet.add(cells(result), others(result));
        if (sheet.overflowed) throw new Mistake('workbook-too-large');
      };
      this.#tail = () => '';
    } else {
      const { head, row, tail } = (format === 'csv' ? csvFormat : jsonFormat)(columns);
      this.#pending = head;
      this.add = (result) => void (this.#pending += row(cells(result)));
      this.#tail = tail;
    }
  }

  /** Takes in text that is ready to print. */
  addText(text: string): void {
    this.#pending += text;
  }

  /** Whether enough is waiting to be worth a `flush`. */
  get full(): boolean {
    return this.#pending.length >= PIECE_LENGTH;
  }

  /** Writes what is waiting, and waits in turn for a slow reader. */
  async flush(): Promise<void> {
    if (process.stdout.isTTY) this.#clearProgress();
    const text = this.#pending;
    this.#pending = '';
    await print(text);
  }

  /** Says how far long work has come: in place on a terminal, and otherwise on a line now and then. */
  progress(describe: () => Phrase): void {
    if (!this.#progressIsDue()) return;
    this.#progressShowing = process.stderr.isTTY;
    const text = english(describe());
    process.stderr.write(this.#progressShowing ? CLEAR_LINE + text : `${text}\n`);
  }

  /** Ends the results, and gives the notes. */
  async end(notes: readonly Phrase[], extras: WorkbookExtras = {}): Promise<void> {
    this.#pending += this.#tail(notes);
    await this.flush();
    if (this.#sheet) await print(await this.#sheet.finish(notes, extras));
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
