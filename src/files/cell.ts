import type { Phrase } from '../language/phrase.js';

/** A number written as JSON would write it, which may have more digits than a double holds. */
export interface Numeral {
  readonly numeral: string;
}

/** A value in a table of results. A string is people's text, a phrase is ours, and null is an empty cell. */
export type Cell = string | number | Numeral | Phrase | null;

/** A table that gets a sheet of its own. */
export interface ExtraSheet {
  readonly name: Phrase;
  readonly headings: readonly string[];
  readonly rows: readonly (readonly Cell[])[];
}

/** What only a workbook has room for. */
export interface WorkbookExtras {
  /** The headings over the person's other cells. */
  readonly otherHeadings?: readonly string[];
  readonly secondSheet?: () => ExtraSheet;
}
