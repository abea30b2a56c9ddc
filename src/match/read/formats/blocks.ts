// The numbered blocks of ten in which GenBank shows a sequence, as people copy them from a page.
import { Mistake } from '../../../language/mistake.js';
import type { Source } from '../entry.js';
import { linesOf } from '../lines.js';

const START = /^(ORIGIN\s*\n)?\s*\d+\s+[a-z*]/i;
const NUMBERED = /^(\d+)\s+((?:[a-z*]{10}\s+){0,99}[a-z*]{1,10})$/i;

/** Whether the text at `at` starts as numbered blocks do. */
export const startsBlocks = (text: string, at = 0): boolean => START.test(text.slice(at, at + 200));

/** Reads the blocks that a source starts with, checking that no line is missing. Gives their letters and their end. */
export function readBlocks(source: Source): { body: string; end: number } {
  const lines: string[] = [];
  let expected = 1;
  let end = 0;
  for (const { text, line, at } of linesOf(source)) {
    const content = text.trim();
    const [, number, blocks] = NUMBERED.exec(content) ?? [];
    if (number && Number(number) !== expected) {
      throw new Mistake('sequences-line-missing', { source: source.name, line, number, expected });
    }
    if (!blocks && !['', '//', 'ORIGIN'].includes(content)) break;
    if (blocks) {
      const letters = blocks.replace(/\s/g, '');
      lines.push(letters);
      expected += letters.length;
    }
    if (content) end = at + text.length;
    if (content === '//') break;
  }
  return { body: lines.join(''), end };
}
