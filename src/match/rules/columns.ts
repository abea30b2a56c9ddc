import type { Cell } from '../../files/cell.js';
import { phrase, type Phrase } from '../../language/phrase.js';
import { cigar } from './alignment.js';
import type { SearchOptions, Switch } from './options.js';
import { proteinName, spell } from './proteins.js';
import { type Found, isFound, isPlace, type SearchResult, type Search } from './search.js';
import { roundedChance } from './sentences.js';

const COLUMNS = 'marker,name,sequence,protein,errors,position,start,end,matched,note'.split(',');

/** The columns that options add, after those. */
const ADDED: readonly { option: Switch; column: string; cell: (search: Search, found: Found) => Cell }[] = [
  { option: 'dna', column: 'strand', cell: (_, { match }) => match.strand ?? null },
  { option: 'gaps', column: 'cigar', cell: (search, found) => cigar(search.align(found)) },
  { option: 'chance', column: 'expected', cell: (search, found) => roundedChance(search.expected(found)) },
];

/** The columns of the results, in CSV and as the keys of JSON. */
export const matchColumns = (options: SearchOptions): string[] => [
  ...COLUMNS,
  ...ADDED.filter(({ option }) => options[option]).map(({ column }) => column),
];

function noteOn(search: Search, result: SearchResult): Phrase | null {
  const { options } = search;
  const { match, closest } = result;
  if (match === 'errors') return phrase('match-note-no-match', { errors: options.maxErrors ?? 0 });
  if (match === 'long') return phrase('match-note-too-long');
  if (match === 'anchored') return phrase('match-note-anchored');
  if (!isPlace(result)) return phrase('match-note-empty');
  if (closest) return phrase('match-note-closest');
  // A marker has a best match however little it belongs. With `maxErrors`, the person has said what is near enough.
  return options.maxErrors === undefined && search.isByChance(result) ? phrase('match-note-chance') : null;
}

/** A result as a row under `matchColumns`. */
export function matchCells(search: Search, result: SearchResult): Cell[] {
  const { name, sequence } = search.marker(result.number);
  const match = isFound(result) ? result.match : undefined;
  const place = isPlace(result) ? result.match : undefined;
  const protein = match?.protein ?? result.only;
  const cells: Cell[] = [
    result.number,
    name || null,
    sequence || null,
    protein === undefined ? null : proteinName(search.proteins, protein) || null,
    match ? match.errors : null,
    match ? match.position : null,
    place ? place.position + 1 : null,
    place ? place.position + place.length : null,
    place ? spell(search.residues(place)) : null,
    noteOn(search, result),
  ];
  for (const { option, cell } of ADDED) {
    if (search.options[option]) cells.push(isPlace(result) ? cell(search, result) : null);
  }
  return cells;
}
