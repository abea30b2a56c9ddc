import { SlashCommandBuilder, type SlashCommandStringOption } from '@discordjs/builders';
import { deckFile } from '../src/classroom/decks/read/exported.js';
import { type Deck, LONGEST_NAME } from '../src/classroom/decks/rules/deck.js';
import { isPersonal, mayChange } from '../src/classroom/decks/rules/owners.js';
import {
  deckExported,
  deckList,
  deckPage,
  deckRemoved,
  deckSummary,
  fileNameOf,
} from '../src/classroom/decks/views/deck.js';
import type { Suggestion } from '../src/discord/command.js';
import { described } from '../src/discord/descriptions.js';
import { fitted } from '../src/discord/uploads.js';
import { edit, type Message, post, type Reply } from '../src/discord/views/reply.js';
import { note } from '../src/discord/views/style.js';
import { isolated } from '../src/language/direction.js';
import { type Label, phrase } from '../src/language/phrase.js';
import type { ActionRequest, Command, CommandRequest, Request, SuggestionRequest } from './command.js';
import { editActions, editCard, suggestCards } from './deck-edit.js';
import { hideUntilDue } from './deck-homework.js';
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
  .addSubcommand((edit) =>
    edit
      .setName('edit')
      .setDescription(described('deck-command-edit'))
      .addStringOption(existingName)
      .addStringOption((option) =>
        option
          .setName('card')
          .setDescription(described('deck-option-card'))
          .setAutocomplete(true)
          .setMaxLength(100),
      ),
  )
  .addSubcommand((it) =>
    it.setName('export').setDescription(described('deck-command-export')).addStringOption(existingName),
  )
  .addSubcommand((remove) =>
    remove.setName('remove').setDescription(described('deck-command-remove')).addStringOption(existingName),
  );

const suggestions = ({ say }: SuggestionRequest, decks: readonly Deck[]): Suggestion[] =>
  decks.map((deck) => ({ name: `${isolated(deck.name)} (${deckSummary(say, deck)})`, value: deck.name }));

/** The decks that the caller may play or study, and whose names hold what has been typed. */
export async function suggestDecks(request: SuggestionRequest): Promise<Suggestion[]> {
  return suggestions(request, await request.play.decks.allPlayable(request.caller, request.typed));
}

/** Those of them that are the server's, since only such a deck can be played together. */
export async function suggestSharedDecks(request: SuggestionRequest): Promise<Suggestion[]> {
  const decks = await request.play.decks.allPlayable(request.caller, request.typed);
  return suggestions(
    request,
    decks.filter((deck) => !isPersonal(deck)),
  );
}

async function suggestNames(request: SuggestionRequest): Promise<Suggestion[]> {
  const { caller, options, play, typed } = request;
  if (!['edit', 'remove'].includes(options.getSubcommand())) return suggestDecks(request);
  const decks = await play.decks.like(caller, typed);
  return suggestions(
    request,
    decks.filter((deck) => mayChange(caller, deck)),
  );
}

const page = async ({ caller, play, say }: Request, name: string, number = 0): Promise<Message> =>
  deckPage(say, await play.decks.page(caller, name, number));

async function exported({ caller, play, say, uploadLimit }: Request, name: string): Promise<Message> {
  const { deck, cards } = await play.decks.whole(caller, name);
  const file = { name: fileNameOf(deck), data: deckFile(cards, deck.language) };
  return deckExported(say, deck, await fitted(file, uploadLimit));
}

async function run(request: CommandRequest): Promise<Reply> {
  const { caller, options, play, say } = request;
  const name = options.getString('name') ?? '';
  switch (options.getSubcommand()) {
    case 'add':
      return add(request, name);
    case 'show':
      return post(await page(request, name), 'private');
    case 'edit':
      return editCard(request, name);
    case 'export':
      return post(await exported(request, name), 'private');
    case 'remove':
      return post(deckRemoved(say, await play.decks.remove(caller, name)), 'private');
    default:
      return post(
        deckList(say, await play.decks.like(caller, ''), await play.decks.usual(caller), caller.at),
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

/** The handler of a button that changes a deck, and then draws its page again. */
const onPage =
  (change: (request: Request, name: string) => Promise<unknown>) =>
  async (request: ActionRequest): Promise<Reply> => {
    const [name = ''] = request.args;
    await change(request, name);
    return edit(await page(request, name));
  };

export const deck: Command = {
  definition,
  help: { text: phrase('deck-help'), example: '/deck list' },
  run,
  actions: {
    page: async (request) =>
      edit(await page(request, request.args[0] ?? '', Math.trunc(Number(request.args[1])) || 0)),
    ...importActions,
    undo,
    ...editActions,
    usual: onPage(({ caller, play }, name) => play.decks.setUsual(caller, name)),
    hide: onPage(({ caller, play }, name) => play.decks.hide(caller, name)),
    unhide: onPage(({ caller, play }, name) => play.decks.unhide(caller, name)),
    until: hideUntilDue,
  },
  suggest: {
    name: suggestNames,
    card: suggestCards,
    language: suggestLanguages,
  },
};
