// What a deck's cards were made from. It is stored with them, so that they can be made again the other way round.
import { clip } from '../../../language/prose.js';
import { MOST_CHARACTERS } from '../../../language/spelling.js';
import { type CardLine, LONGEST_CLUE } from './cards.js';

/** A deck's entries, and the language that a heading or a person gave to each side of them. */
export interface Sides {
  readonly entries: readonly CardLine[];
  readonly languages: { readonly term?: string | undefined; readonly clue?: string | undefined };
}

/** The JSON that is stored. Its entries have no keys, which would be half of its size. */
interface StoredSource extends Pick<Sides, 'languages'> {
  readonly entries: readonly [line: number, term: string, clue: string][];
}

const mightBeTerm = (text: string): boolean => text.length <= MOST_CHARACTERS && /\p{L}/u.test(text);

/** One character more than a card holds, so that a side which is too long still is. */
const cut = (text: string): string => clip(text, LONGEST_CLUE + 1);

/** A source with only what could become a card, once each, so it is never much larger than the cards of either side. */
export function makeSource({ entries, languages }: Sides): string {
  const kept = new Map<string, StoredSource['entries'][number]>();
  for (const { line, term, clue } of entries) {
    const key = `${cut(term)}\n${cut(clue)}`;
    if (!kept.has(key) && (mightBeTerm(term) || mightBeTerm(clue)))
      kept.set(key, [line, cut(term), cut(clue)]);
  }
  return JSON.stringify({ languages, entries: [...kept.values()] } satisfies StoredSource);
}

/** Reads a stored source. */
export function parseSource(json: string): Sides {
  const { languages, entries } = JSON.parse(json) as StoredSource;
  return { languages, entries: entries.map(([line, term, clue]) => ({ line, term, clue })) };
}
