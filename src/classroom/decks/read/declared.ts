// A file that says how it is laid out, as Anki's do.
import { splitLine } from '../../../files/tables/split.js';
import { Mistake } from '../../../language/mistake.js';
import { tidy } from '../../../language/spelling.js';
import type { Row } from '../rules/table.js';
import type { FoundTable } from './choice.js';
import type { Directives } from './directives.js';
import { OTHER_QUOTES, parseLiterally, share } from './rows.js';

/** What a program parts cells with. In a sentence, a space follows. */
const SEPARATOR = /\t|[,;|](?![ \d]|$)/;

/** Refuses rows that were parted anew, or whose columns were moved, under the old directives. Obeying those would give wrong cards. */
function checkLayout(rows: readonly Row[], headings: readonly string[], { tags }: Directives): void {
  const [first] = rows;
  const areWhole = rows.every(({ cells }) => cells.length === 1);
  if (first && areWhole && share(rows, ({ cells }) => SEPARATOR.test(cells[0] ?? '')) === 1)
    throw new Mistake('deck-other-separator', { line: first.line });
  const named = headings.findIndex((heading) => heading.toLowerCase() === 'tags');
  const areTagsElsewhere = tags !== undefined && named >= 0 && headings[tags]?.toLowerCase() !== 'tags';
  if (areTagsElsewhere || rows.some(({ cells }) => cells.slice(1).some((cell) => /^#columns:/i.test(cell))))
    throw new Mistake('deck-columns-moved');
}

/** The table as its directives describe it. Anki's own columns, such as the tags, are left empty. */
export function declared(text: string, directives: Directives): Omit<FoundTable, 'notes'> {
  const { separator = '\t', bookkeeping, columns } = directives;
  const { rows: all } = parseLiterally(text, separator, OTHER_QUOTES);
  const headings = columns === undefined ? undefined : splitLine(columns, separator).cells.map(tidy);
  checkLayout(all, headings ?? [], directives);
  const rows = all.map(({ line, cells }) => ({
    line,
    cells: cells.map((cell, at) => (bookkeeping.includes(at) ? '' : cell)),
  }));
  return { rows, headings, header: false };
}
