import { SlashCommandBuilder } from '@discordjs/builders';
import { described } from '../src/discord/descriptions.js';
import { makeCustomId } from '../src/discord/views/custom-id.js';
import { BOX_LENGTH } from '../src/discord/views/form.js';
import { type Audience, post, type Reply } from '../src/discord/views/reply.js';
import { asArgument } from '../src/discord/views/report.js';
import type { ResultFormat } from '../src/files/report.js';
import { Mistake } from '../src/language/mistake.js';
import { type Label, phrase, type Phrase } from '../src/language/phrase.js';
import { MAX_MARKER_LETTERS } from '../src/match/rules/marker.js';
import { type GivenOptions, searchOptions, type Switch, SWITCHES } from '../src/match/rules/options.js';
import { matchForm } from '../src/match/views/form.js';
import { matchMessage } from '../src/match/views/reply.js';
import type { ActionRequest, Command, CommandRequest, MessageRequest, Request } from './command.js';
import { answerForm, askWithDraft } from './drafts.js';
import {
  audienceIn,
  audienceOf,
  fileJob,
  formatIn,
  formatOption,
  privateOption,
  type Submission,
} from './file-job.js';
import { rolesNote, sequencesIn } from './on-message.js';
import { pasted } from './pasted.js';

/** A search as someone asked for it. */
interface Asked {
  readonly options: GivenOptions;
  readonly proteins: Submission;
  readonly markers: readonly Submission[];
  /** Whether the proteins and the markers may be the other way round. */
  readonly eitherOrder?: boolean;
  readonly audience: Audience;
  readonly format: ResultFormat | undefined;
}

const DESCRIPTIONS: Readonly<Record<Switch, Label>> = {
  each: 'match-option-each',
  gaps: 'match-option-gaps',
  il: 'match-option-il',
  dna: 'match-option-dna',
  chance: 'match-option-chance',
  coverage: 'match-option-coverage',
};

const definition = new SlashCommandBuilder()
  .setName('match')
  .setDescription(described('match-description'))
  .addAttachmentOption((option) => option.setName('file').setDescription(described('match-option-file')))
  .addAttachmentOption((option) =>
    option.setName('markers').setDescription(described('match-option-markers')),
  )
  .addStringOption((option) => option.setName('marker').setDescription(described('match-option-marker')))
  .addIntegerOption((option) =>
    option
      .setName('max-errors')
      .setDescription(described('match-option-max-errors'))
      .setMinValue(0)
      .setMaxValue(MAX_MARKER_LETTERS),
  );
for (const name of SWITCHES) {
  definition.addBooleanOption((option) => option.setName(name).setDescription(described(DESCRIPTIONS[name])));
}
definition.addBooleanOption(privateOption).addStringOption(formatOption);

const optionsOf = (
  maxErrors: number | undefined,
  isOn: (name: Switch, bit: number) => boolean | undefined,
): GivenOptions => ({
  maxErrors,
  ...Object.fromEntries(SWITCHES.map((name, bit) => [name, isOn(name, bit)])),
});

/** The switches that were given as on, or as off, as a bit each for a form's custom id. */
const switchBits = (options: GivenOptions, isOn: boolean): number =>
  SWITCHES.reduce((bits, name, bit) => (options[name] === isOn ? bits | (1 << bit) : bits), 0);

function terminalCommand({ proteins, markers, options }: Asked): string[] {
  return [
    ...['match', typeof proteins === 'string' ? 'FILE' : asArgument(proteins.name)],
    ...markers.flatMap((list) =>
      typeof list === 'string' ? ['--marker', 'MARKERS'] : ['--markers', asArgument(list.name)],
    ),
    ...(options.maxErrors === undefined ? [] : ['--max-errors', String(options.maxErrors)]),
    ...SWITCHES.filter((name) => options[name]).map((name) => `--${name}`),
    ...(options.dna === false ? ['--no-dna'] : []),
  ];
}

async function search(request: Request, asked: Asked, formNotes: readonly Phrase[] = []): Promise<Reply> {
  const { jobs, uploadLimit } = request;
  const { options, audience, format, eitherOrder = false } = asked;
  request.expect(audience);
  const job = fileJob(request, [asked.proteins, ...asked.markers], (proteins, ...markers) => ({
    proteins,
    markers,
    eitherOrder,
    ...options,
    format,
    uploadLimit,
    language: request.say.language,
  }));
  const report = await jobs.file('match', job);
  const [list] = asked.markers;
  const read = report.swapped && list ? { ...asked, proteins: list, markers: [asked.proteins] } : asked;
  const roles = eitherOrder ? read.markers.flatMap((markers) => rolesNote(read.proteins, markers)) : [];
  const origin = {
    wantsFile: [read.proteins, ...read.markers].some((given) => typeof given !== 'string') || !!format,
    command: terminalCommand(read),
  };
  const notes = [...formNotes, ...roles, ...report.notes];
  return post(matchMessage({ ...report, notes }, origin, request.say), audience);
}

function run(request: CommandRequest): Reply | Promise<Reply> {
  const { options } = request;
  const [proteins, list] = [options.getAttachment('file'), options.getAttachment('markers')];
  const typed = options.getString('marker') ?? '';
  const maxErrors = options.getInteger('max-errors') ?? undefined;
  const given = optionsOf(maxErrors, (name) => options.getBoolean(name) ?? undefined);
  // Options that do not go together are refused before anything is downloaded or pasted.
  searchOptions(given);
  const audience = audienceOf(request);
  const format = formatIn(options.getString('format'));
  if (proteins) {
    const markers = [...(list ? [list] : []), ...(typed ? [typed] : [])];
    return search(request, { proteins, markers, options: given, audience, format });
  }
  if (list || typed.length >= BOX_LENGTH) {
    throw new Mistake('match-markers-without-protein');
  }
  return askWithDraft(
    request,
    matchForm(
      makeCustomId(
        'match',
        'search',
        audience,
        switchBits(given, true),
        maxErrors ?? '',
        format ?? '',
        switchBits(given, false),
      ),
      typed,
      request.say,
    ),
  );
}

/** The form of a bare `/match` was sent. Its custom id carries the command's other options. */
function searchPasted(request: ActionRequest): Promise<Reply> {
  const [audience, on, maxErrors = '', format, off] = request.args;
  const [proteins, markers] = [pasted(request, 'proteins'), pasted(request, 'markers')];
  const asked = {
    proteins: proteins.text,
    markers: markers.text.trim() ? [markers.text] : [],
    options: optionsOf(/^\d{1,4}$/.test(maxErrors) ? Number(maxErrors) : undefined, (_, bit) =>
      (Number(on) | Number(off)) & (1 << bit) ? Boolean(Number(on) & (1 << bit)) : undefined,
    ),
    audience: audienceIn(audience),
    format: formatIn(format),
  };
  return search(request, asked, [...proteins.notes, ...markers.notes]);
}

function searchMessage(request: MessageRequest): Promise<Reply> {
  const { notes, ...sequences } = sequencesIn(request.target);
  return search(
    request,
    { ...sequences, options: {}, eitherOrder: true, audience: 'private', format: undefined },
    notes,
  );
}

/** `/match` */
export const match: Command = {
  definition,
  help: {
    text: phrase('match-help'),
    example: '/match marker:C-x(2,4)-[DE] max-errors:1',
  },
  run,
  onMessage: { name: 'Match', run: searchMessage },
  actions: {
    search: (request) =>
      answerForm(request, matchForm(makeCustomId('match', 'search', ...request.args), '', request.say), () =>
        searchPasted(request),
      ),
  },
};
