// Reading millions of proteins takes seconds. What a file surely holds is counted here in a small part of that time.
import type { Size } from '../../core/match/proteins.js';
import { formatOf } from './formats/format.js';
import { lineEnd } from './lines.js';

/** No more than reading would give. Its `proteins` are those with headers, and `lines` the plain lines above them. */
export interface LeastSize extends Size {
  readonly lines: number;
}

const OTHER = 2;

/** For each ASCII character, 1 if it is a letter, 0 if it may stand among a sequence's letters, and otherwise `OTHER`. */
const LETTERS = Uint8Array.from({ length: 128 }, (_, code) => {
  const character = String.fromCharCode(code);
  if (/[a-z]/i.test(character)) return 1;
  return /[\d \t*.~-]/.test(character) ? 0 : OTHER;
});

const HEADER = /[^\S\n]*>/y;
const PIR_NAME = /\s*..;/y;

function matchesAt(pattern: RegExp, text: string, at: number): boolean {
  pattern.lastIndex = at;
  return pattern.test(text);
}

/** Counts the letters on lines that hold nothing but a sequence. PIR's titles look the same, so its records count for none. */
function withLines(size: LeastSize, text: string, most: number): LeastSize {
  let { proteins, lines, residues } = size;
  let isPir = false;
  for (let at = 0; at < text.length && proteins <= most && lines <= most; at++) {
    const start = at;
    let letters = 0;
    for (; at < text.length; at++) {
      const letter = LETTERS[text.charCodeAt(at)] ?? OTHER;
      if (letter === OTHER) break;
      letters += letter;
    }
    if (at < text.length && text[at] !== '\n') {
      if (matchesAt(HEADER, text, start)) {
        proteins++;
        isPir = matchesAt(PIR_NAME, text, HEADER.lastIndex);
      }
      at = lineEnd(text, at);
    } else if (!isPir && (letters !== 6 || text.slice(start, at).trim() !== 'ORIGIN')) {
      residues += letters;
      if (proteins === 0 && LETTERS[text.charCodeAt(start)] === 1) lines++;
    }
  }
  return { proteins, lines, residues };
}

/**
 * The size of a file of proteins, from its parts. Formats other than plain lines and FASTA count for nothing. Counting
 * stops at more than `most` proteins or lines.
 */
export const leastSize = (parts: readonly string[], most: number): LeastSize =>
  parts
    .filter((text) => formatOf({ text, name: '' }).holds === 'lines')
    .reduce((size, text) => withLines(size, text, most), { proteins: 0, lines: 0, residues: 0 });
