import { SlashCommandBuilder } from '@discordjs/builders';
import { InteractionContextType, PermissionFlagsBits } from 'discord.js';
import { SERVER_WORDS, type StoredDeck } from '../src/classroom/decks/rules/deck.js';
import { deckStored } from '../src/classroom/decks/views/import.js';
import { described } from '../src/discord/descriptions.js';
import { fitted } from '../src/discord/uploads.js';
import { edit, type Message, post, type Reply } from '../src/discord/views/reply.js';
import { hangmanGame } from '../src/games/hangman/definition.js';
import { WORD_LANGUAGES } from '../src/games/hangman/rules/word-list.js';
import { standingsSheet } from '../src/games/rules/standings-text.js';
import type { Standings } from '../src/games/rules/standings.js';
import { dateIn, termDates } from '../src/games/rules/terms.js';
import { dailyPosts } from '../src/games/views/daily-post.js';
import { LANGUAGES, nameOfLanguage } from '../src/language/languages.js';
import { Mistake } from '../src/language/mistake.js';
import { phrase } from '../src/language/phrase.js';
import { timeZonesLike } from '../src/servers/rules/time-zones.js';
import { newTermQuestion, settingsPanel, standingsFile } from '../src/servers/views/settings.js';
import { choices } from './choices.js';
import type { ActionRequest, Command, CommandRequest, DueRequest, Request } from './command.js';
import { cardsIn } from './deck-import.js';

const boards = choices('boards', described('settings-option-boards'), ['public', 'private']);
// Discord is sure to say what the bot may do only in the channel that a command comes from, so no other can be named.
const dailyChannel = choices('daily-channel', described('settings-option-daily-channel'), ['here', 'off']);
const wordLanguage = choices('word-language', described('settings-option-word-language'), [
  'server',
  'english',
]);

/** The choice of language that follows the server's Discord locale. */
const AUTO = 'auto';

const definition = new SlashCommandBuilder()
  .setName('settings')
  .setDescription(described('settings-command'))
  .setContexts(InteractionContextType.Guild)
  .setDefaultMemberPermissions(PermissionFlagsBits.ManageGuild)
  .addStringOption((option) =>
    option.setName('timezone').setDescription(described('settings-option-timezone')).setAutocomplete(true),
  )
  .addAttachmentOption((option) => option.setName('words').setDescription(described('settings-option-words')))
  .addStringOption(boards.define)
  .addStringOption(dailyChannel.define)
  .addStringOption((option) =>
    option
      .setName('language')
      .setDescription(described('settings-option-language'))
      .addChoices(...LANGUAGES.map((value) => ({ name: nameOfLanguage(value), value })), {
        name: AUTO,
        value: AUTO,
      }),
  )
  .addStringOption(wordLanguage.define)
  .addRoleOption((option) =>
    option.setName('teachers').setDescription(described('settings-option-teachers')),
  );

/** How many words the bot's own words file has, if it has one. */
function wordsInFile({ play }: Request): number | undefined {
  const { list } = play.of(hangmanGame).lexicon;
  return 'cards' in list ? list.cards.length : undefined;
}

async function panel(request: Request, news?: readonly string[]): Promise<Message> {
  const overview = await request.play.servers.overview(request.caller);
  const words = { wordsInFile: wordsInFile(request), wordLanguages: WORD_LANGUAGES };
  return settingsPanel(request.say, { ...overview, ...words }, news);
}

async function run(asked: CommandRequest): Promise<Reply> {
  const { caller, options, play } = asked;
  const timeZone = options.getString('timezone') ?? undefined;
  const file = options.getAttachment('words');
  const privateBoards = boards.read(asked) && boards.read(asked) === 'private';
  const where = dailyChannel.read(asked);
  if (where === 'here' && !asked.mayPost) throw new Mistake('settings-daily-forbidden');
  if (where === 'here' && (await asked.isShutOut())) throw new Mistake('settings-daily-shut-out');
  const dailyChannelId = where && (where === 'here' ? caller.channelId : null);
  const chosen = options.getString('language') ?? undefined;
  const language = chosen === AUTO ? null : chosen;
  const englishWords = wordLanguage.read(asked) && wordLanguage.read(asked) === 'english';
  let stored: StoredDeck | undefined;
  async function words(): Promise<void> {
    if (file)
      stored = await play.decks.add(caller, SERVER_WORDS, () => cardsIn(asked, file), { usual: true });
  }
  await play.servers.change(caller, {
    timeZone,
    privateBoards,
    dailyChannelId,
    language,
    englishWords,
    teachersRoleId: options.getRole('teachers')?.id,
    words,
  });

  // The answer is in the new language.
  const say = await play.profiles.language(caller.serverId);
  const news = [
    chosen && say('settings-language-set'),
    englishWords !== undefined && say('settings-word-language-set', { english: englishWords }),
    timeZone !== undefined && say('settings-zone-set'),
    privateBoards !== undefined && say('settings-boards-set', { private: privateBoards }),
    where && say('settings-daily-set', { on: where === 'here' }),
    stored && say('words-loaded', { count: stored.deck.size }),
  ].flatMap((line) => line || []);
  const top = await panel({ ...asked, say }, news);
  if (!stored) return post(top, 'private');
  const { embeds, rows = [] } = deckStored(say, stored);
  // A message has five rows, and the deck's come first.
  return post(
    { embeds: [...top.embeds, ...embeds], rows: [...rows, ...(top.rows ?? [])].slice(0, 5) },
    'private',
  );
}

async function sheet(
  { jobs, uploadLimit }: Request,
  title: string,
  text: string,
  all: readonly Standings[],
): Promise<Message> {
  const data = await jobs.quick('tableFile', { ...standingsSheet(all), format: 'csv' });
  return standingsFile(title, text, await fitted({ name: 'standings.csv', data }, uploadLimit));
}

async function standings(request: ActionRequest): Promise<Reply> {
  const { caller, play, say } = request;
  const all = await play.servers.standings(caller);
  return post(await sheet(request, say('standings-title'), say('standings-so-far'), all), 'private');
}

/** When the term began that a button or a select's option names. */
function termStart({ args, choice }: ActionRequest): number {
  const [start = choice] = args;
  if (!/^\d{1,14}$/.test(start)) throw new Mistake('term-unknown');
  return Number(start);
}

async function end(request: ActionRequest): Promise<Reply> {
  const { caller, play, say } = request;
  const { end, justEnded, timeZone, standings } = await play.servers.endTerm(caller, termStart(request));
  const [title, text] = justEnded
    ? [say('term-begun-title'), say('term-begun')]
    : [say('term-stale-title'), say('term-stale', { date: dateIn(timeZone, end) })];
  return edit(await sheet(request, title, text, standings));
}

async function past(request: ActionRequest): Promise<Reply> {
  const { caller, play, say } = request;
  const term = await play.servers.pastTerm(caller, termStart(request));
  const text = say('term-final', { dates: termDates(term, term.timeZone) });
  return post(await sheet(request, say('standings-title'), text, term.standings), 'private');
}

async function builtin(request: ActionRequest): Promise<Reply> {
  await request.play.decks.setUsual(request.caller);
  const file = wordsInFile(request) !== undefined;
  return edit(await panel(request, [request.say('settings-words-were-reset', { file })]));
}

async function noteachers(request: ActionRequest): Promise<Reply> {
  await request.play.servers.change(request.caller, { teachersRoleId: null });
  return edit(await panel(request));
}

async function daily({ play, say, args, at, serverId, post }: DueRequest): Promise<void> {
  const report = await play.dailies.close(serverId, Number(args[0]), at);
  if (!report) return;
  for (const message of dailyPosts(say, report, play.kinds.dailies))
    if (!(await post(report.channelId, message))) return;
}

export const settings: Command = {
  definition,
  help: {
    text: phrase('settings-help'),
    example: '/settings timezone:Europe/London',
  },
  run,
  suggest: { timezone: ({ typed }) => timeZonesLike(typed).map((zone) => ({ name: zone, value: zone })) },
  actions: {
    show: async (request) => edit(await panel(request)),
    term: async ({ caller, play, say }) => edit(newTermQuestion(say, await play.servers.overview(caller))),
    standings,
    end,
    past,
    builtin,
    noteachers,
  },
  due: { daily },
};
