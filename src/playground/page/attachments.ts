import type { Action } from '../actions.js';
import { MAX_UPLOAD, type Example } from '../protocol.js';
import type { Usage } from '../standin/typing.js';
import { takesFile } from './suggest.js';

/** A file in the message box, and the option that it is for. That is empty while there is none. */
export interface Attachment {
  readonly file: File;
  readonly option: string;
}

/** Gives each file the option that it was picked for, or else the command's next free one. */
export function assign(attachments: readonly Attachment[], usage: Usage | undefined): Attachment[] {
  const names = usage?.options.filter(takesFile).map(({ name }) => name) ?? [];
  const free = names.filter((name) => !attachments.some(({ option }) => option === name));
  return attachments.map((it) => (names.includes(it.option) ? it : { ...it, option: free.shift() ?? '' }));
}

/** Fetches an example's files from the playground. */
export const filesOf = ({ files }: Example): Promise<Attachment[]> =>
  Promise.all(
    Object.entries(files).map(async ([option, name]) => ({
      option,
      file: new File([await (await fetch(`/examples/${name}`)).blob()], name),
    })),
  );

function base64Of(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve((reader.result as string).split(',')[1] ?? '');
    reader.onerror = () => reject(new Error(`${file.name} could not be read. Attach it again.`));
    reader.readAsDataURL(file);
  });
}

/** The action that sends a command or an ordinary message, with its files. It rejects, with a sentence, if they cannot go. */
export async function typing(line: string, attachments: readonly Attachment[]): Promise<Action> {
  const isCommand = line.trim().startsWith('/');
  const spare = attachments.find(({ option }) => option === '');
  if (isCommand && spare)
    throw new Error(
      `This command has no place for ${spare.file.name}. Remove it, or choose another command.`,
    );
  if (attachments.reduce((sum, { file }) => sum + file.size, 0) > MAX_UPLOAD) {
    throw new Error(`The playground takes up to ${MAX_UPLOAD / 2 ** 20} MiB of files with one command.`);
  }
  const files = attachments.map(
    async ({ option, file }) => [option, { name: file.name, base64: await base64Of(file) }] as const,
  );
  const ready = await Promise.all(files);
  return isCommand
    ? { kind: 'type', line, files: Object.fromEntries(ready) }
    : { kind: 'write', text: line, files: ready.map(([, file]) => file) };
}
