import { SlashCommandBuilder } from '@discordjs/builders';
import { InteractionContextType } from 'discord.js';
import { checkTeaches, CLASS_LIMITS, teaches } from '../src/classroom/classes/rules/class.js';
import { classCard, deletionQuestion, nameOf, rosterPage } from '../src/classroom/classes/views/class.js';
import { described } from '../src/discord/descriptions.js';
import { edit, type Message, post, type Reply } from '../src/discord/views/reply.js';
import { note } from '../src/discord/views/style.js';
import { phrase } from '../src/language/phrase.js';
import { GRADEBOOKS } from './challenge-results.js';
import { choices } from './choices.js';
import { report, reportActions } from './class-report.js';
import type { ActionRequest, Command, CommandRequest, Request } from './command.js';

const format = choices('format', described('class-option-format'), GRADEBOOKS);

const definition = new SlashCommandBuilder()
  .setName('class')
  .setDescription(described('class-command'))
  .setContexts(InteractionContextType.Guild)
  .addSubcommand((create) =>
    create
      .setName('create')
      .setDescription(described('class-command-create'))
      .addStringOption((option) =>
        option
          .setName('name')
          .setDescription(described('class-option-name'))
          .setRequired(true)
          .setMaxLength(CLASS_LIMITS.name),
      )
      .addRoleOption((option) => option.setName('role').setDescription(described('class-option-role'))),
  )
  .addSubcommand((roster) => roster.setName('roster').setDescription(described('class-command-roster')))
  .addSubcommand((report) =>
    report
      .setName('report')
      .setDescription(described('class-command-report'))
      .addUserOption((option) => option.setName('pupil').setDescription(described('class-option-pupil')))
      .addStringOption(format.define),
  )
  .addSubcommand((it) => it.setName('delete').setDescription(described('class-command-delete')));

async function roster(
  { caller, play, say }: Request,
  classId?: string,
  page = 0,
  news?: string,
): Promise<Message> {
  const schoolClass = await play.classes.meant(caller, classId);
  return rosterPage(say, schoolClass, await play.classes.roster(caller, schoolClass), page, news);
}

async function askToDelete({ caller, play, say }: Request, classId?: string): Promise<Message> {
  const schoolClass = await play.classes.meant(caller, classId);
  checkTeaches(schoolClass, caller);
  const taught = (await play.classes.theirs(caller)).filter((each) => teaches(each, caller));
  return deletionQuestion(say, schoolClass, taught);
}

async function deleteClass({ args, caller, play, say }: ActionRequest): Promise<Reply> {
  const schoolClass = await play.classes.meant(caller, args[0]);
  await play.classes.delete(caller, schoolClass);
  return edit(note(say('class-deleted', { name: schoolClass.name })));
}

async function run(request: CommandRequest): Promise<Reply> {
  const { caller, options, play, say } = request;
  switch (options.getSubcommand()) {
    case 'create': {
      const role = options.getRole('role')?.id;
      // The role @everyone has its server's id.
      const roleId = role === caller.serverId ? null : role;
      return post(
        classCard(say, await play.classes.create(caller, options.getString('name', true), roleId)),
        'public',
      );
    }
    case 'roster':
      return post(await roster(request), 'private');
    case 'delete':
      return post(await askToDelete(request), 'private');
    default:
      return post(
        await report(request, { pupilId: options.getUser('pupil')?.id, format: format.read(request) }),
        'private',
      );
  }
}

async function join({ caller, play, say, args }: ActionRequest): Promise<Reply> {
  const schoolClass = await play.classes.meant(caller, args[0]);
  await play.classes.join(caller, schoolClass);
  const teacher = schoolClass.teacherIds.includes(caller.userId);
  return post(note(say('class-joined', { name: schoolClass.name, teacher }), 'good'), 'private');
}

/** Draws the roster that was pressed again, at the page that its custom id names. */
const redraw = async (request: ActionRequest, news?: string): Promise<Reply> =>
  edit(await roster(request, request.args[0], Math.max(0, Math.trunc(Number(request.args[1]))) || 0, news));

async function add(request: ActionRequest, asTeachers: boolean): Promise<Reply> {
  const { caller, play, say, args, people } = request;
  const refused = await play.classes.add(
    caller,
    await play.classes.meant(caller, args[0]),
    people,
    asTeachers,
  );
  return redraw(
    request,
    refused.length > 0 ? say('roster-refused', { names: refused.map(nameOf) }) : undefined,
  );
}

async function remove(request: ActionRequest): Promise<Reply> {
  const { caller, play, args, choices } = request;
  await play.classes.remove(caller, await play.classes.meant(caller, args[0]), choices);
  return redraw(request);
}

export const schoolClass: Command = {
  definition,
  help: { text: phrase('class-help'), example: '/class create name:Year 9' },
  run,
  actions: {
    ...reportActions,
    join,
    remove,
    askdelete: async (request) => edit(await askToDelete(request, request.choice)),
    delete: deleteClass,
    page: (request) => redraw(request),
    pupils: (request) => add(request, false),
    teachers: (request) => add(request, true),
  },
};
