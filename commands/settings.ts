import { SlashCommandBuilder } from '@discordjs/builders';
import { type Attachment, InteractionContextType, PermissionFlagsBits } from 'discord.js';
import { standingsSheet } from '../src/core/game/standings-text.js';
import type { Standings } from '../src/core/game/standings.js';
import { wordsLoaded } from '../src/core/hangman/word-list.js';
import { verbatim } from '../src/core/mistake.js';
import { fitted } from '../src/discord/uploads.js';
import { edit, type Message, post, type Reply } from '../src/views/reply.js';
import { newTermQuestion, settingsPanel, standingsFile } from '../src/views/settings.js';
import type { ActionRequest, Command, CommandRequest, Request } from './command.js';

/** A server's words are read at the start of each of its rounds. This holds about 100,000. */
const WORDS_BYTES = 2 ** 20;

const definition = new SlashCommandBuilder()
  .setName('settings')
  .setDescription('This server’s time zone, Hangman words, standings and term')
  .setContexts(InteractionContextType.Guild)
  .setDefaultMemberPermissions(PermissionFlagsBits.ManageGuild)
  .addStringOption((option) =>
    option.setName('timezone').setDescription('When the day changes, such as Europe/London'),
  )
  .addAttachmentOption((option) =>
    option.setName('words').setDescription('A text file of words for Hangman, such as a class’s vocabulary'),
  );

const panel = async ({ caller, play }: Request, news?: readonly string[]): Promise<Message> =>
  settingsPanel(await play.servers.overview(caller), news);

async function run(request: CommandRequest): Promise<Reply> {
  const { caller, options, play, jobs, download } = request;
  const timeZone = options.getString('timezone') ?? undefined;
  const file = options.getAttachment('words');
  const news = timeZone === undefined ? [] : ['The time zone is set.'];
  async function wordsIn(attachment: Attachment): Promise<readonly string[]> {
    const list = await jobs.quick('wordsIn', {
      bytes: await download(attachment, WORDS_BYTES),
      maxBytes: WORDS_BYTES,
    });
    news.push(...wordsLoaded(list));
    return list.words;
  }
  await play.servers.change(caller, { timeZone, words: file ? () => wordsIn(file) : undefined });
  return post(await panel(request, news), 'private');
}

async function sheet(
  { jobs, uploadLimit }: Request,
  title: string,
  text: string,
  all: readonly Standings[],
): Promise<Message> {
  const data = await jobs.quick('csv', standingsSheet(all));
  return standingsFile(title, text, await fitted({ name: 'standings.csv', data }, uploadLimit));
}

async function standings(request: ActionRequest): Promise<Reply> {
  const all = await request.play.servers.standings(request.caller);
  return post(await sheet(request, 'Standings', 'Every ranking of this term, so far.', all), 'private');
}

async function end(request: ActionRequest): Promise<Reply> {
  const [termStart = ''] = request.args;
  if (!/^\d{1,14}$/.test(termStart)) throw verbatim('That term is not one that I know. Run /settings again.');
  const all = await request.play.servers.endTerm(request.caller, Number(termStart));
  return edit(await sheet(request, 'A new term has begun', 'These are the old term’s final standings.', all));
}

async function builtin(request: ActionRequest): Promise<Reply> {
  await request.play.servers.change(request.caller, { words: () => Promise.resolve(null) });
  return edit(await panel(request, ['New rounds use the built-in words.']));
}

export const settings: Command = {
  definition,
  help: {
    text: 'For those who manage the server: its time zone, its own Hangman words, the standings as a CSV, and a new term.',
    example: '/settings timezone:Europe/London',
  },
  run,
  actions: {
    show: async (request) => edit(await panel(request)),
    term: async ({ caller, play }) => edit(newTermQuestion(await play.servers.overview(caller))),
    standings,
    end,
    builtin,
  },
};
