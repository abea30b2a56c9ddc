import { verbatim } from '../core/mistake.js';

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
  return syscall ? verbatim(`${path} cannot be ${verb}: ${REASONS[code] ?? message}.`) : error;
}
