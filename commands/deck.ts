import { SlashCommandBuilder, type SlashCommandStringOption } from '@discordjs/builders';
import { type Attachment, InteractionContextType } from 'discord.js';
import { managed } from '../src/classroom/decks/play/decks.js';
import {
  DECK_BYTES,
  type DeckDraft,
  LONGEST_NAME,
  parseDeckName,
  type Revision,
} from '../src/classroom/decks/rules/deck.js';
import { languagesLike, parseLanguage } from '../src/classroom/decks/rules/language.js';
import {
  CARDS_FIELD,
  deckForm,
  deckList,
  deckPage,
  deckRemoved,
  deckStored,
  deckSummary,
} from '../src/classroom/decks/views/deck.js';
import type { Suggestion } from '../src/discord/command.js';
import { described } from '../src/discord/descriptions.js';
import { ask, edit, type Message, post, type Reply } from '../src/discord/views/reply.js';
import { note } from '../src/discord/views/style.js';
import { type Label, phrase } from '../src/language/phrase.js';
import type { ActionRequest, Command, CommandRequest, Request, SuggestionRequest } from './command.js';
import { pasted } from './pasted.js';

const nameOption =
  (description: Label) =>
  (option: SlashCommandStringOption): SlashCommandStringOption =>
    option
      .setName('name')
      .setDescription(described(description))
      .setRequired(true)
      .setMaxLength(LONGEST_NAME);

const existingName = (option: SlashCommandStringOption): SlashCommandStringOption =>
  nameOption('deck-option-which')(option).setAutocomplete(true);

const definition = new SlashCommandBuilder()
  .setName('deck')
  .setDescription(described('deck-command'))
  .setContexts(InteractionContextType.Guild)
  .addSubcommand((add) =>
    add
      .setName('add')
      .setDescription(described('deck-command-add'))
      .addStringOption(nameOption('deck-option-name'))
      .addAttachmentOption((option) => option.setName('file').setDescription(described('deck-option-file')))
      .addStringOption((option) =>
        option.setName('language').setDescription(described('deck-option-language')).setAutocomplete(true),
      ),
  )
  .addSubcommand((list) => list.setName('list').setDescription(described('deck-command-list')))
  .addSubcommand((show) =>
    show.setName('show').setDescription(described('deck-command-show')).addStringOption(existingName),
  )
  .addSubcommand((remove) =>
    remove.setName('remove').setDescription(described('deck-command-remove')).addStringOption(existingName),
  );

/** The cards in an attached file. */
export const cardsIn = async (
  { jobs, download }: Request,
  file: Attachment,
  language?: string,
): Promise<DeckDraft> => jobs.quick('draftDeck', { content: await download(file, DECK_BYTES), language });

/** The server's decks whose names hold what has been typed. */
export async function suggestDecks({ caller, play, say, typed }: SuggestionRequest): Promise<Suggestion[]> {
  const decks = await play.decks.like(caller, typed);
  return decks.map((deck) => ({ name: `${deck.name} (${deckSummary(say, deck)})`, value: deck.name }));
}

async function add(request: CommandRequest, name: string): Promise<Reply> {
  const { caller, options, play, say } = request;
  managed(caller);
  const [file, named] = [options.getAttachment('file'), options.getString('language')];
  const language = named === null ? undefined : parseLanguage(named);
  if (!file) return ask(deckForm(say, parseDeckName(name), language));
  return post(
    deckStored(say, await play.decks.add(caller, name, () => cardsIn(request, file, language))),
    'private',
  );
}

async function paste(request: ActionRequest): Promise<Reply> {
  const { args, caller, jobs, play, say } = request;
  const [code, ...name] = args;
  const stored = await play.decks.add(caller, name.join(':'), async () => {
    const { text, notes } = pasted(request, CARDS_FIELD);
    const draft = await jobs.quick('draftDeck', {
      content: text,
      language: code ? parseLanguage(code) : undefined,
    });
    return { ...draft, notes: [...notes, ...draft.notes] };
  });
  return post(deckStored(say, stored), 'private');
}

const page = async ({ caller, play, say }: Request, name: string, number = 0): Promise<Message> =>
  deckPage(say, await play.decks.page(caller, name, number), caller.manager);

async function run(request: CommandRequest): Promise<Reply> {
  const { caller, options, play, say } = request;
  const name = options.getString('name') ?? '';
  switch (options.getSubcommand()) {
    case 'add':
      return add(request, name);
    case 'show':
      return post(await page(request, name), 'private');
    case 'remove':
      return post(deckRemoved(say, await play.decks.remove(caller, name)), 'private');
    default:
      return post(
        deckList(say, await play.decks.like(caller, ''), await play.decks.usual(caller)),
        'private',
      );
  }
}

async function revise(
  { args: [id = ''], caller, expect, jobs, play, say }: ActionRequest,
  revision: Revision,
): Promise<Reply> {
  expect('edit');
  const stored = await play.decks.revise(caller, id, (source) =>
    jobs.quick('reviseDeck', { source, revision }),
  );
  return edit(deckStored(say, stored));
}

async function undo({ args: [id = ''], caller, expect, play, say }: ActionRequest): Promise<Reply> {
  expect('edit');
  const { name, deck } = await play.decks.undo(caller, id);
  return edit(
    note(deck ? say('deck-undone-back', { name, size: deck.size }) : say('deck-undone-gone', { name })),
  );
}

async function usual(request: ActionRequest): Promise<Reply> {
  const [name = ''] = request.args;
  await request.play.decks.setUsual(request.caller, name);
  return edit(await page(request, name));
}

export const deck: Command = {
  definition,
  help: { text: phrase('deck-help'), example: '/deck list' },
  run,
  actions: {
    swap: (request) => revise(request, { swap: true }),
    language: (request) => revise(request, { language: parseLanguage(request.choice) }),
    page: async (request) =>
      edit(await page(request, request.args[0] ?? '', Math.trunc(Number(request.args[1])) || 0)),
    paste,
    undo,
    usual,
  },
  suggest: {
    name: suggestDecks,
    language: ({ typed }) => Promise.resolve(languagesLike(typed).map(({ name }) => ({ name, value: name }))),
  },
};
