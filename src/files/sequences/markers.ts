import { longest, type Marker, MAX_MARKER_LETTERS } from '../../core/match/marker.js';
import { hasBracket, parsePattern, type Pattern } from '../../core/match/pattern.js';
import { spell } from '../../core/match/proteins.js';
import type { Phrase } from '../../core/language/phrase.js';
import { Mistake } from '../../core/mistake.js';
import { clip } from '../../core/prose.js';
import { checkedName, type Entry } from './entries.js';
import { encode } from './letters.js';
import { wordNote } from './notes.js';
import { GAPS_NOTE } from './proteins.js';

/** A pattern within the limit on letters is shorter than this, even with every place a long list. */
const MAX_PATTERN_TEXT = 40 * MAX_MARKER_LETTERS;

/** A file with the same slip on every line needs only a few notes. */
const MOST_NOTES = 3;

function checkLength({ source, line }: Entry, letters: number): void {
  if (letters <= MAX_MARKER_LETTERS) return;
  const limit = MAX_MARKER_LETTERS;
  if (letters >= 1e9) throw new Mistake('sequences-marker-far-too-long', { source, line, limit });
  throw new Mistake('sequences-marker-too-long', { source, line, letters, limit });
}

/** A line's marker without its name, as in `Spiff: TECQRKMN`. */
function withoutName(entry: Entry): Entry {
  const colon = entry.kind === 'line' ? entry.body.lastIndexOf(':') : -1;
  if (colon < 0) return entry;
  const name = checkedName(entry, entry.body.slice(0, colon)).replace(/\p{Cc}/gu, ' ');
  return { ...entry, name: name.trim(), body: entry.body.slice(colon + 1).trim() };
}

function patternIn(entry: Entry): { sequence: string; pattern: Pattern } | undefined {
  if (entry.body.length > MAX_PATTERN_TEXT) return undefined;
  // Word processors turn hyphens into dashes, and PROSITE's own pages wrap a long pattern.
  const sequence = entry.body
    .split('\n')
    .filter((line) => !line.trimStart().startsWith('#'))
    .map((line) => line.trim())
    .join('')
    .replace(/ ?[-\u2010-\u2014\u2212] ?/g, '-');
  const pattern = parsePattern(sequence);
  if (pattern) return { sequence, pattern };
  if (!hasBracket(sequence)) return undefined;
  const text = clip(sequence.replace(/\p{C}/gu, ' '), 40);
  throw new Mistake('sequences-bad-pattern', { source: entry.source, line: entry.line, text });
}

/** Reads an entry as a marker: a pattern if it parses as one, and otherwise letters. */
export function readMarker(written: Entry, notes: Set<Phrase>): Marker {
  const entry = withoutName(written);
  const { name, body } = entry;
  if (body.length <= MAX_PATTERN_TEXT && !/[^A-Za-z\n]/.test(body)) {
    const sequence = body.replaceAll('\n', '').toUpperCase();
    checkLength(entry, sequence.length);
    const doubt = notes.size < MOST_NOTES ? wordNote(entry) : undefined;
    if (doubt) notes.add(doubt);
    return { name, sequence };
  }
  const found = patternIn(entry);
  if (found) {
    const marker = { name, ...found };
    checkLength(entry, longest(marker));
    return marker;
  }
  const codes = new Uint8Array(body.length);
  const { end, gapped } = encode(entry, codes, 0);
  checkLength(entry, end);
  if (gapped) notes.add(GAPS_NOTE);
  return { name, sequence: spell(codes, 0, end) };
}

/** Markers typed on one line, put on a line each. A comma or semicolon parts them, except inside `x(2,4)`. */
export const oneToALine = (typed: string): string =>
  typed.trim().includes('\n')
    ? typed
    : typed
        .split(/[,;](?! ?\d+\))/)
        .filter((marker) => marker.trim())
        .join('\n');
