import { isAscii } from 'node:buffer';
import { gzipSync } from 'node:zlib';
import { Mistake } from '../language/mistake.js';
import { phrase, type Phrase } from '../language/phrase.js';
import type { Cell, WorkbookExtras } from './cell.js';
import { csvLine } from './csv.js';
import type { Report, ResultFormat, ResultUpload } from './report.js';
import { ResultSheet } from './tables/result-sheet.js';

const PIECE_LENGTH = 2 ** 16;
const BYTE_ORDER_MARK = Buffer.from('\uFEFF');

/** Gathers results as a file of limited size, for attaching to a reply. CSV stands in for a workbook that is too large. */
export class ResultFile {
  readonly #pieces: Buffer[] = [];
  readonly #maxBytes: number;
  readonly #sheet: ResultSheet | undefined;
  #bytes = 0;
  #text: string;

  constructor(columns: readonly string[], maxBytes: number, format: ResultFormat) {
    this.#text = csvLine(columns);
    this.#maxBytes = maxBytes;
    this.#sheet = format === 'xlsx' ? new ResultSheet(columns, maxBytes) : undefined;
  }

  /** Adds a row, and the person's `others` for a workbook to keep. Passing the limit is a `Mistake`. */
  add(cells: readonly Cell[], others: readonly Cell[] = []): void {
    this.#sheet?.add(cells, others);
    this.#text += csvLine(cells);
    if (this.#text.length >= PIECE_LENGTH) this.#store();
  }

  /** The file, called `name` and its extension, and the notes with any on the file itself. */
  async finish(
    name: string,
    uploadLimit: number,
    { notes, ...extras }: { notes: readonly Phrase[] } & WorkbookExtras,
  ): Promise<Pick<Report<unknown>, 'table' | 'notes'>> {
    const sheet = this.#sheet;
    const data = sheet && !sheet.overflowed ? await sheet.finish(notes, extras) : undefined;
    if (data && data.length <= uploadLimit) return { table: { name: `${name}.xlsx`, data }, notes };
    const table = this.#csv(`${name}.csv`, uploadLimit);
    return { table, notes: sheet && table ? [phrase('workbook-became-csv'), ...notes] : notes };
  }

  /** Gzipped if only that brings it within `uploadLimit`; undefined if not even that does. */
  #csv(name: string, uploadLimit: number): ResultUpload | undefined {
    this.#store();
    // Without the mark, Excel misreads whatever is beyond ASCII.
    if (!this.#pieces.every(isAscii)) this.#pieces.unshift(BYTE_ORDER_MARK);
    const data = Buffer.concat(this.#pieces.splice(0));
    if (data.length <= uploadLimit) return { name, data };
    const packed = gzipSync(data);
    return packed.length <= uploadLimit ? { name: `${name}.gz`, data: packed } : undefined;
  }

  #store(): void {
    const piece = Buffer.from(this.#text);
    this.#text = '';
    this.#pieces.push(piece);
    if ((this.#bytes += piece.length) > this.#maxBytes) {
      throw new Mistake('results-too-large', { limit: this.#maxBytes });
    }
  }
}
