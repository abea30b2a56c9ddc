import { SlashCommandBuilder } from '@discordjs/builders';
import { phrase } from '../src/core/language/phrase.js';
import { english } from '../src/core/language/say.js';
import { MAX_MARKER_LETTERS } from '../src/core/match/marker.js';
import type { SearchOptions } from '../src/core/match/search.js';
import { Mistake } from '../src/core/mistake.js';
import { makeCustomId } from '../src/views/custom-id.js';
import { BOX_LENGTH } from '../src/views/form.js';
import { matchForm, matchMessage } from '../src/views/match.js';
import { ask, type Audience, post, type Reply } from '../src/views/reply.js';
import { asArgument } from '../src/views/report.js';
import type { ActionRequest, Command, CommandRequest } from './command.js';
import { audienceIn, audienceOf, fileJob, type Submission, privateOption } from './file-job.js';

/** A search as someone asked for it. */
interface Asked extends SearchOptions {
  readonly proteins: Submission;
  readonly markers: readonly Submission[];
  readonly audience: Audience;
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
  .addBooleanOption(privateOption);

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

async function search(request: CommandRequest | ActionRequest, asked: Asked): Promise<Reply> {
  const { jobs, uploadLimit } = request;
  const { maxErrors, each, audience } = asked;
  request.expect(audience);
  const job = fileJob(request, [asked.proteins, ...asked.markers], (proteins, ...markers) => ({
    proteins,
    markers,
    maxErrors,
    each,
    uploadLimit,
  }));
  const origin = { attached: typeof asked.proteins !== 'string', command: terminalCommand(asked) };
  return post(matchMessage(await jobs.file('match', job), origin, request.say), audience);
}

function run(request: CommandRequest): Reply | Promise<Reply> {
  const { options } = request;
  const [proteins, list] = [options.getAttachment('file'), options.getAttachment('markers')];
  const typed = options.getString('marker') ?? '';
  const maxErrors = options.getInteger('max-errors') ?? undefined;
  const each = options.getBoolean('each') ?? false;
  const audience = audienceOf(request);
  if (proteins) {
    const markers = [...(list ? [list] : []), ...(typed ? [typed] : [])];
    return search(request, { proteins, markers, maxErrors, each, audience });
  }
  if (list || typed.length > BOX_LENGTH) {
    throw new Mistake('match-markers-without-protein');
  }
  return ask(matchForm(makeCustomId('match', 'search', audience, Number(each), maxErrors ?? ''), typed));
}

/** The form of a bare `/match` was sent. Its custom id carries the command's other options. */
function searchPasted(request: ActionRequest): Promise<Reply> {
  const [audience, each, maxErrors = ''] = request.args;
  const markers = request.field('markers');
  return search(request, {
    proteins: request.field('proteins'),
    markers: markers.trim() ? [markers] : [],
    maxErrors: /^\d{1,4}$/.test(maxErrors) ? Number(maxErrors) : undefined,
    each: each === '1',
    audience: audienceIn(audience),
  });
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
