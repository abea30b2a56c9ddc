import { isAscii } from 'node:buffer';
import { gzipSync } from 'node:zlib';
import { Mistake } from '../core/mistake.js';
import type { ResultUpload } from '../core/report.js';
import type { Cell } from '../core/cell.js';
import { csvLine } from './csv.js';

const PIECE_LENGTH = 2 ** 16;
const BYTE_ORDER_MARK = Buffer.from('\uFEFF');

/** Gathers results as a CSV file of limited size, for attaching to a reply. */
export class ResultFile {
  readonly #pieces: Buffer[] = [];
  readonly #maxBytes: number;
  #bytes = 0;
  #text: string;

  constructor(columns: readonly string[], maxBytes: number) {
    this.#text = csvLine(columns);
    this.#maxBytes = maxBytes;
  }

  /** Adds a row. Passing the limit is a `Mistake`. */
  add(cells: readonly Cell[]): void {
    this.#text += csvLine(cells);
    if (this.#text.length >= PIECE_LENGTH) this.#store();
  }

  /** The file, gzipped if only that brings it within `uploadLimit`; undefined if not even that does. */
  finish(name: string, uploadLimit: number): ResultUpload | undefined {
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
