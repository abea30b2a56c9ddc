// What a line of a list has beside its marker.
import { hasBracket, parsePattern } from '../../rules/pattern.js';
import { checkedName, type WrittenSequence, type SourceLine, quoted } from '../entry.js';
import { isComment } from '../lines.js';
import type { Notes } from '../notes.js';
import { replaceBrackets } from './brackets.js';
import { LISTED_MODIFICATIONS } from './peptide.js';

/** `1.`, `2)`, `(3)`, `#4`, `a)`, `iv.` or a bullet. A capital and a dot need a space, or they are a flank. */
const LABEL =
  /^(?:\d{1,6}[.)](?![\d'′’])\s*|(?:#?\d{1,6}[.)]?|[([]\d{1,6}[)\]]|\(?(?:[a-zA-Z]|[ivx]{2,5})[.)]|[-*–—])\s+|[a-z]\)|[•◦▪●·‣]\s*)(?=\S)/;

/** No pattern in PROSITE is near this long, and joining lines for ever would take quadratic time. */
const MAX_JOINED_LENGTH = 4000;

/** One sequence is often written in groups of so many letters. */
const GROUP_WIDTHS = [3, 4, 5, 10];
const SHORTEST_PRIMER = 12;

/** A text of the same length, with all that is in brackets blanked out: the comma of `x(2,4)`, the colon of `[U:35]`. */
export const outsideBrackets = (text: string): string =>
  hasBracket(text) ? replaceBrackets(text, ({ start, end }) => ' '.repeat(end - start)) : text;

/** Where the colon after a line's name is, or −1. */
export const nameEnd = (line: string): number =>
  line.includes(':') ? outsideBrackets(line).replace(LISTED_MODIFICATIONS, '').lastIndexOf(':') : -1;

/** A name as it is shown: on one line, and within the limit. */
export const shownName = (where: SourceLine, name: string): string =>
  checkedName(where, name)
    .replace(/\p{Cc}/gu, ' ')
    .trim();

function withoutComments(entry: WrittenSequence, notes: Notes): WrittenSequence {
  if (!/[#;]/.test(entry.body)) return entry;
  const lines = entry.body.split('\n').map((text, index) => {
    if (!isComment(text.trim())) return text;
    notes.count('sequences-comments', { source: entry.source, line: entry.line + index });
    return '';
  });
  return { ...entry, body: lines.join('\n') };
}

/** An entry with only its marker in its body: no comments, no label, and no name as in `Spiff: TECQRKMN`. */
export function bareMarker(entry: WrittenSequence, notes: Notes): WrittenSequence {
  if (entry.kind !== 'line') return withoutComments(entry, notes);
  if (/^[A-Za-z]*$/.test(entry.body)) return entry;
  const line = entry.body.replace(/(?<=\S)[,;]{1,50}$/, '');
  const colon = nameEnd(line);
  if (colon >= 0)
    return { ...entry, name: shownName(entry, line.slice(0, colon)), body: line.slice(colon + 1).trim() };
  const [label = ''] = LABEL.exec(line) ?? [];
  if (label) notes.count('sequences-labels', quoted(entry, label.trim()));
  return { ...entry, body: line.slice(label.length) };
}

/** A hyphen at a line's end or the next one's start carries a pattern on. In `RGD--` it is a gap. */
function isCarriedOn({ body }: WrittenSequence, next: WrittenSequence): boolean {
  if (body.endsWith('-') === /^-\S/.test(next.body)) return false;
  if (next.kind !== 'line' || nameEnd(next.body) >= 0) return false;
  const marker = body.slice(body.lastIndexOf(':') + 1).trim();
  return (
    /^<?(([a-z]|\[[a-z]+\]|\{[a-z]+\})(\([\d, ]+\))?(-|$)){2,}$/i.test(marker) &&
    /^-?([a-z]\b|[[{])/i.test(next.body)
  );
}

/** Entries, with each pattern that runs over several lines made one. */
export function* withPatternsJoined(
  entries: Iterable<WrittenSequence>,
  notes: Notes,
): Generator<WrittenSequence> {
  let held: WrittenSequence | undefined;
  for (const entry of entries) {
    if (held?.kind === 'line' && held.body.length <= MAX_JOINED_LENGTH && isCarriedOn(held, entry)) {
      notes.count('sequences-pattern-joined', { source: entry.source, line: entry.line });
      held = { ...held, body: held.body + entry.body };
    } else {
      if (held) yield held;
      held = entry;
    }
  }
  if (held) yield held;
}

/** The parts of a text between separators that are outside brackets. */
function parted(text: string, separator: RegExp): string[] {
  let at = 0;
  const outside = hasBracket(text)
    ? replaceBrackets(text, ({ start, end }) => '_'.repeat(end - start))
    : text;
  return outside
    .split(separator)
    .map(({ length }) => text.slice(at, (at += length + 1) - 1))
    .filter((part) => part.trim());
}

/** Whether words are each a marker, and not one marker's groups of letters, residues' codes or an oligo's labels. */
function areMarkers(words: readonly string[]): boolean {
  const [width = 0, ...widths] = words.map(({ length }) => length);
  const isGrouped =
    GROUP_WIDTHS.includes(width) &&
    widths.every((other, at) => other === width || (other < width && at === widths.length - 1));
  if (isGrouped) return false;
  if (words.some((word) => /^[ACGTUN]+$/i.test(word)))
    return words.every((word) => /^[a-z]+$/i.test(word) && word.length >= SHORTEST_PRIMER);
  return words.every(
    (word) => /^[A-Z]{4,}$/.test(word) || (/^[^-].*-.*[^-]$/.test(word) && parsePattern(word)),
  );
}

/** Markers typed on one line, put on a line each. A comma or semicolon parts them, and so do spaces between whole ones. */
export function oneToALine(typed: string): string {
  if (typed.trim().includes('\n')) return typed;
  return parted(typed, /[,;]/)
    .flatMap((part) => {
      const words = parted(part, /\s/);
      return words.length > 1 && areMarkers(words) ? words : part;
    })
    .join('\n');
}
