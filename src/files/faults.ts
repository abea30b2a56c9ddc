import { Mistake } from '../language/mistake.js';
import { type Label, phrase, type Value } from '../language/phrase.js';

const REASONS: Readonly<Partial<Record<string, Label>>> = {
  ENOENT: 'file-reason-missing',
  ENOTDIR: 'file-reason-missing',
  EISDIR: 'file-reason-folder',
  EACCES: 'file-reason-denied',
  EPERM: 'file-reason-denied',
};

/** A failure of the file system as a `Mistake`: "x.csv cannot be read: it is a folder." Others pass through. */
export function fileMistake(error: unknown, subject: Value, verb: 'read' | 'written'): unknown {
  const { syscall, code = '', message } = error as NodeJS.ErrnoException;
  if (!syscall) return error;
  const known = REASONS[code];
  const reason = known ? phrase(known) : message;
  return new Mistake(verb === 'read' ? 'file-unreadable' : 'file-unwritable', { subject, reason });
}
