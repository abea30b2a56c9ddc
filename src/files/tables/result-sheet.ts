import type { Phrase } from '../../language/phrase.js';
import type { Cell, WorkbookExtras } from '../cell.js';

/** The most rows that a sheet holds under its header. */
const MAX_ROWS = 1_048_575;
/** What a cell takes in a sheet's XML, beside its text. */
const BYTES_PER_CELL = 40;

/** Gathers results for a workbook, with the person's other columns to their right. */
export class ResultSheet {
  readonly #columns: readonly string[];
  readonly #rows: Cell[][] = [];
  #spareBytes: number;

  constructor(columns: readonly string[], maxBytes: number) {
    this.#columns = columns;
    this.#spareBytes = maxBytes;
  }

  /** Whether the rows have passed what a sheet or the limit allows, and were let go. */
  get overflowed(): boolean {
    return this.#spareBytes < 0;
  }

  add(cells: readonly Cell[], others: readonly Cell[]): void {
    const row = [...cells, ...others];
    for (const cell of row) this.#spareBytes -= BYTES_PER_CELL + (typeof cell === 'string' ? cell.length : 0);
    if (this.#rows.push(row) > MAX_ROWS) this.#spareBytes = -1;
    if (this.overflowed) this.#rows.length = 0;
  }

  /** The .xlsx file. Its writer is loaded only now, so that no other format pays for it. */
  async finish(
    notes: readonly Phrase[],
    { otherHeadings = [], secondSheet }: WorkbookExtras,
  ): Promise<Uint8Array> {
    const { workbookFile } = await import('./result-workbook.js');
    return workbookFile([...this.#columns, ...otherHeadings], this.#rows, notes, secondSheet?.());
  }
}
