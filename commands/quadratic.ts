import { SlashCommandBuilder } from '@discordjs/builders';
import { verbatim } from '../src/core/mistake.js';
import { makeCustomId } from '../src/views/custom-id.js';
import { quadraticForm, quadraticMessage } from '../src/views/quadratic.js';
import { ask, type Audience, post, type Reply } from '../src/views/reply.js';
import { asArgument } from '../src/views/report.js';
import type { ActionRequest, Command, CommandRequest } from './command.js';
import { audienceIn, audienceOf, fileJob, type Submission, privateOption } from './file-job.js';

const definition = new SlashCommandBuilder()
  .setName('quadratic')
  .setDescription('Solve ax² + bx + c = 0 exactly. With no file or equation, it opens a form')
  .addAttachmentOption((option) =>
    option.setName('file').setDescription('A CSV file with a, b and c on each row'),
  )
  .addStringOption((option) => option.setName('equation').setDescription('Such as 1, -3, 2 or x^2 - 3x = -2'))
  .addBooleanOption(privateOption);

async function solve(
  request: CommandRequest | ActionRequest,
  given: Submission,
  audience: Audience,
): Promise<Reply> {
  const { jobs, uploadLimit } = request;
  request.expect(audience);
  const attached = typeof given !== 'string';
  const report = await (attached
    ? jobs.file(
        'quadratic',
        fileJob(request, [given], (input) => ({ input, uploadLimit })),
      )
    : jobs.quick('quadratic', { input: given, uploadLimit }));
  const [slip] = report.summary.rows === 1 && !attached ? report.summary.invalid : [];
  if (slip) throw verbatim(`What you typed ${slip.problem}`);
  const command = ['quadratic', attached ? asArgument(given.name) : 'FILE'];
  return post(quadraticMessage(report, { wantsFile: attached, command }, request.say), audience);
}

function run(request: CommandRequest): Reply | Promise<Reply> {
  const [file, equation] = [request.options.getAttachment('file'), request.options.getString('equation')];
  if (file && equation) throw verbatim('Give either a file or an equation, not both.');
  const given = file ?? equation;
  const audience = audienceOf(request);
  return given
    ? solve(request, given, audience)
    : ask(quadraticForm(makeCustomId('quadratic', 'solve', audience), request.say));
}

/** `/quadratic` */
export const quadratic: Command = {
  definition,
  help: {
    text: 'Solves an equation and shows the working, or every row of a CSV file of a, b and c. Run it bare to paste.',
    example: '/quadratic equation:x^2 - 3x = -2',
  },
  run,
  actions: { solve: (request) => solve(request, request.field('equations'), audienceIn(request.args[0])) },
};
