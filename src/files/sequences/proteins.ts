import type { Proteins } from '../../core/match/proteins.js';
import { type Mistake, verbatim } from '../../core/mistake.js';
import { count, grouped } from '../../core/prose.js';
import type { Entry } from './entries.js';
import { encode } from './letters.js';

/** Said once, whether the gaps were in proteins or in markers. */
export const GAPS_NOTE = 'Alignment gaps (- and .) were dropped, and positions do not count them.';

const tooMany = (most: number): Mistake =>
  verbatim(`There are more proteins than the limit of ${grouped(most)}. Send fewer at a time.`);

/** Refuses FASTA with too many records in a small part of the time that reading them takes. */
export function checkHeaders(text: string, most: number): void {
  if (text.length <= 2 * most) return;
  let headers = 0;
  for (let at = text.indexOf('\n>'); at >= 0; at = text.indexOf('\n>', at + 2)) {
    if (++headers > most) throw tooMany(most);
  }
}

/** Reads entries as proteins, joining lines that have no header. They hold at most `size` characters in all. */
export function readProteins(
  entries: Iterable<Entry>,
  size: number,
  notes: Set<string>,
  most = Infinity,
): Proteins {
  const residues = new Uint8Array(size + 2);
  const names: string[] = [];
  const starts = [1];
  let lines: Entry | undefined;
  let joined = 0;
  let end = 1;

  function finish(name: string): void {
    if (names.length === most) throw tooMany(most);
    names.push(name);
    starts.push(++end);
  }

  for (const entry of entries) {
    if (lines && entry.kind !== 'line') finish('');
    lines = entry.kind === 'line' ? entry : undefined;
    if (lines?.body) joined++;
    const encoded = encode(entry, residues, end);
    if (encoded.gapped) notes.add(GAPS_NOTE);
    end = encoded.end;
    if (!lines) finish(entry.name);
  }
  if (lines) finish('');
  if (joined > 1) notes.add(`${count(joined, 'line')} with no header were joined into one protein.`);
  return { names, starts, residues: residues.subarray(0, end) };
}
