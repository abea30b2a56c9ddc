import type { SlashCommandBooleanOption, SlashCommandStringOption } from '@discordjs/builders';
import type { Attached } from '../src/discord/attachments.js';
import { described } from '../src/discord/descriptions.js';
import type { Audience } from '../src/discord/views/reply.js';
import type { ResultFormat } from '../src/files/report.js';
import type { FileJob } from '../src/jobs/jobs.js';
import { LIMITS } from '../src/jobs/limits.js';
import { english } from '../src/language/say.js';
import type { CommandRequest, Request } from './command.js';

/** The input of a job: a file, or text that was typed or pasted. */
export type Submission = Attached | string;

/** The `private` option of a command that works on files. */
export const privateOption = (option: SlashCommandBooleanOption): SlashCommandBooleanOption =>
  option.setName('private').setDescription(described('results-private-option'));

/** The `format` option of such a command. */
export const formatOption = (option: SlashCommandStringOption): SlashCommandStringOption =>
  option
    .setName('format')
    .setDescription(described('results-format-option'))
    .addChoices(
      { name: english('results-format-csv'), value: 'csv' },
      { name: english('results-format-xlsx'), value: 'xlsx' },
    );

/** The format that the option or an argument of a form's custom id names, if any. */
export const formatIn = (value: string | null | undefined): ResultFormat | undefined =>
  value === 'csv' || value === 'xlsx' ? value : undefined;

/** Who is to see the answer to a command. */
export const audienceOf = ({ options }: CommandRequest): Audience =>
  options.getBoolean('private') ? 'private' : 'public';

/** Who is to see the answer to a form, from an argument of its custom id. */
export const audienceIn = (argument: string | undefined): Audience =>
  argument === 'public' ? 'public' : 'private';

/** A request's job on some inputs. Files are downloaded only once there is room, and then go to `toInput` in order. */
export function fileJob<Input>(
  { caller, download, progress }: Request,
  inputs: readonly [Submission, ...Submission[]],
  toInput: (first: Uint8Array | string, ...others: (Uint8Array | string)[]) => Input,
): FileJob<Input> {
  const [first, ...others] = inputs;
  const fetch = async (submission: Submission): Promise<Uint8Array | string> =>
    typeof submission === 'string' ? submission : download(submission, LIMITS.fileBytes);
  // A file over the limit is refused by its download, which says so; it must not look like a full queue.
  const sizes = inputs.map((submission) =>
    typeof submission === 'string' ? 0 : Math.min(submission.size, LIMITS.fileBytes),
  );
  return {
    userId: caller.userId,
    bytes: sizes.reduce((sum, size) => sum + size),
    load: async () => toInput(...(await Promise.all([fetch(first), ...others.map(fetch)]))),
    progress,
  };
}
