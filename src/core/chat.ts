/** A span or a block of code. A block's first line may name its language, if more lines follow. */
const CODE = /```(?:(?:csv|tsv|fasta|text|txt|tex|latex|math)\r?\n)?([^]+?)```|(``?)([^`]+)\2/gi;
/** Mentions of people, roles and channels, and the bars of a spoiler. */
const DECORATION = /<(?:@[!&]?|#)\d+>|@(?:everyone|here)\b|\|\|/g;

/** What a chat message has in code formatting, a piece to a line. Whoever formats something so has pointed it out. */
export const codeIn = (markdown: string): string =>
  Array.from(markdown.matchAll(CODE), ([, block, , span]) => (block ?? span ?? '').trim()).join('\n');

/** The part of a chat message to work on: its code if it has any, and otherwise all that was typed. */
export const substanceOf = (markdown: string): string =>
  codeIn(markdown) ||
  markdown
    .replace(DECORATION, '')
    .replace(/\\([*_~>#-])/g, '$1')
    .trim();
