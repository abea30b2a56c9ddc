// What can be wrong with a translation, as far as a program can tell.
import type { Message } from './messages.js';

/** What a person must type, or Discord must read, exactly as it is: commands, options, flags and settings. */
const LITERAL = /(?<![\w/)}\]])\/[a-z]{4,}\b|\b[a-z][a-z-]+:(?=[a-z`])|--[a-z-]+|\b[A-Z]+_[A-Z_]+\b/g;

const sorted = (items: Iterable<string>): string => [...new Set(items)].sort().join(' ');

function faultIn(english: Message, { values, source }: Message): string | undefined {
  const [wanted, found] = [sorted(english.values.keys()), sorted(values.keys())];
  if (wanted !== found) return `has the values “${found}”, and should have “${wanted}”`;
  for (const [name, type] of english.values) {
    const [isChoice, isList] = [/^'|^boolean/.test(type), type.endsWith('[]')];
    const same = (other = ''): boolean => sorted(other.split(' | ')) === sorted(type.split(' | '));
    if ((isChoice || isList) && !same(values.get(name))) return `must use $${name} as English does: ${type}`;
  }
  const lost = (english.source.match(LITERAL) ?? []).filter((literal) => !source.includes(literal));
  return lost.length > 0 ? `must keep ${sorted(lost)}` : undefined;
}

/** Each message that a translation lacks, has too many, or has wrong, with the English to go by. */
export function faultsIn(
  english: ReadonlyMap<string, Message>,
  translation: ReadonlyMap<string, Message>,
): string[] {
  const extra = [...translation.keys()].filter((code) => !english.has(code));
  return [
    ...extra.map((code) => `${code} is not an English message.\n`),
    ...[...english].flatMap(([code, message]) => {
      const translated = translation.get(code);
      const fault = translated ? faultIn(message, translated) : 'is missing';
      return fault ? `${code} ${fault}:\n${message.source}` : [];
    }),
  ];
}
