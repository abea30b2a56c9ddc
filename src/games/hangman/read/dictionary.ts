import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { asset } from '../../../assets.js';
import type { Definition } from '../rules/word-list.js';

/** Room for the end of one line and the whole of the next. */
const WINDOW_BYTES = 1024;

/** The fields of the first line that starts after a byte. Past the last line there are none. */
function lineAfter(file: number, position: number): string[] {
  const window = Buffer.allocUnsafe(WINDOW_BYTES);
  const read = readSync(file, window, { position });
  const [, line] = window.toString('utf8', 0, read).split('\n');
  return line ? line.split('\t') : [];
}

/** Looks a word up in the dictionary that the build made. Its 11 MB of sorted lines stay on the disk, and are bisected. */
export function define(word: string): Definition | undefined {
  const file = openSync(asset('definitions.tsv'), 'r');
  try {
    for (let low = 0, high = fstatSync(file).size; low < high;) {
      const middle = (low + high) >> 1;
      const [entry, headword = '', part = '', gloss = ''] = lineAfter(file, middle);
      if (entry === word) return { headword, part, gloss };
      if (entry !== undefined && entry < word) low = middle + 1;
      else high = middle;
    }
    return undefined;
  } finally {
    closeSync(file);
  }
}
