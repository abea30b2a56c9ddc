import type { Proteins } from '../../core/match/proteins.js';
import { phrase, type Phrase } from '../../core/language/phrase.js';
import { Mistake } from '../../core/mistake.js';
import type { Entry } from './entries.js';
import { encode } from './letters.js';

/** Said once, whether the gaps were in proteins or in markers. */
export const GAPS_NOTE = phrase('sequences-gaps-dropped');

const tooMany = (most: number): Mistake => new Mistake('sequences-too-many-proteins', { limit: most });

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
  notes: Set<Phrase>,
  most = Infinity,
): Proteins {
  const residues = new Uint8Array(size + 2);
  const names: string[] = [];
  const descriptions: string[] = [];
  const starts = [1];
  let lines: Entry | undefined;
  let joined = 0;
  let end = 1;

  function finish(name: string, description = ''): void {
    if (names.length === most) throw tooMany(most);
    names.push(name);
    descriptions.push(description);
    starts.push(++end);
  }

  for (const entry of entries) {
    if (lines && entry.kind !== 'line') finish('');
    lines = entry.kind === 'line' ? entry : undefined;
    if (lines?.body) joined++;
    const encoded = encode(entry, residues, end);
    if (encoded.gapped) notes.add(GAPS_NOTE);
    end = encoded.end;
    if (!lines) finish(entry.name, entry.description);
  }
  if (lines) finish('');
  if (joined > 1) notes.add(phrase('sequences-lines-joined', { lines: joined }));
  return { names, descriptions, starts, residues: residues.subarray(0, end) };
}
