/** A whole number with its thousands marked: "1,296". */
export const grouped = (value: number): string => String(value).replace(/\B(?=(\d{3})+$)/g, ',');

/** A number with its noun: "1 peg", "1,296 codes". */
export const count = (value: number, one: string, many = `${one}s`): string =>
  `${grouped(value)} ${value === 1 ? one : many}`;

/** Items as a person would list them: "a, b and c". */
export function listed(items: readonly string[], conjunction = 'and'): string {
  if (items.length < 2) return items.join('');
  return `${items.slice(0, -1).join(', ')} ${conjunction} ${items.slice(-1).join('')}`;
}

/** Text cut to at most `length` UTF-16 units, with an ellipsis where it was cut and no half characters. */
export function clip(text: string, length: number): string {
  if (text.length <= length) return text;
  return `${text.slice(0, length - 1).replace(/[\uD800-\uDBFF]$/, '')}…`;
}

/** A limit in bytes as a person would say it: "25 MiB", "300 KiB". */
export const size = (bytes: number): string =>
  bytes >= 2 ** 20 ? `${grouped(Math.round(bytes / 2 ** 20))} MiB` : `${Math.ceil(bytes / 2 ** 10)} KiB`;

/** The first character by its number, for one that cannot be seen or told from another: "U+0410". */
export const codePoint = (text: string): string =>
  `U+${(text.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0')}`;

/** How many columns of a code block a small phone shows before it wraps. */
export const PHONE_COLUMNS = 28;
