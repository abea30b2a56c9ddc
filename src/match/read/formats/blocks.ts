// The blocks of ten in which databases show a sequence, as people copy them from a page: with numbers before or after
// each line, under a ruler, or under UniProt's or EMBL's SQ line. The numbers show whether a line is missing.
import { Mistake } from '../../../language/mistake.js';
import { phrase } from '../../../language/phrase.js';
import type { Source } from '../entry.js';
import { strayCharacter } from '../letters.js';
import { linesOf } from '../lines.js';
import type { Notes } from '../notes.js';

const NUMBERED_START = /^(?:ORIGIN\s*\n)?\s*\d+\s+[a-z*]|^\s*(?:[a-z*]{10} +){2,}(?:[a-z*]+ +)?\d+ *$/im;
const RULER_START = /^\s*(?:10\s+20\s|1\s+11\s|1\s+10\s|10 *\n\s*[a-z*]{10}(?:\s+\d| [a-z*]))/i;
const SQ_LINE = /^\s*(?:SQ +)?SEQUENCE +(\d+) +(?:AA|BP);/i;
const NUMBERED = /^(?:(\d+)\s+)?((?:[a-z*]{10}\s+){0,99}[a-z*]{1,10})(?:\s+(\d+))?$/i;
const LETTERS = /^[a-z*][a-z*\s]*$/i;
const BLOCK = 10;
/** No page wraps a sequence into shorter lines, unless it has a line for each block. */
const NARROWEST_LINE = 40;

/** A sequence's letters, and where its last line ends. */
interface Blocks {
  readonly body: string;
  readonly end: number;
}

/** Whether the text at `at` starts as such blocks do. */
export function startsBlocks(text: string, at = 0): boolean {
  const start = text.slice(at, at + 200);
  return (
    /\d/.test(start) &&
    (NUMBERED_START.exec(start)?.index === 0 || RULER_START.test(start) || SQ_LINE.test(start))
  );
}

function checkNumber(source: Source, line: number, number: string, expected: number): void {
  if (Number(number) !== expected)
    throw new Mistake('sequences-line-missing', { source: source.name, line, number, expected });
}

/** Refuses a line that has to be more of the sequence, if it has a character that no sequence has. */
function checkLetters({ name }: Source, line: number, body: string): void {
  const stray = body.search(/[^a-z*\d\s]/i);
  if (stray >= 0) throw strayCharacter({ source: name, line, body }, stray);
}

/** Under an SQ line, which states their length, blocks need no numbers. */
function readNumbered(source: Source, notes: Notes): Blocks {
  let [body, end, isClosed] = ['', 0, false];
  let heading: { line: number; stated: number } | undefined;
  for (const { text, line, at } of linesOf(source)) {
    const content = text.trim();
    const stated = body || heading ? undefined : SQ_LINE.exec(content)?.[1];
    const [, first, blocks = '', last] = NUMBERED.exec(content) ?? [];
    if (stated) heading = { line, stated: Number(stated) };
    else if (first || last || (blocks && body.length < (heading?.stated ?? 0))) {
      if (first) checkNumber(source, line, first, body.length + 1);
      body += blocks.replace(/\s/g, '');
      if (last) checkNumber(source, line, last, body.length);
    } else if (!['', '//', 'ORIGIN'].includes(content)) {
      if (body.length < (heading?.stated ?? 0)) checkLetters(source, line, content);
      break;
    }
    if (content) end = at + text.length;
    if ((isClosed = content === '//')) break;
  }
  if (heading && heading.stated !== body.length) {
    const values = { source: source.name, ...heading, found: body.length };
    if (!isClosed && values.found < values.stated) throw new Mistake('sequences-entry-cut', values);
    notes.count('sequences-entry-length', values);
  }
  return { body, end };
}

/** Each line of letters has its ruler above it, but for a last one that is too short to reach a number. */
function readRuled(source: Source, notes: Notes): Blocks {
  const lines: string[] = [];
  let [length, end, last] = [0, 0, 0];
  let ruler: string | undefined;
  let first: { line: number; number: number } | undefined;
  for (const { text, line, at } of linesOf(source)) {
    const content = text.trim();
    if (!content) continue;
    if (/^[\d\s]+$/.test(content)) {
      const [number = ''] = content.split(/\s/, 1);
      first ??= { line, number: Number(number) };
      if (!ruler) checkNumber(source, line, number, length + first.number);
      ruler ??= number;
      continue;
    }
    // Some rulers have a line of ticks.
    if (ruler && /^[|.:+'\s-]+$/.test(content)) continue;
    if (ruler) checkLetters(source, line, content);
    const letters = content.replace(/\s/g, '');
    const width = lines[0]?.length ?? 0;
    const followsFullLine = lines.at(-1)?.length === width && (lines.length > 1 || width >= NARROWEST_LINE);
    const isTail = !ruler && followsFullLine && letters.length < BLOCK;
    if (!LETTERS.test(content) || !(ruler || isTail)) break;
    lines.push(letters);
    [length, end, last, ruler] = [length + letters.length, at + text.length, line, undefined];
  }
  if (first && length > 0)
    notes.add(phrase('sequences-under-ruler', { source: source.name, line: first.line, last, length }));
  return { body: lines.join(''), end };
}

/** Reads the blocks that a source starts with. */
export const readBlocks = (source: Source, notes: Notes): Blocks =>
  (RULER_START.test(source.text.slice(0, 200)) ? readRuled : readNumbered)(source, notes);
