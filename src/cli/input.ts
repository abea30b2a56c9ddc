import { createReadStream } from 'node:fs';
import { phrase } from '../core/language/phrase.js';
import { fileMistake } from '../files/faults.js';
import { streamText } from '../files/text.js';

/** What messages call a file that was named on the command line. */
export const nameOf = (path: string): string => (path === '-' ? 'standard input' : path);

/** The text of a file, or of standard input for `-`, piece by piece. */
export async function* textOf(path: string, maxUnpackedBytes: number): AsyncIterable<string> {
  const [source, subject] =
    path === '-' ? [process.stdin, phrase('file-standard-input')] : [createReadStream(path), path];
  try {
    yield* streamText(source, maxUnpackedBytes, subject);
  } catch (error) {
    throw fileMistake(error, subject, 'read');
  }
}
