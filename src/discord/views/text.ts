import stringWidth from 'string-width';
import { closingOf, isolated } from '../../language/direction.js';
import { clip, PHONE_COLUMNS } from '../../language/prose.js';
import type { Say } from '../../language/say.js';

const ZERO_WIDTH_SPACE = '\u200B';

/** Control characters, and the marks that reverse the direction of whatever follows them. */
const UNPRINTABLE = /(?!\n)[\p{Cc}\u2028\u2029\u202A-\u202E\u2066\u2067]/gu;

/** A piece of people's text with no Markdown, link, mention, emoji code or timestamp. The whole must still be isolated. */
export const escaped = (text: string): string =>
  text
    .replace(UNPRINTABLE, ' ')
    .replace(/[\\*_~`|<>[\]]|:(?=\/\/|\w+:)|(?<=^\s*)[#+-]|(?<=^\s*\d+)\.(?=\s)/gm, '\\$&')
    .replace(/@(?=everyone|here)/g, `@${ZERO_WIDTH_SPACE}`);

/**
 * People's text, made to show as it was typed, and to leave the order of what stands beside it alone.
 * It can come out twice as long, so clip it first.
 */
export const plain = (text: string): string => isolated(escaped(text));

/** A person's name as it was typed, cut to the longest that Discord allows. */
export const plainName = (name: string): string => plain(clip(name, 32));

/** A moment as each reader's Discord words it, such as "in 5 minutes". */
export const relativeTime = (at: number): string => `<t:${Math.floor(at / 1000)}:R>`;

/** Nothing escapes a backtick inside code, so a look-alike takes its place. */
const insideCode = (text: string): string => text.replace(UNPRINTABLE, ' ').replaceAll('`', 'ˋ');

/** Text in a fixed-width span. */
export const code = (text: string): string => `\`${insideCode(text).replaceAll('\n', ' ') || ' '}\``;

/** Text in a fixed-width block. */
export const codeBlock = (text: string): string => `\`\`\`\n${insideCode(text)}\n\`\`\``;

const graphemes = new Intl.Segmenter();

/** A line of a code block, cut with an ellipsis if it would wrap on a phone. */
export function narrowed(line: string): string {
  if (stringWidth(line) <= PHONE_COLUMNS) return line;
  let columns = 0;
  const kept = [...graphemes.segment(line)].filter(
    ({ segment }) => (columns += stringWidth(segment)) < PHONE_COLUMNS,
  );
  const start = kept.map(({ segment }) => segment).join('');
  return `${start}…${closingOf(start)}`;
}

/** As many of the first pieces as fit in `limit` characters when joined by line breaks. */
export function fitting(pieces: readonly string[], limit: number): string[] {
  let used = -1;
  return pieces.filter((piece) => (used += piece.length + 1) <= limit);
}

/** A line for each argument that is text. */
export const lines = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join('\n');

/** As many lines as fit in `limit` characters, and how many more there are. */
export function upTo(say: Say, all: readonly string[], limit: number): string {
  const kept = fitting(all, limit - 40);
  return lines(
    ...kept,
    kept.length < all.length && say('challenge-list-more', { more: all.length - kept.length }),
  );
}
