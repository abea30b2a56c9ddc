import { phrase, type Phrase } from '../../core/language/phrase.js';
import { ALPHABET, STOP } from '../../core/match/proteins.js';
import { Mistake } from '../../core/mistake.js';
import { clip, codePoint } from '../../core/prose.js';
import { type Entry, locationOf } from './entry.js';
import { breaksIn, lineEnd } from './lines.js';
import type { Notes } from './notes.js';
import { THREE_LETTER_CODE } from './residue-names.js';

/** The code of each ASCII character that is a residue, in either case, and 0 for the rest. */
const CODES = Uint8Array.from({ length: 128 }, (_, ascii) =>
  Math.max(ALPHABET.indexOf(String.fromCharCode(ascii).toUpperCase()), 0),
);
const [LINE_BREAK, SPACE] = [10, 32];

/** Dropping what parts Ala-Gly or ALA GLY would quietly make six residues of two. */
const PARTED_CODES = new RegExp(`^\\s*(?:${THREE_LETTER_CODE}(?:[- ]|\\s*$)){2}`, 'i');
const UNBROKEN_CODES = new RegExp(`^\\s*${THREE_LETTER_CODE}{3}`);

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
  if (/^[\w.-]+[\t,;][a-z]{3,}$/i.test(text)) return phrase('sequences-advice-name');
  if (/[\t,;].*[\t,;]/.test(text)) return phrase('sequences-advice-table');
  if (text.includes('>')) return phrase('sequences-advice-header-line');
  if (/^[a-z]{10} [a-z]/i.test(text)) return phrase('sequences-advice-add-header');
  if (/-(NH2|CO2H|CONH2)$/.test(text)) return phrase('sequences-advice-end-groups');
  if (/-x\d/i.test(text)) return phrase('sequences-advice-repeats');
  return phrase('sequences-advice-letters');
}

/** The refusal of an entry for the character at `at` in its body. */
export function strayCharacter({ body, source, line }: Omit<Entry, 'kind' | 'name'>, at: number): Mistake {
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

/**
 * Writes the codes of an entry's letters into `codes` from `start` on, without gaps or a final `*`, and gives
 * their end. All but a line may also hold white space and comments. Anything else is a `Mistake` that names its line.
 */
export function encode(entry: Entry, codes: Uint8Array, start: number, notes: Notes): number {
  const { body, source } = entry;
  if (PARTED_CODES.test(body) || UNBROKEN_CODES.test(body)) {
    throw new Mistake('sequences-three-letter-codes', locationOf(entry));
  }
  const isLine = entry.kind === 'line';
  let { line } = entry;
  let lineStart = start;
  let end = start;
  let gapped = false;
  for (let at = 0; at < body.length; at++) {
    const ascii = body.charCodeAt(at);
    const code = CODES[ascii];
    if (code) {
      codes[end++] = code;
    } else if (ascii === LINE_BREAK) {
      line++;
      lineStart = end;
    } else if (isLine || ascii !== SPACE) {
      const character = body.charAt(at);
      if ('-.~'.includes(character)) gapped = true;
      else if (isLine) throw strayCharacter(entry, at);
      else if ('#;'.includes(character) && end === lineStart) {
        notes.count('sequences-comments', { source, line });
        at = lineEnd(body, at) - 1;
      } else if (!/\s/.test(character)) throw strayCharacter(entry, at);
    }
  }
  if (gapped) notes.add(GAPS_NOTE);
  while (end > start && codes[end - 1] === STOP) codes[--end] = 0;
  return end;
}
