import { closingOf } from './direction.js';

/** Text cut to at most `length` UTF-16 units, with an ellipsis where it was cut and no half characters. */
export function clip(text: string, length: number): string {
  if (text.length <= length) return text;
  const room = length - 1 - closingOf(text.slice(0, length - 1)).length;
  const kept = text.slice(0, room).replace(/[\uD800-\uDBFF]$/, '');
  return `${kept}…${closingOf(kept)}`;
}

/** The first character by its number, for one that cannot be seen or told from another: "U+0410". */
export const codePoint = (text: string): string =>
  `U+${(text.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0')}`;

/** How many columns of a code block a small phone shows before it wraps. */
export const PHONE_COLUMNS = 28;
