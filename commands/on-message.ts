// What the message commands, Solve and Match, take from a message.
import type { Attached } from '../src/discord/attachments.js';
import type { TargetMessage } from '../src/discord/target.js';
import { Mistake } from '../src/language/mistake.js';
import { phrase, type Phrase } from '../src/language/phrase.js';
import { clip } from '../src/language/prose.js';
import { codeIn, mathsIn, substanceOf } from '../src/quadratic/read/chat.js';
import type { Submission } from './file-job.js';

const nameOf = ({ name }: Attached): string => clip(name, 80);

/** Pictures and recordings are set aside, unless they are all there is: the reader then says what they are. */
function filesOf({ text, files }: TargetMessage): readonly Attached[] {
  const documents = files.filter(({ contentType }) => !/^(image|video|audio)\//.test(contentType ?? ''));
  return documents.length > 0 || substanceOf(text) ? documents : files.slice(0, 1);
}

function textOf({ text }: TargetMessage): string {
  const substance = substanceOf(text);
  if (!substance) throw new Mistake('message-empty');
  return substance;
}

const readOnly = (file: Attached, { text }: TargetMessage): Phrase[] =>
  substanceOf(text) ? [phrase('message-file-only', { name: nameOf(file) })] : [];

/** A message's equations: its file, or else its text. The notes say how it was read. */
export function equationsIn(message: TargetMessage): { equations: Submission; notes: Phrase[] } {
  const [file, ...others] = filesOf(message);
  if (others.length > 0) throw new Mistake('message-many-sheets', { count: others.length + 1 });
  if (file) return { equations: file, notes: readOnly(file, message) };
  const { text, leftOut } = mathsIn(message.text);
  if (!text) throw new Mistake('message-empty');
  return { equations: text, notes: leftOut ? [phrase('equations-code-only')] : [] };
}

/** A failure to solve a message, with how to point its equation out if talk may be what stood in the way. */
export function withCodeAdvice(error: unknown, message: TargetMessage): unknown {
  const isUnread = error instanceof Mistake && /^(?:problem-|equations-none)/.test(error.code);
  const hasTalk = filesOf(message).length === 0 && !codeIn(message.text) && /\p{L}{2}/u.test(message.text);
  return isUnread && hasTalk ? new Mistake('equations-try-code', { fault: error.phrase }) : error;
}

/** Says which of a message's two parts was read as the proteins, and which as the markers. */
export function rolesNote(proteins: Submission, markers: Submission): Phrase[] {
  if (typeof proteins === 'string')
    return typeof markers === 'string' ? [] : [phrase('match-code-proteins', { name: nameOf(markers) })];
  return typeof markers === 'string'
    ? [phrase('message-code-markers', { name: nameOf(proteins) })]
    : [phrase('message-two-files', { proteins: nameOf(proteins), markers: nameOf(markers) })];
}

/** A message's proteins and markers, perhaps the other way round. Beside a file, only text in code formatting counts: the rest is talk. */
export function sequencesIn(message: TargetMessage): {
  proteins: Submission;
  markers: Submission[];
  notes: Phrase[];
} {
  const [proteins, list, ...others] = filesOf(message);
  if (others.length > 0) throw new Mistake('message-many-sequence-files', { count: others.length + 2 });
  if (!proteins) return { proteins: textOf(message), markers: [], notes: [] };
  const markers = list ?? codeIn(message.text);
  return markers
    ? { proteins, markers: [markers], notes: [] }
    : { proteins, markers: [], notes: readOnly(proteins, message) };
}
