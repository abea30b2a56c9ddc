import { SlashCommandBuilder } from '@discordjs/builders';
import { MAX_MARKER_LETTERS } from '../src/core/match/marker.js';
import type { SearchOptions } from '../src/core/match/search.js';
import { verbatim } from '../src/core/mistake.js';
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
  .setDescription('Find where markers lie in proteins. With no file, it opens a form')
  .addAttachmentOption((option) =>
    option.setName('file').setDescription('A protein and then its markers, one to a line; or FASTA'),
  )
  .addAttachmentOption((option) =>
    option.setName('markers').setDescription('Markers in a file of their own; then all of file is protein'),
  )
  .addStringOption((option) =>
    option
      .setName('marker')
      .setDescription('A marker or a pattern such as C-x(2,4)-[DE], or several with commas between'),
  )
  .addIntegerOption((option) =>
    option
      .setName('max-errors')
      .setDescription('List every place with at most this many errors')
      .setMinValue(0)
      .setMaxValue(MAX_MARKER_LETTERS),
  )
  .addBooleanOption((option) =>
    option.setName('each').setDescription('Give every protein its own matches and closest marker'),
  )
  .addBooleanOption(privateOption);

function terminalCommand({ proteins, markers: [markers], maxErrors, each }: Asked): string[] {
  const nameOf = (given: Submission, typed: string): string =>
    typeof given === 'string' ? typed : asArgument(given.name);
  return [
    ...['match', nameOf(proteins, 'FILE')],
    ...(markers === undefined ? [] : ['--markers', nameOf(markers, 'MARKERS')]),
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
    throw verbatim('There are markers but no protein. Attach the protein too, as the option file.');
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
    text: 'Finds where each marker fits a protein best. Attach a file with the protein on line 1 and then one marker a line, or FASTA. Run it bare to paste.',
    example: '/match file:proteins.fasta marker:C-x(2,4)-[DE] max-errors:1',
  },
  run,
  actions: { search: searchPasted },
};
