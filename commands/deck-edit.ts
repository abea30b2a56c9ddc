// The part of /deck that changes one card.
import {
  CARD_FIELDS,
  cardForm,
  cardPanel,
  cardRemoved,
  cardSuggestion,
} from '../src/classroom/decks/views/edit.js';
import type { Suggestion } from '../src/discord/command.js';
import { ask, edit, post, type Reply } from '../src/discord/views/reply.js';
import { Mistake } from '../src/language/mistake.js';
import { tidy } from '../src/language/spelling.js';
import type { ActionRequest, CommandRequest, SuggestionRequest } from './command.js';

/** The deck and the card that a control names. A new card has no id. */
function addressIn({ args: [id = '', ...deck] }: ActionRequest): { deck: string; id: number | undefined } {
  if (!/^\d{0,9}$/.test(id)) throw new Mistake('card-gone');
  return { deck: deck.join(':'), id: id === '' ? undefined : Number(id) };
}

/** The cards of the chosen deck that hold what has been typed. */
export async function suggestCards({
  caller,
  options,
  play,
  typed,
}: SuggestionRequest): Promise<Suggestion[]> {
  try {
    return (await play.cardEdits.like(caller, options.getString('name') ?? '', typed)).map(cardSuggestion);
  } catch (error) {
    // The command will say why, if it is sent.
    if (error instanceof Mistake) return [];
    throw error;
  }
}

/** Shows the card that was chosen, or opens the form for a new one. */
export async function editCard({ caller, options, play, say }: CommandRequest, name: string): Promise<Reply> {
  const text = options.getString('card') ?? '';
  const { deck, card } = await play.cardEdits.find(caller, name, text);
  return card
    ? post(cardPanel(say, { deck, card }), 'private')
    : ask(cardForm(say, deck, { term: tidy(text), clue: '' }));
}

/** What answers a card's form and its buttons. */
export const editActions: Record<string, (request: ActionRequest) => Promise<Reply>> = {
  async form(request) {
    const [{ caller, play, say }, { deck, id }] = [request, addressIn(request)];
    if (id === undefined)
      return ask(cardForm(say, await play.cardEdits.deck(caller, deck), { term: '', clue: '' }));
    const found = await play.cardEdits.card(caller, deck, id);
    return ask(cardForm(say, found.deck, found.card));
  },
  async save(request) {
    const [{ caller, field, play, say, messageId }, { deck, id }] = [request, addressIn(request)];
    if (messageId) request.expect('edit');
    const typed = { term: field(CARD_FIELDS.term), clue: field(CARD_FIELDS.clue) };
    const saved = await play.cardEdits.save(caller, deck, id, typed);
    const panel = cardPanel(say, saved, say(id === undefined ? 'card-added' : 'card-corrected'));
    return messageId ? edit(panel) : post(panel, 'private');
  },
  async drop(request) {
    const [{ caller, play, say }, { deck, id = -1 }] = [request, addressIn(request)];
    request.expect('edit');
    return edit(cardRemoved(say, await play.cardEdits.remove(caller, deck, id)));
  },
  async restore(request) {
    const [{ caller, play, say }, { deck, id = -1 }] = [request, addressIn(request)];
    request.expect('edit');
    return edit(cardPanel(say, await play.cardEdits.restore(caller, deck, id), say('card-added')));
  },
};
