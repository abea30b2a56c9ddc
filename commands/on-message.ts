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

/** A message's proteins and markers. Beside a file, only text in code formatting is markers: the rest is talk. */
export function sequencesIn(message: TargetMessage): {
  proteins: Submission;
  markers: Submission[];
  notes: Phrase[];
} {
  const [proteins, list, ...others] = filesOf(message);
  if (others.length > 0) throw new Mistake('message-many-sequence-files', { count: others.length + 2 });
  if (!proteins) return { proteins: textOf(message), markers: [], notes: [] };
  if (list) {
    return {
      proteins,
      markers: [list],
      notes: [phrase('message-two-files', { proteins: nameOf(proteins), markers: nameOf(list) })],
    };
  }
  const typed = codeIn(message.text);
  return typed
    ? { proteins, markers: [typed], notes: [phrase('message-code-markers', { name: nameOf(proteins) })] }
    : { proteins, markers: [], notes: readOnly(proteins, message) };
}
