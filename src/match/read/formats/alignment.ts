// Clustal and Stockholm: blocks of rows, each a name and the next stretch of its sequence.
import { checkedName, type WrittenSequence, type SourceLine, locationOf, type Source } from '../entry.js';
import { strayCharacter } from '../letters.js';
import { linesOf } from '../lines.js';
import type { Notes } from '../notes.js';

/** The first line of each. Other aligners write Clustal's format under their own names. */
export const CLUSTAL = /^\s*(CLUSTAL[ WO].*|(MUSCLE|PROBCONS|MSAPROBS|Kalign|T-COFFEE) .*alignment.*)/i;
export const STOCKHOLM = /^\s*# ?STOCKHOLM \d/;

const CONSERVATION = /^[\s*:.]*$/;
const ROW = /^\s*(\S+)(.*)/;
const DESCRIPTION = /^#=GS +(\S+) +DE +(.*)/;

interface Row extends SourceLine {
  readonly name: string;
  body: string;
}

/** Gathers the rows of one alignment from its blocks. */
class Rows {
  readonly descriptions = new Map<string, string>();
  readonly #rows = new Map<string, Row>();
  /** How often each name has stood in this block. Clustal cuts names short, so two rows can share one. */
  readonly #seen = new Map<string, number>();

  add(text: string, where: SourceLine): void {
    const [, name = '', rest = ''] = ROW.exec(text) ?? [];
    const letters = rest.trimEnd().replace(/\s\d+$/, '');
    const stray = letters.search(/[^a-z*.~\s-]/i);
    if (stray >= 0) throw strayCharacter({ ...where, body: letters }, stray);
    const nth = (this.#seen.get(name) ?? 0) + 1;
    this.#seen.set(name, nth);
    const key = `${nth} ${name}`;
    const row = this.#rows.get(key) ?? { ...where, name: checkedName(where, name), body: '' };
    row.body += letters.replace(/\s/g, '');
    this.#rows.set(key, row);
  }

  endBlock(): void {
    this.#seen.clear();
  }

  *entries(format: string, notes: Notes): Generator<WrittenSequence> {
    const rows = [...this.#rows.values()];
    const width = rows.reduce((most, { body }) => Math.max(most, body.length), 0);
    for (const row of rows) {
      notes.count('sequences-read-as', { source: row.source, format });
      if (row.body.length < width) notes.count('sequences-row-short', locationOf(row));
      yield { ...row, kind: 'annotated', description: this.descriptions.get(row.name) ?? '' };
    }
  }
}

/** The sequences of an alignment, or of several one after another. */
export function* alignedEntries(file: Source, notes: Notes): Generator<WrittenSequence> {
  const format = STOCKHOLM.test(file.text) ? 'Stockholm' : 'Clustal';
  let rows = new Rows();
  for (const { text, line } of linesOf(file)) {
    if (CONSERVATION.test(text)) {
      rows.endBlock();
    } else if (text.startsWith('//') || (format === 'Clustal' && CLUSTAL.test(text))) {
      yield* rows.entries(format, notes);
      rows = new Rows();
    } else if (text.trimStart().startsWith('#')) {
      const [, name, description = ''] = DESCRIPTION.exec(text) ?? [];
      if (name) rows.descriptions.set(name, description.trim());
    } else {
      rows.add(text, { source: file.name, line });
    }
  }
  yield* rows.entries(format, notes);
}
