import { phrase, type Phrase, type Value } from '../../language/phrase.js';
import { clip } from '../../language/prose.js';
import type { SearchOptions } from './options.js';
import { headerOf, proteinCount, type Proteins, residueCount } from './proteins.js';
import type { Search } from './search.js';
import { errorCount, Sentences, withMore } from './sentences.js';

/** A summary cuts people's names for markers and proteins to this. */
export const NAME_LENGTH = 60;
const DESCRIPTION_LENGTH = 90;
const MARKERS_NAMED = 5;

/** What was searched, which heads any summary. */
export interface Overview {
  readonly options: SearchOptions;
  readonly proteins: number;
  readonly residues: number;
  readonly markers: number;
  /** The name and description of the protein, if there is only one. Either may be empty. */
  readonly protein: string;
  readonly description: string;
}

/** What a protein's header says of it, without the fields that UniProt adds: `OS=Escherichia coli OX=83333`. */
export const descriptionOf = (proteins: Proteins, protein: number): string =>
  clip(headerOf(proteins, protein).description.replace(/(^| )OS=.*/, ''), DESCRIPTION_LENGTH);

/** The overview of a search. */
export function overviewOf(search: Search): Overview {
  const { proteins, markers, options } = search;
  const alone = proteinCount(proteins) === 1;
  return {
    options,
    proteins: proteinCount(proteins),
    residues: residueCount(proteins),
    markers: markers.length,
    protein: alone ? new Sentences(search, NAME_LENGTH).name(0) : '',
    description: alone ? descriptionOf(proteins, 0) : '',
  };
}

/** How many markers pass a test of their index, and the titles of the first few. */
export function markersNamed(
  search: Search,
  passes: (index: number) => boolean,
): { count: number; markers: Value[] } {
  const indexes = [...search.markers.keys()].filter(passes);
  const sentences = new Sentences(search, NAME_LENGTH / 2);
  const titles = indexes.slice(0, MARKERS_NAMED).map((index) => sentences.title(index + 1));
  return { count: indexes.length, markers: withMore(titles, indexes.length) };
}

/** Names the markers that have no place, if there are any, given how many places each has. */
export function withoutPlace(search: Search, places: Uint32Array): Phrase | undefined {
  const named = markersNamed(search, (index) => places[index] === 0);
  const errors = errorCount(search.options.maxErrors ?? 0);
  return named.count > 0 ? phrase('match-without-place', { ...named, errors }) : undefined;
}
