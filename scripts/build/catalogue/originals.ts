// Which English each translation was made from: a language's originals.json has a short hash of it for each code.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Message, readMessages } from './messages.js';

type Messages = ReadonlyMap<string, Message>;

const fileIn = (folder: string): string => join(folder, 'originals.json');

const hashOf = ({ source }: Message): string => createHash('sha256').update(source).digest('hex').slice(0, 8);

function recorded(folder: string): Partial<Record<string, string>> {
  const file = fileIn(folder);
  return existsSync(file) ? (JSON.parse(readFileSync(file, 'utf8')) as Record<string, string>) : {};
}

/** Each translation in a folder that nobody has accepted for today's English, with both texts. */
export function staleIn(english: Messages, folder: string): string[] {
  const originals = recorded(folder);
  return [...readMessages(folder)].flatMap(([code, { source }]) => {
    const today = english.get(code);
    if (!today || originals[code] === hashOf(today)) return [];
    const why = originals[code] ? 'was translated from English that has since changed' : 'is new';
    return `${code} ${why}:\n${today.source}${source}`;
  });
}

/** Records that every translation in a folder says what today's English does. */
export function accept(english: Messages, folder: string): void {
  const translated = readMessages(folder);
  const originals = [...english]
    .filter(([code]) => translated.has(code))
    .sort(([one], [other]) => (one < other ? -1 : 1))
    .map(([code, message]) => [code, hashOf(message)]);
  writeFileSync(fileIn(folder), `${JSON.stringify(Object.fromEntries(originals), null, 2)}\n`);
}
