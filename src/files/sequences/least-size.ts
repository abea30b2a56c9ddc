// Reading millions of proteins takes seconds. What a file surely holds is counted here in a small part of that time.
import type { Size } from '../../core/match/proteins.js';
import { formatOf } from './formats/format.js';
import { isComment, lineEnd, linesOf } from './lines.js';
import { linesPerProtein } from './wrapping.js';

/** No more than reading would give. Its `lines` are the plain lines that open the file. */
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
/** PIR has a title under its header and a journal under its authors, and both may look like a sequence. */
const ABOVE_WORDS = /[^\S\n]*>\s*..;|R;/y;
/** Numbered blocks, or the comments that open a PIR file. */
const MAY_BE_NO_LINE = /^(\d|ORIGIN|[CR];)/;

function matchesAt(pattern: RegExp, text: string, at: number): boolean {
  pattern.lastIndex = at;
  return pattern.test(text);
}

/** Counts the headers, and the letters on lines that hold nothing but a sequence. */
function withLines(size: Size, text: string, most: number): Size {
  let { proteins, residues } = size;
  let isWords = false;
  for (let at = 0; at < text.length && proteins <= most; at++) {
    const start = at;
    let letters = 0;
    for (; at < text.length; at++) {
      const letter = LETTERS[text.charCodeAt(at)] ?? OTHER;
      if (letter === OTHER) break;
      letters += letter;
    }
    if (at < text.length && text[at] !== '\n') {
      if (matchesAt(HEADER, text, start)) proteins++;
      isWords = matchesAt(ABOVE_WORDS, text, start);
      at = lineEnd(text, at);
    } else if (isWords) {
      isWords = false;
    } else if (letters !== 6 || text.slice(start, at).trim() !== 'ORIGIN') {
      residues += letters;
    }
  }
  return { proteins, residues };
}

/** Counts the plain lines that open a text and, if a header or the end comes next, the proteins that they stand for. */
function openingLines(text: string, most: number): Omit<LeastSize, 'residues'> {
  const widths: number[] = [];
  let [first, last] = [0, 0];
  for (const { text: written, line } of linesOf({ text, name: '' })) {
    const body = written.trim();
    if (body.startsWith('>')) break;
    if (!body || isComment(body)) continue;
    if (MAY_BE_NO_LINE.test(body) || widths.push(body.length) > most)
      return { proteins: 0, lines: widths.length };
    first ||= line;
    last = line;
  }
  return { proteins: linesPerProtein(widths, last - first >= widths.length).length, lines: widths.length };
}

/**
 * The size of a file of proteins, from its parts. Formats other than plain lines, FASTA and PIR count for nothing. Counting
 * stops at more than `most` proteins or lines.
 */
export function leastSize(parts: readonly string[], most: number): LeastSize {
  const texts = parts.filter((text) => formatOf({ text, name: '' }).holds === 'lines');
  const { proteins, lines } = openingLines(texts[0] ?? '', most);
  const size = texts.reduce((sum: Size, text) => withLines(sum, text, most), { proteins, residues: 0 });
  return { ...size, lines };
}
