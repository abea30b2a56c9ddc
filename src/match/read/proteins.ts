import { Mistake } from '../../language/mistake.js';
import type { Proteins } from '../rules/proteins.js';
import type { WrittenSequence, Source } from './entry.js';
import { formatOf } from './formats/format.js';
import { encode } from './letters.js';
import { checkProteins } from './limits.js';
import { breaksIn } from './lines.js';
import { Notes } from './notes.js';
import { unwrapped } from './wrapping.js';

/** A name or description keeps all the text that it was cut from in memory, until it is joined to others. */
const MOST_UNJOINED = 1024;

function doubled(offsets: Int32Array): Int32Array {
  const larger = new Int32Array(2 * offsets.length);
  larger.set(offsets);
  return larger;
}

/** Gathers proteins from a file, which may come in parts so that its text is never whole in memory. */
export class ProteinReader {
  readonly notes = new Notes();
  readonly #most: number;
  #count = 0;
  #headerStarts: Int32Array = Int32Array.of(0);
  #starts: Int32Array = Int32Array.of(1);
  #headers = '';
  #unjoined: string[] = [];
  #residues = Buffer.alloc(2);
  #end = 1;

  constructor(most: number) {
    this.#most = most;
  }

  /** Those read so far. */
  get proteins(): Proteins {
    this.#joinHeaders();
    return {
      headers: this.#headers,
      headerStarts: this.#headerStarts.subarray(0, this.#count + 1),
      starts: this.#starts.subarray(0, this.#count + 1),
      residues: new Uint8Array(this.#residues.buffer, 0, this.#end),
    };
  }

  /** Reads a part of a file in which everything is protein. It must not end inside an entry. Gives the next line's number. */
  read(part: Source): number {
    const { holds, entries } = formatOf(part);
    if (holds === 'patterns') throw new Mistake('sequences-patterns-as-proteins', { source: part.name });
    this.#makeRoom(this.#end + part.text.length);
    const lines: WrittenSequence[] = [];
    const addLines = (): void => {
      for (const protein of unwrapped(lines.splice(0), this.notes)) this.add(protein);
    };
    for (const entry of entries(part, this.notes)) {
      if (entry.kind !== 'line') {
        if (lines.length > 0) addLines();
        this.add([entry]);
      } else if (entry.body) checkProteins(lines.push(entry), this.#most);
    }
    addLines();
    return (part.line ?? 1) + breaksIn(part.text);
  }

  /** Adds one protein, from its entry or its lines. */
  add(entries: readonly WrittenSequence[]): void {
    for (const entry of entries) {
      this.#makeRoom(this.#end + entry.body.length + 1);
      this.#end = encode(entry, this.#residues, this.#end, this.notes);
    }
    const [name, description] = [entries[0]?.name ?? '', entries[0]?.description ?? ''];
    const count = ++this.#count;
    checkProteins(count, this.#most);
    if (count === this.#starts.length) {
      this.#starts = doubled(this.#starts);
      this.#headerStarts = doubled(this.#headerStarts);
    }
    this.#starts[count] = ++this.#end;
    this.#headerStarts[count] = (this.#headerStarts[count - 1] ?? 0) + name.length + description.length + 2;
    if (this.#unjoined.push(name, description) >= MOST_UNJOINED) this.#joinHeaders();
  }

  #joinHeaders(): void {
    if (this.#unjoined.length > 0) this.#headers += `${this.#unjoined.join('\n')}\n`;
    this.#unjoined = [];
  }

  /** Room that is never written to takes no memory, so growing by much costs little and saves copies. */
  #makeRoom(length: number): void {
    if (length <= this.#residues.length) return;
    const larger = Buffer.alloc(Math.max(length, 4 * this.#residues.length));
    larger.set(this.#residues.subarray(0, this.#end));
    this.#residues = larger;
  }
}
