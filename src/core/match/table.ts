import type { Cell } from '../cell.js';
import { proteinName, spell, startOf } from './proteins.js';
import type { Result, Search } from './search.js';
import { missText } from './sentences.js';

/** The columns of the results, in CSV and as the keys of JSON. */
export const MATCH_COLUMNS = 'marker,name,sequence,protein,errors,position,start,end,matched,note'.split(',');

/** A result as a row under `MATCH_COLUMNS`. */
export function matchCells(search: Search, { marker, number, only, match, closest }: Result): Cell[] {
  const { proteins } = search;
  const name = marker.name || null;
  const sequence = marker.sequence || null;
  if (typeof match === 'string') {
    const protein = only === undefined ? null : proteinName(proteins, only) || null;
    return [number, name, sequence, protein, null, null, null, null, null, `It ${missText(search, match)}.`];
  }
  const { errors, position, length } = match;
  const protein = proteinName(proteins, match.protein) || null;
  if (length === 0) return [number, name, sequence, protein, 0, 0, null, null, null, 'It is empty.'];
  const place = startOf(proteins, match.protein) + position;
  const matched = spell(proteins.residues, place, place + length);
  const note = closest ? 'It is the closest marker.' : null;
  return [number, name, sequence, protein, errors, position, position + 1, position + length, matched, note];
}
