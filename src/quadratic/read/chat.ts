import { picksRoots } from '../rules/condition.js';

/** A span or a block of code. A block's first line may name its language, if more lines follow. */
const CODE = /```(?:(?:csv|tsv|fasta|text|txt|tex|latex|math)\r?\n)?([^]+?)```|(``?)([^`]+)\2/gi;
/** Mentions of people, roles and channels, and the bars of a spoiler. */
const DECORATION = /<(?:@[!&]?|#)\d+>|@(?:everyone|here)\b|\|\|/g;

/** What a chat message has in code formatting, a piece to a line. Whoever formats something so has pointed it out. */
export const codeIn = (markdown: string): string =>
  Array.from(markdown.matchAll(CODE), ([, block, , span]) => (block ?? span ?? '').trim()).join('\n');

const typedIn = (markdown: string): string =>
  markdown
    .replace(DECORATION, '')
    .replace(/\\([*_~>#-])/g, '$1')
    .trim();

/** The part of a chat message to work on: its code if it has any, and otherwise all that was typed. */
export const substanceOf = (markdown: string): string => codeIn(markdown) || typedIn(markdown);

const OPERATOR = '[-−–+*/=<>≤≥^×·÷±]';
const TERM = String.raw`(?:[\d\x60½¼¾√π]|(?<!\p{L})(?!I )\p{L}(?!\p{L}))`;
/** Mathematics that goes on past an end of some code, for which a backtick stands. */
const GOES_ON = new RegExp(
  [
    String.raw`\x60(?:${TERM}|[²³⁰-⁹(]|[.,]\d| +(?:[\d²³]|x(?!\p{L})|\( *-?\d*\p{L}(?!\p{L})))`,
    String.raw`\x60(?:[ )]*(?:${OPERATOR}[ (]*)+${TERM}|\s*[-−+=<>≤≥]=? *(?!\x60)${TERM}.*[=<>≤≥]|\s*=)`,
    String.raw`(?:${TERM}|[²³)])(?: *${OPERATOR}[ (]*)+\x60|(?:${TERM}|[²³−-])\(?\x60|[\d²³] +\x60|[+=]\s*\x60`,
  ].join('|'),
  'u',
);

/** Whether code is only part of an equation. `talk` is the message, with a backtick for each piece of code. */
function isPartial(code: string, talk: string): boolean {
  if (/` +`/.test(talk) && /\n[-−+=<>≤≥]/.test(code)) return true;
  // An expression is not set equal to 0 if its other side may be in the talk.
  if (/^[^=<>≤≥,;\n]*[\^²][^=<>≤≥,;\n]*$/.test(code) && /`.*\S ?= ?\S|\S ?= ?\S.*`/.test(talk)) return true;
  return (
    GOES_ON.test(talk) ||
    (code.includes('=') && talk.split('\n').some((line) => line.includes('`') && picksRoots(line)))
  );
}

/** A message's equations: its code, or all of it if the code is only a part. `leftOut` says whether talk was set aside. */
export function mathsIn(markdown: string): { text: string; leftOut: boolean } {
  const withCodeAs = (write: (code: string) => string): string =>
    markdown.replace(CODE, (code) => (code.includes('\n') ? `\n${write(code)}\n` : write(code)));
  const [code, talk] = [codeIn(markdown), typedIn(withCodeAs(() => '`'))];
  if (code && !isPartial(code, talk)) return { text: code, leftOut: /\p{L}/u.test(talk) };
  const text = typedIn(withCodeAs(codeIn));
  return {
    text: code && !/[\n=]/.test(code) ? text.replace(/\n+(?=[-−+=<>≤≥])/g, ' ') : text,
    leftOut: false,
  };
}
