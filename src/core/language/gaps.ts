// Most messages are text with gaps. Filling those here is several times quicker than Fluent's resolver, which tells
// when a file has a sentence for each of a million rows.
import type { Phrase } from './phrase.js';

/** A message's text and the names of its gaps in turn, or undefined if it has more, such as a plural or a function. */
export function partsOf(source: string, transform: (text: string) => string): string[] | undefined {
  const parts = /^[\w-]+ = (.*)\n$/.exec(source)?.[1]?.split(/\{ \$(\w+) \}/);
  if (parts?.some((part) => part.includes('{'))) return undefined;
  return parts?.map((part, at) => (at % 2 === 0 && part ? transform(part) : part));
}

/** The message with its gaps filled, or undefined if a value is neither text nor a phrase, and so needs formatting. */
export function fillGaps(
  parts: readonly string[],
  values: Phrase['values'],
  say: (phrase: Phrase) => string,
): string | undefined {
  let text = parts[0] ?? '';
  for (let at = 1; at < parts.length; at += 2) {
    const value = values?.[parts[at] ?? ''];
    if (typeof value === 'string') text += value;
    else if (typeof value === 'object' && 'code' in value) text += say(value);
    else return undefined;
    text += parts[at + 1] ?? '';
  }
  return text;
}
