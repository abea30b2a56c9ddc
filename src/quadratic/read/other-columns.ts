import type { Cell } from '../../files/cell.js';
import { otherCells, type TableRow } from '../../files/tables/table.js';

/** The person's columns beside the equations. Files that were joined may each have others, or another order. */
export class OtherColumns {
  readonly headings: string[] = [];
  #used: readonly number[] = [];
  /** Where each of the present header's other columns is among `headings`. */
  #places: number[] = [];

  /** Starts on the rows under a header. A heading that an earlier header had keeps its place. */
  startHeader(headings: readonly string[], width: number, used: readonly number[]): void {
    this.#used = used;
    this.#places = [];
    for (let column = 0; column < width; column++) {
      if (used.includes(column)) continue;
      const heading = headings[column] ?? '';
      const known = this.headings.findIndex((other, at) => other === heading && !this.#places.includes(at));
      this.#places.push(known >= 0 ? known : this.headings.push(heading) - 1);
    }
  }

  /** A row's cells under `headings`, or undefined if its header has no other columns. */
  cellsOf(row: TableRow): Cell[] | undefined {
    if (this.#places.length === 0) return undefined;
    const cells = otherCells(row, this.#used);
    const placed = this.headings.map((): Cell => null);
    this.#places.forEach((place, at) => (placed[place] = cells[at] ?? null));
    return placed;
  }
}
