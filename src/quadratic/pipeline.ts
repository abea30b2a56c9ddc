import { type Content, openContents } from '../files/contents.js';
import type { Phrase, Value } from '../language/phrase.js';
import { EquationReader } from './read/reader.js';
import { holdsEquations, sheetText } from './read/sheet.js';
import type { Answer } from './rules/equation.js';
import { solve } from './rules/solve.js';

/** How a file of equations is to be read. */
export interface QuadraticOptions {
  /** What a message about the whole file begins with. */
  readonly subject?: Value;
  readonly maxUnpackedBytes?: number;
  /** Whether answers are to have the person's other cells. By default they do if the file is a workbook. */
  readonly keepOthers?: boolean | undefined;
  /** The benchmark puts the textbook formula here. */
  readonly solver?: typeof solve | undefined;
}

/** A file that has been opened. It is read and solved as its answers are taken. */
export interface Solving {
  readonly fromWorkbook: boolean;
  readonly batches: AsyncIterable<Answer[]>;
  /** How the input was read, and the headings over the other cells. Ask once the last batch has been taken. */
  readonly account: () => { notes: Phrase[]; otherHeadings: readonly string[] };
}

/** Solves the equations in a file or in typed text, for the terminal, Discord and the library alike. */
export async function openEquations(content: Content, options: QuadraticOptions = {}): Promise<Solving> {
  const { subject, maxUnpackedBytes = Infinity, keepOthers, solver = solve } = options;
  const contents = await openContents(content, maxUnpackedBytes, subject, holdsEquations);
  const table = 'table' in contents ? contents.table : undefined;
  const reader = new EquationReader({
    keepOthers: keepOthers ?? !!table,
    sheet: table && new Map(table.rows.map((row) => [row.line, row])),
  });

  async function* batches(): AsyncIterable<Answer[]> {
    const pieces = 'table' in contents ? sheetText(contents.table.rows) : contents.pieces;
    for await (const text of pieces) yield reader.push(text).map(solver);
    yield reader.end().map(solver);
  }

  return {
    fromWorkbook: !!table,
    batches: batches(),
    account: () => ({
      notes: [...(table?.notes ?? []), ...reader.notes],
      otherHeadings: reader.otherHeadings,
    }),
  };
}
