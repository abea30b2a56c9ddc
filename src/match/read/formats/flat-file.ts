// The databases' flat files. An entry is lines of annotation, then the sequence, then a line of //.
import { Mistake } from '../../../language/mistake.js';
import { phrase } from '../../../language/phrase.js';
import { checkedName, type WrittenSequence, type SourceLine, locationOf, type Source } from '../entry.js';
import { breaksIn, lineEnd, restOf } from '../lines.js';
import type { Notes } from '../notes.js';
import { plainEntries } from './plain.js';

/** An entry's first line, with its name. */
export const FLAT_ENTRY = /^(?:ID {3,}|LOCUS +(?=\S+ +\d+ (?:aa|bp))|LOCUS {3,})([^\s;]+)/m;

const FIRST_LINE = new RegExp(`(\\s*)${FLAT_ENTRY.source}.*`, 'my');
const ENTRY_END = /\n(\/\/.*|(?=ID {3}|LOCUS {3}))/g;
const SEQUENCE_HEADING = /^(SQ {3}|ORIGIN).*/m;
const STATED_LENGTH = /\b(\d+) +(aa|bp)\b/i;
const DESCRIPTION = /^DE {3}.*(\nDE {3}.*)*|^DEFINITION .*(\n {3}.*)*/m;

function formatOf(annotation: string, unit: string): string {
  const isProtein = unit.toLowerCase() === 'aa';
  if (annotation.startsWith('ID')) return isProtein ? 'UniProt' : 'EMBL';
  return isProtein ? 'GenPept' : 'GenBank';
}

/** UniProt lists many names, of which the first in full is the one that it recommends. */
function descriptionIn(annotation: string): string {
  const [lines = ''] = DESCRIPTION.exec(annotation) ?? [];
  const text = lines.replace(/^DE(FINITION)? |\s+(DE {3}\s*)?/gm, ' ');
  return (/\bFull=([^;{]+)/.exec(text)?.[1] ?? text).trim();
}

/** A sequence's lines without their numbers and spaces. A genome has millions of those, too many for `replace`. */
function withoutNumbering(lines: string): string {
  const bytes = Buffer.from(lines.replaceAll('\u00A0', ''));
  let end = 0;
  for (let at = 0; at < bytes.length; at++) {
    const byte = bytes[at] ?? 0;
    if (byte > 0x39 || (byte < 0x30 && byte !== 0x20 && byte !== 0x09)) bytes[end++] = byte;
  }
  return bytes.toString('utf8', 0, end);
}

/** A download or a paste that was cut short would otherwise be searched as if it were whole. */
function checkLength(
  entry: WrittenSequence,
  where: SourceLine,
  stated: number,
  isClosed: boolean,
  notes: Notes,
): void {
  const found = entry.body.length - breaksIn(entry.body);
  if (found === stated) return;
  const values = { ...locationOf(where), stated, found };
  if (!isClosed && found < stated) throw new Mistake('sequences-entry-cut', values);
  notes.count('sequences-entry-length', values);
}

function readEntry(
  text: string,
  name: string,
  where: SourceLine,
  isClosed: boolean,
  notes: Notes,
): WrittenSequence {
  const { source } = where;
  const heading = SEQUENCE_HEADING.exec(text);
  const start = heading ? heading.index + heading[0].length : text.length;
  const annotation = text.slice(0, start);
  const [, stated, unit = ''] = STATED_LENGTH.exec(text.slice(0, lineEnd(text, 0))) ?? [];
  const entry: WrittenSequence = {
    kind: 'annotated',
    name: checkedName(where, name),
    description: descriptionIn(annotation),
    body: withoutNumbering(text.slice(start)),
    source,
    line: where.line + breaksIn(annotation),
  };
  notes.count('sequences-read-as', { source, format: formatOf(annotation, unit) });
  if (!heading && isClosed) notes.count('sequences-entry-without-sequence', locationOf(where));
  else if (stated) checkLength(entry, where, Number(stated), isClosed, notes);
  return entry;
}

/** The entries of a UniProt, EMBL, GenBank or GenPept file, and then whatever plain lines follow the last. */
export function* flatEntries(file: Source, notes: Notes): Generator<WrittenSequence> {
  const { text, name: source } = file;
  let at = text.search(FLAT_ENTRY);
  let line = (file.line ?? 1) + breaksIn(text, at);
  if (text.slice(0, at).trim()) notes.add(phrase('sequences-opening-skipped', { source, line }), 2);
  for (;;) {
    FIRST_LINE.lastIndex = at;
    const [firstLine, space = '', name = ''] = FIRST_LINE.exec(text) ?? [];
    if (!firstLine) break;
    ENTRY_END.lastIndex = at + firstLine.length;
    const found = ENTRY_END.exec(text);
    const [end, closing] = [found ? found.index + 1 : text.length, found?.[1] ?? ''];
    const written = text.slice(at + space.length, end);
    line += breaksIn(space);
    yield readEntry(written, name, { source, line }, closing !== '', notes);
    line += breaksIn(written);
    at = end + closing.length;
  }
  const rest = at + Math.max(text.slice(at).search(/\S|$/), 0);
  yield* plainEntries(restOf(file, { at: rest, line: line + breaksIn(text.slice(at, rest)) }), notes);
}
