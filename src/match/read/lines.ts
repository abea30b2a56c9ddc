import type { Source } from './entry.js';

/** A line of a source, without its line end. */
export interface Line {
  readonly text: string;
  readonly line: number;
  /** Where it starts in the source's text. */
  readonly at: number;
}

/** `#2 TECQ` is a marker with a label, and `#N/A` is what a spreadsheet left where a value should be. */
const NO_COMMENT = /^#(\d+[.):]?\s+\S+$|\d+[^\s:]*:\s*\S+$|\d+$|(N\/[AD]|NV|N\/B|[\p{Lu}¡¿/0]+[!?])$)/u;

/** Whether a line, with no space before it, is a comment. */
export const isComment = (text: string): boolean =>
  text.startsWith(';') || (text.startsWith('#') && !NO_COMMENT.test(text));

/** How many line breaks there are before `end`. */
export function breaksIn(text: string, end = text.length): number {
  let breaks = 0;
  for (let at = text.indexOf('\n'); at >= 0 && at < end; at = text.indexOf('\n', at + 1)) breaks++;
  return breaks;
}

/** Where the line that holds `from` ends. */
export function lineEnd(text: string, from: number): number {
  const end = text.indexOf('\n', from);
  return end < 0 ? text.length : end;
}

/** The lines of a source, one by one, so that millions of them are never in memory at once. */
export function* linesOf({ text, line = 1 }: Source): Generator<Line> {
  for (let at = 0; at < text.length; line++) {
    const end = lineEnd(text, at);
    yield { text: text.slice(at, end), line, at };
    at = end + 1;
  }
}

/** What is left of a source from one of its lines on. */
export const restOf = ({ text, name }: Source, { at, line }: Omit<Line, 'text'>): Source => ({
  text: text.slice(at),
  name,
  line,
});
