import { SlashCommandBuilder, type SlashCommandStringOption } from '@discordjs/builders';
import { InteractionContextType } from 'discord.js';
import { LONGEST_NAME } from '../src/classroom/decks/rules/deck.js';
import { deckList, deckPage, deckRemoved, deckSummary } from '../src/classroom/decks/views/deck.js';
import type { Suggestion } from '../src/discord/command.js';
import { described } from '../src/discord/descriptions.js';
import { edit, type Message, post, type Reply } from '../src/discord/views/reply.js';
import { note } from '../src/discord/views/style.js';
import { type Label, phrase } from '../src/language/phrase.js';
import type { ActionRequest, Command, CommandRequest, Request, SuggestionRequest } from './command.js';
import { add, importActions, suggestLanguages, withImportOptions } from './deck-import.js';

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
    withImportOptions(
      add
        .setName('add')
        .setDescription(described('deck-command-add'))
        .addStringOption(nameOption('deck-option-name')),
    ),
  )
  .addSubcommand((list) => list.setName('list').setDescription(described('deck-command-list')))
  .addSubcommand((show) =>
    show.setName('show').setDescription(described('deck-command-show')).addStringOption(existingName),
  )
  .addSubcommand((remove) =>
    remove.setName('remove').setDescription(described('deck-command-remove')).addStringOption(existingName),
  );

/** The server's decks whose names hold what has been typed. */
export async function suggestDecks({ caller, play, say, typed }: SuggestionRequest): Promise<Suggestion[]> {
  const decks = await play.decks.like(caller, typed);
  return decks.map((deck) => ({ name: `${deck.name} (${deckSummary(say, deck)})`, value: deck.name }));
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
    page: async (request) =>
      edit(await page(request, request.args[0] ?? '', Math.trunc(Number(request.args[1])) || 0)),
    ...importActions,
    undo,
    usual,
  },
  suggest: {
    name: suggestDecks,
    language: suggestLanguages,
  },
};
