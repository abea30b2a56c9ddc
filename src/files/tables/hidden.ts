// A hidden row or column is read like any other, since formulas and filters hide what still counts. A note names it.
import { phrase, type Phrase } from '../../language/phrase.js';
import type { TableRow } from './table.js';
import { INDEX_PART, type Parts } from './workbook-parts.js';

/** The numbers of a sheet's hidden rows, and the first and last of each range of hidden columns, all from 1. */
export interface Hidden {
  readonly rows: ReadonlySet<number>;
  readonly columns: readonly (readonly [number, number])[];
}

const NAMED = 5;

const tagsIn = (xml: string, name: string): string[] =>
  xml.match(new RegExp(String.raw`<(?:\w+:)?${name}\s[^<>]*>`, 'g')) ?? [];
const attribute = (tag: string, name: string): string =>
  new RegExp(String.raw`[\s:]${name}\s*=\s*["']([^"']*)`).exec(tag)?.[1] ?? '';
const isHidden = (tag: string): boolean => /\shidden\s*=\s*["'](?:1|true)/.test(tag);

/** What each sheet hides, in the order of the workbook's index. */
export function hiddenIn(parts: Parts): Hidden[] {
  const links = tagsIn(parts.get('xl/_rels/workbook.xml.rels') ?? '', 'Relationship');
  const targets = new Map(links.map((link) => [attribute(link, 'Id'), attribute(link, 'Target')]));
  return tagsIn(parts.get(INDEX_PART) ?? '', 'sheet').map((sheet) => {
    const whole = parts.get(targets.get(attribute(sheet, 'id'))?.replace(/^(?:\/xl\/)?/, 'xl/') ?? '') ?? '';
    const xml = isHidden(whole) ? whole : '';
    const hidden = (name: string): string[] => tagsIn(xml, name).filter(isHidden);
    return {
      rows: new Set(hidden('row').map((row) => Number(attribute(row, 'r')))),
      columns: hidden('col').map((range) => [
        Number(attribute(range, 'min')),
        Number(attribute(range, 'max')),
      ]),
    };
  });
}

const lettersOf = (column: number): string =>
  column > 0 ? lettersOf(Math.floor((column - 1) / 26)) + String.fromCharCode(65 + ((column - 1) % 26)) : '';

function note(code: 'workbook-hidden-rows' | 'workbook-hidden-columns', all: readonly string[]): Phrase[] {
  const count = all.length;
  const more = count > NAMED ? [phrase('file-more', { count: count - NAMED })] : [];
  return count > 0 ? [phrase(code, { count, names: [...all.slice(0, NAMED), ...more] })] : [];
}

/** The notes on those hidden rows and columns that have something in them. */
export function hiddenNotes(rows: readonly TableRow[], hidden: Hidden): Phrase[] {
  const filled = new Set<number>();
  if (hidden.columns.length > 0)
    for (const { cells } of rows) cells.forEach((cell, at) => cell && filled.add(at + 1));
  const columns = [...filled]
    .filter((column) => hidden.columns.some(([first, last]) => first <= column && column <= last))
    .sort((one, other) => one - other);
  const lines = rows.flatMap(({ line }) => (hidden.rows.has(line) ? [String(line)] : []));
  return [...note('workbook-hidden-rows', lines), ...note('workbook-hidden-columns', columns.map(lettersOf))];
}
