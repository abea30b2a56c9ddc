import { checkedName, type WrittenSequence, type Source } from '../entry.js';
import { breaksIn, lineEnd } from '../lines.js';
import type { Notes } from '../notes.js';
import { readBlocks, startsBlocks } from './blocks.js';
import { isPir, pirEntry } from './pir.js';

// eslint-disable-next-line no-control-regex -- NCBI joins headers with \x01
const NAME_AND_DESCRIPTION = /^\s*([^\s\x01]*)\s*([^\x01]*)/;

/** Where the next line that starts with `>` begins, or the text's end. Space may come before the `>`. */
export function nextHeader(text: string, from: number): number {
  for (let at = text.indexOf('>', from); at >= 0; at = text.indexOf('>', lineEnd(text, at))) {
    const start = text.lastIndexOf('\n', at) + 1;
    if (start === at || !text.slice(start, at).trim()) return start;
  }
  return text.length;
}

function withoutNumbers(
  text: string,
  { source, line }: Pick<WrittenSequence, 'source' | 'line'>,
  notes: Notes,
): string {
  if (!startsBlocks(text)) return text;
  const { body, end } = readBlocks({ text, name: source, line }, notes);
  return body + '\n'.repeat(breaksIn(text, end)) + text.slice(end);
}

/** The records of a source that starts with a header: FASTA's, or PIR's where the header is like `>P1;name`. */
export function* records({ text, name: source, line = 1 }: Source, notes: Notes): Generator<WrittenSequence> {
  for (let at = 0; at < text.length;) {
    const headerEnd = lineEnd(text, at);
    const end = nextHeader(text, headerEnd);
    const header = text.slice(text.indexOf('>', at) + 1, headerEnd);
    const [, word = '', description = ''] = NAME_AND_DESCRIPTION.exec(header) ?? [];
    const where = { source, line };
    const name = checkedName(where, word);
    const written = text.slice(headerEnd, end);
    const entry = {
      kind: 'record',
      name,
      description: description.trimEnd(),
      source,
      line,
      body: withoutNumbers(written, where, notes),
    } as const;
    yield isPir(name) ? pirEntry(entry, notes) : entry;
    line += breaksIn(written);
    at = end;
  }
}
