// Works out whether a text is a table, a list with an entry to a line, or bare words.
import { parseTable } from '../../../files/tables/delimited.js';
import { declaredSeparator } from '../../../files/tables/split.js';
import type { Table } from '../../../files/tables/table.js';
import { type Phrase, phrase } from '../../../language/phrase.js';
import type { Sides } from '../rules/source.js';
import { readColumns } from './columns.js';
import type { Directives } from './directives.js';
import { headerOf } from './headings.js';
import { withoutLabels } from './labels.js';
import { areBareWords, PARTING, readWords, withoutParted } from './lists.js';
import { markOf, splitAtMark } from './marks.js';
import { SAMPLE_ROWS, share } from './rows.js';
import { readTable, withoutTitle } from './table-layout.js';

/** No text has this, so it leaves each line in one cell. */
const NO_SEPARATOR = '\0';
/** A list may end each of its lines with a comma. */
const LAST_COMMA = /[,;] ?$/;

/** Anki says how its file is laid out, and writes no header. */
function readDeclared(
  lines: readonly string[],
  { separator, bookkeeping }: Directives,
  notes: Phrase[],
): Sides {
  const rows = parseTable(lines.join('\n'), separator).rows.map(({ line, cells }) => ({
    line,
    cells: cells.filter((_, at) => !bookkeeping.includes(at)),
  }));
  return readColumns(rows, undefined, notes);
}

/** Quizlet can put its cards on one line, with semicolons between them. Gives those cards, if it has. */
function cardsOnOneLine([line = '', ...others]: readonly string[]): string[] | undefined {
  const cards = others.length === 0 ? line.split(';').filter((card) => card.trim() !== '') : [];
  return cards.length > 1 && share(cards, (card) => /[\t,]| - /.test(card.trim())) > 0.5 ? cards : undefined;
}

/** The text as a table, if tabs, commas or semicolons part most of its lines, and no mark comes before them. */
function asTable(lines: readonly string[], sample: readonly string[]): Table | undefined {
  if (share(sample, (line) => line.includes('\t')) >= 0.5) return parseTable(lines.join('\n'), '\t');
  const parted = (markOf(sample)?.share ?? 0) < 0.5 && sample.some((line) => PARTING.test(line));
  const table = parted || declaredSeparator(lines[0] ?? '') ? parseTable(lines.join('\n')) : undefined;
  return table?.separator ? table : undefined;
}

/** The entries in text that has one to a line, each perhaps with a clue after a mark, or that is bare words. */
function readLines(lines: readonly string[], mark: RegExp | undefined, notes: Phrase[]): Sides {
  const text = lines.map((line) => line.replace(LAST_COMMA, '')).join('\n');
  const labelled = withoutTitle(parseTable(text, NO_SEPARATOR).rows, notes);
  const rows = withoutLabels(labelled, notes);
  const sample = rows.slice(0, SAMPLE_ROWS).map(({ line }) => lines[line - 1] ?? '');
  if (rows === labelled && !mark && areBareWords(sample))
    return { entries: readWords(rows, notes), languages: {} };
  if (sample.length === 1 && !mark && /^[^"]+ \S/.test(sample[0] ?? ''))
    notes.push(phrase('deck-one-phrase'));

  const split = mark ? rows.map((row) => splitAtMark(row, mark)) : rows;
  const header = headerOf(split);
  return readColumns(withoutParted(split.slice(header ? 1 : 0), lines, notes), header, notes);
}

/** The entries in a text whose comments have been taken out. */
export function readText(lines: readonly string[], directives: Directives, notes: Phrase[]): Sides {
  if (directives.separator) return readDeclared(lines, directives, notes);
  const sample = lines
    .map((line) => line.trim())
    .filter(Boolean)
    .slice(0, SAMPLE_ROWS);
  const cards = cardsOnOneLine(sample);
  if (!cards) {
    const table = asTable(lines, sample);
    return table ? readTable(table, notes) : readLines(lines, markOf(sample)?.mark, notes);
  }
  notes.push(phrase('deck-split-at-semicolons'));
  const { entries, languages } = readText(cards, directives, notes);
  const line = lines.findIndex((text) => text.trim() !== '') + 1;
  return { entries: entries.map((entry) => ({ ...entry, line })), languages };
}
