import { createReadStream } from 'node:fs';
import { fileMistake } from '../files/faults.js';
import { phrase, type Value } from '../language/phrase.js';

/** What a sentence that starts with a file of the command line calls it. */
export const subjectOf = (path: string): Value => (path === '-' ? phrase('file-standard-input') : path);

/** The bytes of a file, or of standard input for `-`, piece by piece. */
export async function* bytesOf(path: string): AsyncIterable<Uint8Array> {
  try {
    yield* path === '-' ? process.stdin : createReadStream(path);
  } catch (error) {
    throw fileMistake(error, subjectOf(path), 'read');
  }
}
