import { SlashCommandBuilder } from '@discordjs/builders';
import { phrase, type Phrase } from '../src/core/language/phrase.js';
import { english } from '../src/core/language/say.js';
import { MAX_MARKER_LETTERS } from '../src/core/match/marker.js';
import type { SearchOptions } from '../src/core/match/search.js';
import { Mistake } from '../src/core/mistake.js';
import type { ResultFormat } from '../src/core/report.js';
import { makeCustomId } from '../src/views/custom-id.js';
import { BOX_LENGTH } from '../src/views/form.js';
import { matchForm, matchMessage } from '../src/views/match.js';
import { ask, type Audience, post, type Reply } from '../src/views/reply.js';
import { asArgument } from '../src/views/report.js';
import type { ActionRequest, Command, CommandRequest } from './command.js';
import {
  audienceIn,
  audienceOf,
  fileJob,
  formatIn,
  formatOption,
  privateOption,
  type Submission,
} from './file-job.js';
import { pasted } from './pasted.js';

/** A search as someone asked for it. */
interface Asked extends SearchOptions {
  readonly proteins: Submission;
  readonly markers: readonly Submission[];
  readonly audience: Audience;
  readonly format: ResultFormat | undefined;
}

const definition = new SlashCommandBuilder()
  .setName('match')
  .setDescription(english('match-description'))
  .addAttachmentOption((option) => option.setName('file').setDescription(english('match-option-file')))
  .addAttachmentOption((option) => option.setName('markers').setDescription(english('match-option-markers')))
  .addStringOption((option) => option.setName('marker').setDescription(english('match-option-marker')))
  .addIntegerOption((option) =>
    option
      .setName('max-errors')
      .setDescription(english('match-option-max-errors'))
      .setMinValue(0)
      .setMaxValue(MAX_MARKER_LETTERS),
  )
  .addBooleanOption((option) => option.setName('each').setDescription(english('match-option-each')))
  .addBooleanOption(privateOption)
  .addStringOption(formatOption);

function terminalCommand({ proteins, markers, maxErrors, each }: Asked): string[] {
  return [
    ...['match', typeof proteins === 'string' ? 'FILE' : asArgument(proteins.name)],
    ...markers.flatMap((list) =>
      typeof list === 'string' ? ['--marker', 'MARKERS'] : ['--markers', asArgument(list.name)],
    ),
    ...(maxErrors === undefined ? [] : ['--max-errors', String(maxErrors)]),
    ...(each ? ['--each'] : []),
  ];
}

async function search(
  request: CommandRequest | ActionRequest,
  asked: Asked,
  formNotes: readonly Phrase[] = [],
): Promise<Reply> {
  const { jobs, uploadLimit } = request;
  const { maxErrors, each, audience, format } = asked;
  request.expect(audience);
  const job = fileJob(request, [asked.proteins, ...asked.markers], (proteins, ...markers) => ({
    proteins,
    markers,
    maxErrors,
    each,
    format,
    uploadLimit,
  }));
  const origin = {
    wantsFile: typeof asked.proteins !== 'string' || !!format,
    command: terminalCommand(asked),
  };
  const report = await jobs.file('match', job);
  return post(
    matchMessage({ ...report, notes: [...formNotes, ...report.notes] }, origin, request.say),
    audience,
  );
}

function run(request: CommandRequest): Reply | Promise<Reply> {
  const { options } = request;
  const [proteins, list] = [options.getAttachment('file'), options.getAttachment('markers')];
  const typed = options.getString('marker') ?? '';
  const maxErrors = options.getInteger('max-errors') ?? undefined;
  const each = options.getBoolean('each') ?? false;
  const audience = audienceOf(request);
  const format = formatIn(options.getString('format'));
  if (proteins) {
    const markers = [...(list ? [list] : []), ...(typed ? [typed] : [])];
    return search(request, { proteins, markers, maxErrors, each, audience, format });
  }
  if (list || typed.length >= BOX_LENGTH) {
    throw new Mistake('match-markers-without-protein');
  }
  return ask(
    matchForm(
      makeCustomId('match', 'search', audience, Number(each), maxErrors ?? '', format ?? ''),
      typed,
      request.say,
    ),
  );
}

/** The form of a bare `/match` was sent. Its custom id carries the command's other options. */
function searchPasted(request: ActionRequest): Promise<Reply> {
  const [audience, each, maxErrors = '', format] = request.args;
  const [proteins, markers] = [pasted(request, 'proteins'), pasted(request, 'markers')];
  const asked = {
    proteins: proteins.text,
    markers: markers.text.trim() ? [markers.text] : [],
    maxErrors: /^\d{1,4}$/.test(maxErrors) ? Number(maxErrors) : undefined,
    each: each === '1',
    audience: audienceIn(audience),
    format: formatIn(format),
  };
  return search(request, asked, [...proteins.notes, ...markers.notes]);
}

/** `/match` */
export const match: Command = {
  definition,
  help: {
    text: phrase('match-help'),
    example: '/match file:proteins.fasta marker:C-x(2,4)-[DE] max-errors:1',
  },
  run,
  actions: { search: searchPasted },
};
