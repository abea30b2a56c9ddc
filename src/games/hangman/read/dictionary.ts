import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { asset } from '../../../assets.js';
import type { Definition } from '../rules/word-list.js';

const NEWLINE = 10;

/** Opens the dictionary that the build made. Its sorted lines stay bytes, off the heap, and are bisected. */
export function openDictionary(): (word: string) => Definition | undefined {
  const lines = gunzipSync(readFileSync(asset('definitions.tsv.gz')));
  return (word) => {
    for (let low = 1, high = lines.length; low < high;) {
      const start = lines.lastIndexOf(NEWLINE, ((low + high) >> 1) - 1) + 1;
      const end = lines.indexOf(NEWLINE, start);
      const [entry = '', headword = '', part = '', gloss = ''] = lines
        .toString('utf8', start, end)
        .split('\t');
      if (entry === word) return { headword, part, gloss };
      if (entry < word) low = end + 1;
      else high = start;
    }
    return undefined;
  };
}
