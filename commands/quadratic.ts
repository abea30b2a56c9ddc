import { SlashCommandBuilder } from '@discordjs/builders';
import { described } from '../src/discord/descriptions.js';
import { makeCustomId } from '../src/discord/views/custom-id.js';
import { type Audience, post, type Reply } from '../src/discord/views/reply.js';
import { asArgument } from '../src/discord/views/report.js';
import type { ResultFormat } from '../src/files/report.js';
import { Mistake } from '../src/language/mistake.js';
import { phrase, type Phrase } from '../src/language/phrase.js';
import { SIGNS } from '../src/quadratic/rules/equation.js';
import { readNumber, USUAL_MARKS } from '../src/quadratic/rules/number.js';
import { about } from '../src/quadratic/rules/problem.js';
import { isMethod } from '../src/quadratic/rules/school/methods.js';
import { methodMessage } from '../src/quadratic/views/methods.js';
import { quadraticForm, quadraticMessage } from '../src/quadratic/views/reply.js';
import type { ActionRequest, GameCommand, CommandRequest, MessageRequest, Request } from './command.js';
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
import { equationsIn, withCodeAdvice } from './on-message.js';
import { pasted } from './pasted.js';
import { questionActions, questions } from './question.js';

/** Equations as someone sent them. */
interface Asked {
  readonly equations: Submission;
  readonly audience: Audience;
  readonly format: ResultFormat | undefined;
}

const definition = new SlashCommandBuilder()
  .setName('quadratic')
  .setDescription(described('quadratic-description'))
  .addAttachmentOption((option) => option.setName('file').setDescription(described('quadratic-option-file')))
  .addStringOption((option) =>
    option.setName('equation').setDescription(described('quadratic-option-equation')),
  )
  .addBooleanOption(privateOption)
  .addStringOption(formatOption);

async function solve(
  request: Request,
  { equations, audience, format }: Asked,
  formNotes: readonly Phrase[] = [],
): Promise<Reply> {
  const { jobs, uploadLimit, say } = request;
  request.expect(audience);
  const attached = typeof equations !== 'string';
  const report = await (attached
    ? jobs.file(
        'quadratic',
        fileJob(request, [equations], (input) => ({
          input,
          format,
          uploadLimit,
          language: request.say.language,
        })),
      )
    : jobs.quick('quadratic', { input: equations, format, uploadLimit, language: request.say.language }));
  const [slip] = report.summary.rows === 1 && !attached ? report.summary.invalid : [];
  if (slip) throw new Mistake(about(slip, phrase('quadratic-typed')));
  const origin = {
    wantsFile: attached || !!format,
    command: ['quadratic', attached ? asArgument(equations.name) : 'FILE'],
  };
  return post(quadraticMessage({ ...report, notes: [...formNotes, ...report.notes] }, origin, say), audience);
}

function run(request: CommandRequest): Reply | Promise<Reply> {
  const { options, say } = request;
  const [file, equation] = [options.getAttachment('file'), options.getString('equation')];
  if (file && equation) throw new Mistake('quadratic-file-and-equation');
  const equations = file ?? equation;
  const [audience, format] = [audienceOf(request), formatIn(options.getString('format'))];
  if (equations) return solve(request, { equations, audience, format });
  return askWithDraft(
    request,
    quadraticForm(makeCustomId('quadratic', 'solve', audience, format ?? ''), say),
  );
}

/** The form of a bare `/quadratic` was sent. Its custom id carries the command's other options. */
function solvePasted(request: ActionRequest): Promise<Reply> {
  const [audience, format] = request.args;
  const form = quadraticForm(makeCustomId('quadratic', 'solve', ...request.args), request.say);
  return answerForm(request, form, () => {
    const { text, notes } = pasted(request, 'equations');
    return solve(
      request,
      { equations: text, audience: audienceIn(audience), format: formatIn(format) },
      notes,
    );
  });
}

/** A school method's button was pressed. Anyone may, so only they see the steps, and a class fills no channel. */
function showMethod({ args, say }: ActionRequest): Reply {
  const [method = '', a = '', b = '', c = '', unknown = '', typedSign] = args;
  const areNumbers = [a, b, c].every((text) => readNumber(text, USUAL_MARKS) === text);
  if (!isMethod(method) || !areNumbers || !/^\p{L}$/u.test(unknown))
    throw new Mistake('discord-unknown-button');
  const sign = SIGNS.find((known) => known === typedSign);
  return post(methodMessage(method, { a, b, c, unknown, ...(sign && { sign }) }, say), 'private');
}

function solveMessage(request: MessageRequest): Promise<Reply> {
  const { equations, notes } = equationsIn(request.target);
  return solve(request, { equations, audience: 'private', format: undefined }, notes).catch(
    (error: unknown) => {
      throw withCodeAdvice(error, request.target);
    },
  );
}

/** `/quadratic` */
export const quadratic: GameCommand = {
  definition,
  game: questions,
  help: { text: phrase('quadratic-help'), example: '/quadratic equation:x^2 - 3x = -2' },
  run,
  onMessage: { name: 'Solve', run: solveMessage },
  actions: { ...questionActions, solve: solvePasted, method: showMethod },
};
