import type { WrittenSequence, Source } from '../entry.js';
import { breaksIn, isComment, linesOf, restOf } from '../lines.js';
import type { Notes } from '../notes.js';
import { readBlocks, startsBlocks } from './blocks.js';
import { nextHeader, records } from './fasta.js';

/** Lines numbered 1 and 2 are a list, where numbered blocks would go on from 11 or 61. */
const NUMBERED_LIST = /^\s*1\s.*\n\s*2\s/;

/** Modeller's PIR files open with such lines. */
const PIR_COMMENT = /^[CR];/;

/**
 * The entries of a file of plain lines, FASTA or PIR. Everything from the first header on is records. An empty line is
 * an entry only if a plain line follows it, and not when it is spacing: under opening comments or numbered blocks.
 */
export function* plainEntries(file: Source, notes: Notes): Generator<WrittenSequence> {
  const { name: source, line: firstLine = 1 } = file;
  const fasta = nextHeader(file.text, 0);
  const plain = { ...file, text: file.text.slice(0, fasta) };
  let emptyLines = 0;
  let isSpacing = /^[^\S\n]*[#;]/.test(plain.text);
  let isList = false;
  let blocksEnd = -1;
  for (const { text, line, at } of linesOf(plain)) {
    if (at <= blocksEnd) continue;
    const body = text.trim();
    if (!body) {
      if (!isSpacing) emptyLines++;
    } else if (isComment(body) || (fasta < file.text.length && PIR_COMMENT.test(body))) {
      notes.count('sequences-comments', { source, line });
    } else {
      isList ||= body.startsWith('1') && NUMBERED_LIST.test(plain.text.slice(at, at + 6000));
      const mayBeBlocks = !isList && /\d|^ORIGIN/.test(body) && startsBlocks(plain.text, at);
      const blocks = mayBeBlocks ? readBlocks(restOf(plain, { at, line }), notes) : undefined;
      isSpacing = Boolean(blocks?.body);
      if (blocks?.body) {
        yield { kind: 'blocks', name: '', body: blocks.body, source, line };
        blocksEnd = at + blocks.end;
        emptyLines = 0;
        continue;
      }
      for (; emptyLines > 0; emptyLines--)
        yield { kind: 'line', name: '', body: '', source, line: line - emptyLines };
      yield { kind: 'line', name: '', body, source, line };
    }
  }
  yield* records(restOf(file, { at: fasta, line: firstLine + breaksIn(plain.text) }), notes);
}
