// The part of /deck that takes cards in, from a file or a form.
import type { SlashCommandSubcommandBuilder } from '@discordjs/builders';
import type { Attachment } from 'discord.js';
import type { Reading } from '../src/classroom/decks/job.js';
import type { AddOptions } from '../src/classroom/decks/play/decks.js';
import {
  DECK_BYTES,
  type DeckDraft,
  parseDeckName,
  type Revision,
} from '../src/classroom/decks/rules/deck.js';
import { languagesLike, parseLanguage } from '../src/classroom/decks/rules/language.js';
import { CARDS_FIELD, deckForm, deckStored } from '../src/classroom/decks/views/import.js';
import type { Suggestion } from '../src/discord/command.js';
import { described } from '../src/discord/descriptions.js';
import { edit, post, type Reply } from '../src/discord/views/reply.js';
import type { ActionRequest, CommandRequest, Request, SuggestionRequest } from './command.js';
import { answerForm, askWithDraft } from './drafts.js';
import { pasted } from './pasted.js';

/** Gives a subcommand the options that say what to import. */
export const withImportOptions = (subcommand: SlashCommandSubcommandBuilder): SlashCommandSubcommandBuilder =>
  subcommand
    .addAttachmentOption((option) => option.setName('file').setDescription(described('deck-option-file')))
    .addStringOption((option) =>
      option.setName('language').setDescription(described('deck-option-language')).setAutocomplete(true),
    )
    .addStringOption((option) => option.setName('terms').setDescription(described('deck-option-terms')))
    .addStringOption((option) => option.setName('clues').setDescription(described('deck-option-clues')))
    .addBooleanOption((option) => option.setName('hidden').setDescription(described('deck-option-hidden')))
    .addBooleanOption((option) =>
      option.setName('personal').setDescription(described('deck-option-personal')),
    );

/** The languages whose names start with what has been typed. */
export const suggestLanguages = ({ say, typed }: SuggestionRequest): Promise<Suggestion[]> =>
  Promise.resolve(languagesLike(typed, say.language).map(({ name }) => ({ name, value: name })));

/** The cards in an attached file. */
export const cardsIn = async (
  { jobs, download }: Request,
  file: Attachment,
  reading: Reading = {},
): Promise<DeckDraft> => jobs.quick('draftDeck', { content: await download(file, DECK_BYTES), ...reading });

/** The form's action says who is to see the deck, since its custom id has no room for another argument. */
function formAction({ hidden, personal }: AddOptions): string {
  if (personal) return 'own';
  if (hidden === undefined) return 'pasted';
  return hidden ? 'hidden' : 'shown';
}

/** Stores the attached file as a deck, or asks for its cards in a form. */
export async function add(request: CommandRequest, name: string): Promise<Reply> {
  const { caller, options, play, say } = request;
  const wanted = {
    hidden: options.getBoolean('hidden') ?? undefined,
    personal: options.getBoolean('personal') ?? undefined,
  };
  await play.decks.ownerOfNew(caller, name, wanted);
  const [file, named] = [options.getAttachment('file'), options.getString('language')];
  const reading = {
    language: named === null ? undefined : parseLanguage(named, say.language),
    terms: options.getString('terms') ?? undefined,
    clues: options.getString('clues') ?? undefined,
  };
  if (!file) return askWithDraft(request, deckForm(say, parseDeckName(name), reading, formAction(wanted)));
  return post(
    deckStored(say, await play.decks.add(caller, name, () => cardsIn(request, file, reading), wanted)),
    'private',
  );
}

function paste(
  request: ActionRequest,
  [code, terms, clues, ...name]: readonly string[],
  wanted?: AddOptions,
): Promise<Reply> {
  const { caller, jobs, play, say } = request;
  const reading = { terms, clues, language: code ? parseLanguage(code) : undefined };
  const form = deckForm(say, name.join(':'), reading, formAction(wanted ?? {}));
  return answerForm(request, form, async () => {
    const stored = await play.decks.add(
      caller,
      name.join(':'),
      async () => {
        const { text, notes } = pasted(request, CARDS_FIELD);
        const draft = await jobs.quick('draftDeck', { content: text, ...reading });
        return { ...draft, notes: [...notes, ...draft.notes] };
      },
      wanted,
    );
    return post(deckStored(say, stored), 'private');
  });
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

/** What answers the form, and the controls under a deck that has just been stored. */
export const importActions: Record<string, (request: ActionRequest) => Promise<Reply>> = {
  swap: (request) => revise(request, { swap: true }),
  language: (request) => revise(request, { language: parseLanguage(request.choice) }),
  terms: (request) => revise(request, { side: 'term', column: Number(request.choice) }),
  clues: (request) => revise(request, { side: 'clue', column: Number(request.choice) }),
  first: (request) => revise(request, { header: request.args[1] === 'header' }),
  pasted: (request) => paste(request, request.args),
  own: (request) => paste(request, request.args, { personal: true }),
  hidden: (request) => paste(request, request.args, { hidden: true }),
  shown: (request) => paste(request, request.args, { hidden: false }),
};
