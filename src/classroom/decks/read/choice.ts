// Which columns make the cards: those that a person named, and otherwise a default that they can correct.
import { Mistake } from '../../../language/mistake.js';
import { clip } from '../../../language/prose.js';
import { MOST_LETTERS } from '../../../language/spelling.js';
import { keyOf } from '../rules/deck.js';
import {
  bodyOf,
  type Choice,
  type DeckTable,
  EVERY,
  filledColumns,
  headingsOf,
  NONE,
  withoutReadings,
} from '../rules/table.js';
import { CLUE, TERM } from './headings.js';
import { isNumbering } from './labels.js';
import { SAMPLE_ROWS, share } from './rows.js';

/** A heading or a number for each side, as a person typed it. 0 for the clues means none. */
export interface Wanted {
  readonly terms?: string | undefined;
  readonly clues?: string | undefined;
}

/** A table, with what its file shows of how to take it. */
export interface FoundTable extends DeckTable {
  readonly header: boolean;
  /** Whether it is a typed list of terms, several to a line. */
  readonly list?: boolean;
}

/** The default looks no further right than this. */
const MOST_COLUMNS = 100;

const lettersOf = (cell: string): string => cell.replace(/\P{L}/gu, '');
const isPlayable = (cell: string): boolean => !cell.includes('_') && lettersOf(cell).length <= MOST_LETTERS;
/** A key such as "unit_01" is no clue, even for want of any other. */
const isKey = (cell: string): boolean => /^\p{L}{2,}_\d\d+$/u.test(cell);

/** The column with a number or a heading. A heading may be cut short, as a form's id cuts it. */
function columnCalled(table: DeckTable, text: string): { at: number; byHeading: boolean } {
  const [key, headings] = [keyOf(text), headingsOf(table, true)];
  const keys = headings.map(keyOf);
  const byHeading = !/^\d+$/.test(key);
  const named = keys.includes(key) ? keys.indexOf(key) : keys.findIndex((it) => it.startsWith(key));
  const at = byHeading ? named : Number(key) - 1;
  const filled = filledColumns(table.rows);
  if (filled.includes(at)) return { at, byHeading };
  const columns = filled
    .slice(0, 12)
    .map((it) => `${it + 1}${headings[it] ? ` “${clip(headings[it], 20)}”` : ''}`);
  throw new Mistake('deck-no-such-column', { text: clip(text, 40), columns });
}

/** The columns that have nearly as many different words as the best. Numbers, ids and tags have few. */
function varied(columns: ReadonlyMap<number, readonly string[]>, least: number): number[] {
  const counts = [...columns].map(([at, cells]) => ({
    at,
    count: new Set(cells.map(lettersOf).filter(Boolean)).size,
  }));
  const best = Math.max(1, ...counts.map(({ count }) => count));
  return counts.filter(({ count }) => count >= least * best).map(({ at }) => at);
}

/** The terms are in the first column that can be played, and the clues in the first that does not give them away. */
export function choose(table: FoundTable, { terms, clues }: Wanted): Choice {
  const ofTerms = terms ? columnCalled(table, terms) : undefined;
  const ofClues =
    clues === '0' ? { at: NONE, byHeading: false } : clues ? columnCalled(table, clues) : undefined;
  if (ofTerms && ofTerms.at === ofClues?.at) throw new Mistake('deck-same-column');
  const header = table.header || (!table.headings && Boolean(ofTerms?.byHeading || ofClues?.byHeading));
  if (table.list && !ofTerms && (ofClues?.at ?? NONE) === NONE) return { term: EVERY, clue: NONE, header };

  const body = bodyOf(table, header);
  const step = Math.ceil(body.length / SAMPLE_ROWS);
  const sample = body.filter((_, at) => at % step === 0);
  const cellsOf = (at: number, rows = sample): string[] =>
    rows.map(({ cells }) => withoutReadings(cells[at] ?? ''));
  const free = filledColumns(body)
    .slice(0, MOST_COLUMNS)
    .filter((at) => at !== ofClues?.at && !isNumbering(cellsOf(at, body.slice(0, SAMPLE_ROWS))));
  const headings = headingsOf(table, header);
  const headed = (pattern: RegExp, among: readonly number[]): number | undefined =>
    among.find((at) => pattern.test(headings[at] ?? ''));

  const playable = varied(new Map(free.map((at) => [at, cellsOf(at).filter(isPlayable)])), 0.5);
  const unheaded = playable.find((at) => !CLUE.test(headings[at] ?? ''));
  const term = ofTerms?.at ?? headed(TERM, playable) ?? unheaded ?? playable[0] ?? free[0] ?? 0;

  const others = free.filter((at) => at !== term && share(cellsOf(at), isKey) < 1);
  const worded = varied(new Map(others.map((at) => [at, cellsOf(at)])), 0.75);
  const answers = cellsOf(term).map((cell) => cell.toLowerCase());
  const keepsSecret = (at: number): boolean =>
    share(cellsOf(at), (cell, row) => cell.toLowerCase().includes(answers[row] || '\n')) < 0.5;
  // Numbers are clues only for want of words, as in "7, siete".
  const clue =
    headed(CLUE, others) ?? headed(TERM, others) ?? worded.find(keepsSecret) ?? worded[0] ?? others[0];
  return { term, clue: ofClues?.at ?? clue ?? NONE, header };
}
