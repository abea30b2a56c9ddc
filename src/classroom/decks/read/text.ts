// Finds the rows and columns in text.
import { parseTable } from '../../../files/tables/delimited.js';
import { declaredSeparator } from '../../../files/tables/split.js';
import { type Phrase, phrase } from '../../../language/phrase.js';
import { clip } from '../../../language/prose.js';
import { tidy } from '../../../language/spelling.js';
import { naming } from '../rules/cards.js';
import { cellByCell, quoted, type Row } from '../rules/table.js';
import type { FoundTable } from './choice.js';
import { declared } from './declared.js';
import type { Directives } from './directives.js';
import { unguarded } from './exported.js';
import { startsWithHeader } from './headings.js';
import { withoutLabels } from './labels.js';
import { areBareWords, areListed, PARTING, withoutParted } from './lists.js';
import { markdownRows } from './markdown.js';
import { markOf, splitAtMark, TIGHT_COMMA } from './marks.js';
import { OTHER_QUOTES, parseLiterally, SAMPLE_ROWS, share, wordCount } from './rows.js';

type Found = Omit<FoundTable, 'notes'>;

/** No text has this, so it leaves each line in one cell. */
const NO_SEPARATOR = '\0';
/** A list may end each of its lines with a comma. */
const LAST_COMMA = /[,;] ?$/;
/** A line with no clue and more words than this may as well be the rest of the clue above. */
const MOST_WORDS_ALONE = 3;

/** Leaves out a first line that ends in a colon, or that stands alone above a header. */
export function withoutTitle(rows: readonly Row[], notes: Phrase[]): readonly Row[] {
  const [first, ...rest] = rows;
  if (first?.cells.length !== 1 || rest.length === 0) return rows;
  const aboveHeader = rest[0]?.cells.length !== 1 && startsWithHeader(rest);
  if (!aboveHeader && !first.cells[0]?.endsWith(':')) return rows;
  notes.push(phrase('deck-title', { text: clip(quoted(first).term, 40) }));
  return rest;
}

/** Rows that may start with a header, without the labels of the others. */
export function headed(rows: readonly Row[], notes: Phrase[], header = startsWithHeader(rows)): Found {
  const top = header ? 1 : 0;
  return { header, rows: [...rows.slice(0, top), ...withoutLabels(rows.slice(top), notes)] };
}

/** Where most rows have a clue, leaves out the lines that read two ways. */
function withoutStrays(rows: readonly Row[], notes: Phrase[]): readonly Row[] {
  const isStray = ({ cells }: Row): boolean =>
    cells.length === 1 && wordCount(cells[0]) > MOST_WORDS_ALONE && !cells[0]?.includes('{{c');
  if (share(rows, ({ cells }) => cells.length === 1) > 0.5 || !rows.some(isStray)) return rows;
  notes.push(phrase('deck-term-or-clue', naming(rows.filter(isStray).map(quoted))));
  return rows.filter((row) => !isStray(row));
}

/** Quizlet can put semicolons between its cards, and quotes neither those nor the line breaks in a clue. */
function betweenSemicolons(text: string, oneLine: boolean): Row[] | undefined {
  const pieces = text.split(';');
  const filled = pieces
    .slice(0, SAMPLE_ROWS)
    .map((piece) => piece.trim())
    .filter(Boolean);
  const marks = text.includes('\t') ? [/\t/] : [oneLine ? /,/ : TIGHT_COMMA, / - /];
  const isCard = (piece: string, mark: RegExp): boolean => {
    const [first = '', ...others] = piece.split('\n');
    return mark.test(first) && first.split('\t').length <= 2 && !others.some((line) => mark.test(line));
  };
  const mark = marks.find(
    (it) => isCard(filled[0] ?? '', it) && share(filled, (piece) => isCard(piece, it)) > 0.5,
  );
  if (!mark || filled.length < 2) return undefined;
  const rows: { line: number; cells: string[] }[] = [];
  let line = 1;
  for (const piece of pieces) {
    const breaks = (part: string): number => part.split('\n').length - 1;
    const start = line + breaks(piece) - breaks(piece.trimStart());
    const last = rows.at(-1);
    if (mark.test(piece.trim()))
      rows.push({ line: start, cells: [...splitAtMark({ line, cells: [piece.trim()] }, mark).cells] });
    else if (last && piece.trim()) last.cells[1] += `;${piece}`;
    line += breaks(piece);
  }
  return rows;
}

/** The text as a table, if tabs, bars, commas or semicolons part most of its lines, and no mark comes before them. */
function delimited(
  text: string,
  sample: readonly string[],
): { rows: readonly Row[]; separator?: string | undefined } | undefined {
  if (declaredSeparator(sample[0] ?? '')) return parseTable(text);
  if (share(sample, (line) => line.includes('\t')) >= 0.5) return parseTable(text, '\t');
  if (share(sample, (line) => /^[^,;]*(?:[,;] [^,;]*)*\|/.test(line.slice(0, 200))) > 0.5)
    return parseTable(text, '|');
  if ((markOf(sample)?.share ?? 0) >= 0.5 || !sample.some((line) => PARTING.test(line))) return undefined;
  const table = parseTable(text);
  if (!table.separator) return undefined;
  if (table.rows.length === 1 || table.rows.every(({ cells }) => cells.length <= 2)) return table;
  // Quizlet does not quote the commas in a clue, but only those have a space after them.
  const tight = parseLiterally(text, table.separator, /[,;](?= [^"])/g);
  return share(tight.rows, ({ cells }) => cells.length === 2) > 0.5 ? tight : table;
}

/** Text that has a term to a line, each perhaps with a clue after a mark, or that is bare words. */
function lineByLine(lines: readonly string[], mark: RegExp | undefined, notes: Phrase[]): Found {
  const text = lines.map((line) => line.replace(LAST_COMMA, '')).join('\n');
  const labelled = withoutTitle(parseTable(text, NO_SEPARATOR).rows, notes);
  const rows = withoutLabels(labelled, notes);
  const sample = rows.slice(0, SAMPLE_ROWS).map(({ line }) => lines[line - 1] ?? '');
  if (rows === labelled && !mark && areBareWords(sample)) {
    notes.push(phrase('deck-split-at-spaces'));
    const words = rows.map(({ line, cells }) => ({ line, cells: cells.join(' ').split(/\s+/) }));
    return { rows: cellByCell(words), header: false };
  }
  if (sample.length === 1 && !mark && /^[^"]+ \S/.test(sample[0] ?? ''))
    notes.push(phrase('deck-one-phrase'));
  const split = withoutParted(mark ? rows.map((row) => splitAtMark(row, mark)) : rows, lines, notes);
  return { rows: withoutStrays(split, notes), header: startsWithHeader(split) };
}

/** The table in a text whose comments have been taken out. */
export function tableIn(lines: readonly string[], directives: Directives, notes: Phrase[]): Found {
  const text = lines.join('\n');
  if (directives.exported) {
    const { rows } = parseLiterally(text, directives.exported, OTHER_QUOTES);
    const exact = rows.map(({ line, cells }) => ({
      line,
      cells: cells.map((cell) => tidy(unguarded(cell))),
    }));
    return { rows: exact, header: true, exact: true };
  }
  if (directives.separator || directives.columns || directives.bookkeeping.length > 0)
    return declared(text, { ...directives, separator: directives.separator ?? parseTable(text).separator });
  const markdown = markdownRows(lines, notes);
  if (markdown) return headed(markdown, notes, markdown.length > 1);

  const sample = lines
    .map((line) => line.trim())
    .filter(Boolean)
    .slice(0, SAMPLE_ROWS);
  const cards = betweenSemicolons(text, sample.length === 1);
  if (cards) {
    notes.push(phrase('deck-split-at-semicolons'));
    return headed(cards, notes);
  }
  const table = delimited(text, sample);
  if (!table) return lineByLine(lines, markOf(sample)?.mark, notes);
  const { rows, header } = headed(withoutTitle(table.rows, notes), notes);
  const first = rows.slice(0, SAMPLE_ROWS);
  const list =
    !header &&
    areListed(
      first,
      table.separator,
      first.map(({ line }) => lines[line - 1] ?? ''),
    );
  return { rows: list ? rows : withoutStrays(rows, notes), header, list };
}
