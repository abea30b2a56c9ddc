import { phrase, type Phrase } from '../../core/language/phrase.js';
import { Mistake } from '../../core/mistake.js';
import { ALPHABET, STOP } from '../../core/match/proteins.js';
import { clip, codePoint } from '../../core/prose.js';
import { breaksIn, type Entry, lineEnd } from './entries.js';

/** The code of each ASCII character that is a residue, in either case, and 0 for the rest. */
const CODES = Uint8Array.from({ length: 128 }, (_, ascii) =>
  Math.max(ALPHABET.indexOf(String.fromCharCode(ascii).toUpperCase()), 0),
);

/** A regular expression for an amino acid's code of three letters. */
export const THREE_LETTER_CODE =
  '(?:Ala|Arg|As[np]|Cys|Gl[nuy]|His|Ile|Leu|Lys|Met|Phe|Pro|Ser|Thr|Trp|Tyr|Val)';

/** Dropping the hyphens of Ala-Gly as gaps would quietly make six residues of two. */
const HYPHENATED_CODES = new RegExp(`^\\s*(?:${THREE_LETTER_CODE}(?:-|$)){2}`, 'i');

/** What was written, and whether any alignment gaps were left out of it. */
export interface Encoded {
  readonly end: number;
  readonly gapped: boolean;
}

function describe(character: string): Phrase {
  if (/\s/.test(character))
    return phrase(character === '\t' ? 'sequences-character-tab' : 'sequences-character-space');
  if (character === '"') return phrase('sequences-character-quote');
  // A Cyrillic А looks just like a Latin A, and some characters look like nothing.
  return /[!-~]/.test(character)
    ? phrase('sequences-character', { character })
    : phrase('sequences-character-number', { number: codePoint(character) });
}

function adviceFor(text: string): Phrase {
  if (/^(LOCUS|ID) {3}/.test(text)) return phrase('sequences-advice-flat-file');
  if (/^(CLUSTAL|MUSCLE|@\S)/.test(text)) return phrase('sequences-advice-save-as-fasta');
  if (/^[\w.-]+[\t,;][a-z]{3,}$/i.test(text)) return phrase('sequences-advice-name');
  if (text.includes('>')) return phrase('sequences-advice-header-line');
  if (/^[a-z]{10} [a-z]/i.test(text)) return phrase('sequences-advice-add-header');
  if (/-x\d/i.test(text)) return phrase('sequences-advice-repeats');
  return phrase('sequences-advice-letters');
}

function strayCharacter({ body, source, line }: Entry, at: number): Mistake {
  const start = body.lastIndexOf('\n', at) + 1;
  const [text = ''] = body.slice(Math.max(start, at - 20), at + 40).split('\n');
  const character = describe(String.fromCodePoint(body.codePointAt(at) ?? 0));
  const excerpt = `${at - 20 > start ? '…' : ''}${clip(text.trim().replace(/\p{C}/gu, ' '), 40)}`;
  return new Mistake('sequences-stray-character', {
    source,
    line: line + breaksIn(body, at),
    character,
    text: excerpt,
    advice: adviceFor(text),
  });
}

/**
 * Writes the codes of an entry's letters into `codes` from `start` on, without gaps or a final `*`.
 * A record may also hold white space and comments. Anything else is a `Mistake` that names its line.
 */
export function encode(entry: Entry, codes: Uint8Array, start: number): Encoded {
  const { body, kind } = entry;
  let end = start;
  let gapped = false;
  let lineStart = 0;
  for (let at = 0; at < body.length; at++) {
    const code = CODES[body.charCodeAt(at)];
    if (code) {
      codes[end++] = code;
      continue;
    }
    const character = body.charAt(at);
    if (character === '\n') lineStart = at;
    else if (character === '-' || character === '.') gapped = true;
    else if (kind === 'line') throw strayCharacter(entry, at);
    else if (character === '#' && !body.slice(lineStart, at).trim()) at = lineEnd(body, at) - 1;
    else if (!/\s/.test(character)) throw strayCharacter(entry, at);
  }
  if (gapped && HYPHENATED_CODES.test(body)) {
    throw new Mistake('sequences-three-letter-codes', { source: entry.source, line: entry.line });
  }
  while (end > start && codes[end - 1] === STOP) codes[--end] = 0;
  return { end, gapped };
}
