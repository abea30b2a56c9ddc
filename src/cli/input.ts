import { createReadStream } from 'node:fs';
import { Mistake } from '../core/mistake.js';
import { streamText } from '../files/text.js';

const REASONS: Readonly<Partial<Record<string, string>>> = {
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'there is no such file or folder',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
};

/** A failure of the file system as a `Mistake`: "x.csv cannot be read: it is a folder." Others pass through. */
export function fileMistake(error: unknown, path: string, verb: 'read' | 'written'): unknown {
  const { syscall, code = '', message } = error as NodeJS.ErrnoException;
  return syscall ? new Mistake(`${path} cannot be ${verb}: ${REASONS[code] ?? message}.`) : error;
}

/** What messages call a file that was named on the command line. */
export const nameOf = (path: string): string => (path === '-' ? 'standard input' : path);

/** The text of a file, or of standard input for `-`, piece by piece. */
export async function* textOf(path: string, maxUnpackedBytes: number): AsyncIterable<string> {
  const [source, subject] = path === '-' ? [process.stdin, 'Standard input'] : [createReadStream(path), path];
  try {
    yield* streamText(source, maxUnpackedBytes, subject);
  } catch (error) {
    throw fileMistake(error, subject, 'read');
  }
}
