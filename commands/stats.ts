import { SlashCommandBuilder } from '@discordjs/builders';
import { marksButton } from '../src/classroom/classes/views/class.js';
import { nameOf } from '../src/discord/caller.js';
import { described } from '../src/discord/descriptions.js';
import { edit, type Message, post, type Reply } from '../src/discord/views/reply.js';
import { row } from '../src/discord/views/style.js';
import { statsPage } from '../src/games/views/stats.js';
import { phrase } from '../src/language/phrase.js';
import type { ActionRequest, Command, CommandRequest, Request } from './command.js';

async function page({ caller, play, jobs, say }: Request, userId: string, name: string): Promise<Message> {
  const all = await play.records.statistics(caller, userId);
  const records = all.filter(({ kind, played }) => played > 0 || play.kinds.solo.includes(kind));
  const charted = records
    .filter(({ winsByTurns }) => winsByTurns.size > 0)
    .map(({ kind, winsByTurns }) => ({ title: kind.title, winsByTurns }));
  const shown = statsPage(
    say,
    play.kinds,
    name,
    records,
    charted.length > 0
      ? await jobs.quick('guessesChart', { records: charted, language: say.language })
      : undefined,
  );
  // Marks are private, so the page only leads to them. Whoever presses gets their own.
  const hasClass = userId === caller.userId && (await play.classes.theirs(caller)).length > 0;
  return hasClass ? { ...shown, rows: [...(shown.rows ?? []), row(marksButton(say))] } : shown;
}

async function run(request: CommandRequest): Promise<Reply> {
  const { caller, options, play } = request;
  const user = options.getUser('user');
  const audience = (await play.privacy.isHidden(user?.id ?? caller.userId)) ? 'private' : 'public';
  request.expect(audience);
  const name = user ? nameOf(user, options.getMember('user')) : caller.name;
  return post(await page(request, user?.id ?? caller.userId, name), audience);
}

async function save(request: ActionRequest): Promise<Reply> {
  const { caller, play, args } = request;
  await play.records.save(caller, args[0] ?? '', args[1] ?? '');
  return edit(await page(request, caller.userId, caller.name));
}

export const stats: Command = {
  definition: new SlashCommandBuilder()
    .setName('stats')
    .setDescription(described('stats-command'))
    .addUserOption((option) => option.setName('user').setDescription(described('stats-option-user'))),
  help: {
    text: phrase('stats-help'),
    example: '/stats',
  },
  run,
  actions: { save },
};
