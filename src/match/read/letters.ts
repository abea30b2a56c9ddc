import { Mistake } from '../../language/mistake.js';
import { phrase, type Phrase } from '../../language/phrase.js';
import { clip, codePoint } from '../../language/prose.js';
import { ALPHABET, EDGE, STOP } from '../rules/proteins.js';
import { type WrittenSequence, locationOf } from './entry.js';
import { breaksIn, lineEnd } from './lines.js';
import type { Notes } from './notes.js';
import { THREE_LETTER_CODE } from './residue-names.js';

// What a byte is, if it is no residue. Each is a bit above those of the codes.
const SPACE = 0x20;
const GAP = 0x40;
const OTHER = 0x80;

/** For each byte, its code if it is a residue in either case, and otherwise what it is. */
const CODES = Uint8Array.from({ length: 256 }, (_, byte) => {
  const character = byte < 128 ? String.fromCharCode(byte).toUpperCase() : '?';
  if (/\s/.test(character)) return SPACE;
  if ('-.~'.includes(character)) return GAP;
  return ALPHABET.includes(character) ? ALPHABET.indexOf(character) : OTHER;
});

const COMMENT = /[^\S\n]*[#;]/y;

const PARTED_CODES = new RegExp(`^\\s*(?:${THREE_LETTER_CODE}(?:[- ]|\\s*$)){2}`, 'i');
const UNBROKEN_CODES = new RegExp(`^\\s*${THREE_LETTER_CODE}{3}`);

/** Read letter by letter, Ala-Gly would quietly be six residues. The first test spares a proteome the slower two. */
const startsWithCodes = (body: string): boolean =>
  /^\s*([A-Z][a-z]|\w{3}[- ])/.test(body) && (PARTED_CODES.test(body) || UNBROKEN_CODES.test(body));

/** Said once, whether the gaps were in proteins or in markers. */
export const GAPS_NOTE = phrase('sequences-gaps-dropped');

function describe(character: string): Phrase {
  if (character === '\t') return phrase('sequences-character-tab');
  if (/\s/.test(character)) return phrase('sequences-character-space');
  if (character === '"') return phrase('sequences-character-quote');
  // A Cyrillic А looks just like a Latin A, and some characters look like nothing.
  return /[!-~]/.test(character)
    ? phrase('sequences-character', { character })
    : phrase('sequences-character-number', { number: codePoint(character) });
}

function adviceFor(text: string): Phrase {
  if (/^@\S|^!![AN]A_|^PileUp|\bMSF:|^\s*\d+ +\d+\s*$|^begin \w+;/i.test(text))
    return phrase('sequences-advice-save-as-fasta');
  if (/^#[^\d\s]/.test(text)) return phrase('sequences-advice-error-value');
  if (/^[\w.-]+([\t,;][A-Za-z]{3,}|(?<=[a-z\d]) (= )?[A-Z]{3,})$/.test(text))
    return phrase('sequences-advice-name');
  if (/[\t,;].*[\t,;]/.test(text)) return phrase('sequences-advice-table');
  if (text.includes('>')) return phrase('sequences-advice-header-line');
  if (/^[a-z]{10} [a-z]{10} [a-z]/i.test(text)) return phrase('sequences-advice-add-header');
  if (/^(?:[A-Z]+(?: +[A-Z]+)+|[a-z]+(?: +[a-z]+)+) *$/.test(text)) return phrase('sequences-advice-spaces');
  if (/-(NH2|CO2H|CONH2)$/.test(text)) return phrase('sequences-advice-end-groups');
  if (/[A-Z-]x\d/i.test(text)) return phrase('sequences-advice-repeats');
  return phrase('sequences-advice-letters');
}

/** The refusal of an entry for the character at `at` in its body. */
export function strayCharacter(
  { body, source, line }: Omit<WrittenSequence, 'kind' | 'name'>,
  at: number,
): Mistake {
  const start = body.lastIndexOf('\n', at) + 1;
  const [text = ''] = body.slice(Math.max(start, at - 20), at + 40).split('\n');
  const whole = text.replace(/^[\uDC00-\uDFFF]|[\uD800-\uDBFF]$/g, '');
  return new Mistake('sequences-stray-character', {
    source,
    line: line + breaksIn(body, at),
    character: describe(String.fromCodePoint(body.codePointAt(at) ?? 0)),
    text: `${at - 20 > start ? '…' : ''}${clip(whole.trim().replace(/\p{C}/gu, ' '), 40)}`,
    advice: adviceFor(text),
  });
}

/** Clears the stops that the codes between `start` and `end` finish with, and gives the end of the rest. */
function dropFinalStops(codes: Buffer, start: number, end: number): number {
  while (end > start && codes[end - 1] === STOP) codes[--end] = EDGE;
  return end;
}

/** Writes the codes of a text's letters from `start` on. Gives their end, and a bit for each other kind that it has. */
function translate(text: string, codes: Buffer, start: number): { end: number; seen: number } {
  // Bytes are several times as quick to go through as the characters of a slice of a string.
  const last = start + codes.write(text, start, text.length);
  let seen = last - start < text.length ? OTHER : 0;
  let end = start;
  for (let at = start; at < last; at++) {
    const code = CODES[codes[at] ?? 0] ?? 0;
    seen |= code;
    if (code < SPACE) codes[end++] = code;
  }
  for (let at = end; at < last; at++) codes[at] = EDGE;
  return { end: dropFinalStops(codes, start, end), seen };
}

/** An entry's body, with its lines of comment left empty. */
function withoutComments({ body, source, line, kind }: WrittenSequence, notes: Notes): string {
  if (kind === 'line' || !(body.includes(';') || body.includes('#'))) return body;
  let kept = '';
  let from = 0;
  for (let at = 0; at < body.length; line++) {
    const end = lineEnd(body, at);
    COMMENT.lastIndex = at;
    if (COMMENT.test(body)) {
      notes.count('sequences-comments', { source, line });
      kept += body.slice(from, at);
      from = end;
    }
    at = end + 1;
  }
  return kept + body.slice(from);
}

/** An entry's body without unusual spaces. Any other character that has no place there is a `Mistake`. */
function cleanBody(entry: WrittenSequence): string {
  const { body, kind } = entry;
  const stray = body.search(kind === 'line' ? /[^A-Za-z*.~-]/ : /[^A-Za-z*.~\s-]/);
  if (stray >= 0) throw strayCharacter(entry, stray);
  return body.replace(/[^\n -~]/g, '');
}

/**
 * Writes the codes of an entry's letters into `codes` from `start` on, without gaps or a final `*`, and gives their
 * end. There must be room for all of its body. All but a line may also hold white space and comments.
 */
export function encode(entry: WrittenSequence, codes: Buffer, start: number, notes: Notes): number {
  const { kind } = entry;
  const body = withoutComments(entry, notes);
  if (startsWithCodes(body)) throw new Mistake('sequences-three-letter-codes', locationOf(entry));
  let written = translate(body, codes, start);
  if (written.seen & (kind === 'line' ? OTHER | SPACE : OTHER)) {
    codes.fill(EDGE, start, written.end);
    written = translate(cleanBody({ ...entry, body }), codes, start);
  }
  if (written.seen & GAP) notes.add(GAPS_NOTE);
  return written.end;
}
