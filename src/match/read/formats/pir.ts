// PIR, or NBRF: a header like >P1;name, a title line, and a sequence that ends with *.
import { type WrittenSequence, quoted } from '../entry.js';
import type { Notes } from '../notes.js';

const TYPE = /^(P1|F1|D[1LC]|R[LC]|N[13]|XX);/;

/** The database's own lines, such as `C;Species: …`. One that names authors has their journal under it. */
const PIR_ANNOTATION = /^R;.*(\n(?![A-Z];).*\d.*)?|^[A-Z];.*/gm;

/** The database marks residues whose order is unsure, and Modeller the break between two chains. */
const PUNCTUATION = /[(),=/]/g;

/** Whether the first word of a header is PIR's. */
export const isPir = (name: string): boolean => TYPE.test(name);

/** Some files have PIR's header and no title. A title in capitals is short, and has a whole sequence under it. */
const isSequence = (title: string, rest: string): boolean =>
  /^[a-z*.-]+$/i.test(title) &&
  (!/\S/.test(rest) || title.length >= 30 || (!/[a-z]/.test(title) && !rest.includes('*')));

/** A record that was read as FASTA, without what PIR adds to it. */
export function pirEntry(record: WrittenSequence, notes: Notes): WrittenSequence {
  const { body, source, line } = record;
  const [titleLine = ''] = /^\n.*/.exec(body) ?? [];
  const [title, rest] = [titleLine.trim(), body.slice(titleLine.length)];
  if (isSequence(title, rest)) {
    notes.count('sequences-pir-without-title', quoted({ source, line: line + 1 }, title));
    return record;
  }
  notes.count('sequences-read-as', { source, format: 'PIR' });
  const sequence = rest.replace(PIR_ANNOTATION, (lines) => lines.replace(/.+/g, ''));
  const letters = sequence.replace(PUNCTUATION, '');
  if (letters.length < sequence.length) notes.count('sequences-pir-punctuation', { source, line });
  return {
    ...record,
    name: record.name.replace(TYPE, '') || (record.description ?? ''),
    description: title,
    body: `\n${letters}`,
  };
}
