import type { Value } from '../../core/language/phrase.js';
import { Mistake } from '../../core/mistake.js';

/** Text with a name for messages: "the file", "the markers file". */
export interface Source {
  readonly text: string;
  readonly name: Value;
}

/** One protein or marker as it was written: a FASTA record, GenBank's numbered blocks, or a line. */
export interface Entry {
  readonly kind: 'record' | 'blocks' | 'line';
  /** The first word of a record's header. */
  readonly name: string;
  /** The rest of that header. */
  readonly description?: string;
  /** Without the header or the blocks' numbers. A record keeps every line break, so that its lines can be counted. */
  readonly body: string;
  /** The name of its source, and the line there on which `body` begins. */
  readonly source: Value;
  readonly line: number;
}

const MAX_NAME_LENGTH = 100_000;
const HEADER = /^[^\S\n]*>/gm;
// eslint-disable-next-line no-control-regex -- NCBI joins headers with \x01
const NAME = /[^\S\n]*([^\s\x01]*)/y;
const BLOCKS_START = /^(ORIGIN\s*\n)?\s*\d+\s+[a-z*]/i;
const NUMBERED = /^(\d+)\s+((?:[a-z*]{10}\s+){0,99}[a-z*]{1,10})$/i;

/** A name, unless it is so long that it can only be a file with no line ends. */
export function checkedName({ source, line }: Pick<Entry, 'source' | 'line'>, name: string): string {
  if (name.length <= MAX_NAME_LENGTH) return name;
  throw new Mistake('sequences-name-too-long', { source, line, limit: MAX_NAME_LENGTH });
}

/** How many line breaks there are before `end`. */
export function breaksIn(text: string, end = text.length): number {
  let breaks = 0;
  for (let at = text.indexOf('\n'); at >= 0 && at < end; at = text.indexOf('\n', at + 1)) breaks++;
  return breaks;
}

/** Where the line that holds `from` ends. */
export function lineEnd(text: string, from: number): number {
  const end = text.indexOf('\n', from);
  return end < 0 ? text.length : end;
}

function nextHeader(text: string, from: number): number {
  HEADER.lastIndex = from;
  return HEADER.exec(text)?.index ?? text.length;
}

/** Reads numbered blocks from `from` on, checking that no line is missing. Gives their letters, and where they end. */
function readBlocks({ text, name }: Source, from: number, line: number): { body: string; end: number } {
  const lines: string[] = [];
  let expected = 1;
  let end = from;
  for (let at = from; at < text.length; at = lineEnd(text, at) + 1, line++) {
    const content = text.slice(at, lineEnd(text, at)).trim();
    const [, number, blocks] = NUMBERED.exec(content) ?? [];
    if (blocks && Number(number) !== expected) {
      throw new Mistake('sequences-line-missing', { source: name, line, number: number ?? '', expected });
    }
    if (!blocks && !['', '//', 'ORIGIN'].includes(content)) break;
    if (blocks) {
      const letters = blocks.replace(/\s/g, '');
      lines.push(letters);
      expected += letters.length;
    }
    if (content) end = lineEnd(text, at);
    if (content === '//') break;
  }
  return { body: lines.join(''), end };
}

const startsBlocks = (text: string, at: number): boolean => BLOCKS_START.test(text.slice(at, at + 200));

function* records({ text, name: source }: Source, from: number, line: number): Generator<Entry> {
  for (let at = from; at < text.length;) {
    const headerEnd = lineEnd(text, at);
    const end = nextHeader(text, headerEnd);
    NAME.lastIndex = text.indexOf('>', at) + 1;
    const name = checkedName({ source, line }, NAME.exec(text)?.[1] ?? '');
    const description = text.slice(NAME.lastIndex, headerEnd).trim();
    const written = text.slice(headerEnd, end);
    const blocks = startsBlocks(written, 0)
      ? readBlocks({ text: written, name: source }, 0, line)
      : undefined;
    const body = blocks
      ? blocks.body + '\n'.repeat(breaksIn(written, blocks.end)) + written.slice(blocks.end)
      : written;
    yield { kind: 'record', name, description, body, source, line };
    line += breaksIn(written);
    at = end;
  }
}

/**
 * The entries of a file, in order. Everything from the first header on is FASTA. An empty line is an entry only if
 * a plain line follows it, and not when it is spacing: under the file's opening comments, or under numbered blocks.
 */
export function* entriesOf(file: Source): Generator<Entry> {
  const { text, name: source } = file;
  const fasta = nextHeader(text, 0);
  let line = 1;
  let emptyLines = 0;
  let isSpacing = /^[^\S\n]*#/.test(text);
  for (let at = 0; at < fasta; line++) {
    let end = lineEnd(text, at);
    const body = end === at ? '' : text.slice(at, end).trim();
    const blocks = /^[\dO]/.test(body) && startsBlocks(text, at) ? readBlocks(file, at, line) : undefined;
    if (blocks && /\S/.test(blocks.body)) {
      yield { kind: 'blocks', name: '', body: blocks.body, source, line };
      line += breaksIn(text.slice(at, blocks.end));
      end = blocks.end;
      emptyLines = 0;
    } else if (!body) {
      if (!isSpacing) emptyLines++;
    } else if (!body.startsWith('#')) {
      for (; emptyLines > 0; emptyLines--)
        yield { kind: 'line', name: '', body: '', source, line: line - emptyLines };
      yield { kind: 'line', name: '', body, source, line };
    }
    isSpacing = blocks !== undefined || (isSpacing && (!body || body.startsWith('#')));
    at = end + 1;
  }
  yield* records(file, fasta, line);
}
