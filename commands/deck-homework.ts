// Keeps a deck out of pupils' reach while it is their homework.
import type { Challenge } from '../src/classroom/challenges/rules/challenge.js';
import type { Deck } from '../src/classroom/decks/rules/deck.js';
import { mayChange } from '../src/classroom/decks/rules/owners.js';
import { homeworkDeck } from '../src/classroom/decks/views/hiding.js';
import { edit, type Message, type Reply } from '../src/discord/views/reply.js';
import { Mistake } from '../src/language/mistake.js';
import type { ActionRequest, Request } from './command.js';

async function deckOf(
  { caller, play }: Request,
  { format, puzzle, source }: Challenge,
): Promise<Deck | undefined> {
  if (format !== 'homework' || !puzzle.sources?.includes('deck')) return undefined;
  return source.deck === undefined ? play.decks.usual(caller) : play.decks.named(caller, source.deck);
}

/** What to tell whoever has just started a challenge about its deck, if it is homework that has one. */
export async function deckNotice(request: Request, challenge: Challenge): Promise<Message | undefined> {
  const deck = await deckOf(request, challenge);
  return deck && homeworkDeck(request.say, deck, challenge);
}

/** Answers the button that hides a deck until its homework is due. */
export async function hideUntilDue(request: ActionRequest): Promise<Reply> {
  const { args, caller, play, say } = request;
  const homework = await play.challenges.find(caller, args[0] ?? '');
  const deck = await deckOf(request, homework);
  if (!deck) throw new Mistake('deck-gone');
  return edit(
    homeworkDeck(say, await play.decks.hide(caller, deck.name, new Date(homework.deadline)), homework),
  );
}

/** Keeps a deck that was hidden until some homework's deadline hidden until its new one. */
export async function keepHidden(request: Request, before: Challenge, after: Challenge): Promise<void> {
  const { caller, play } = request;
  const deck = await deckOf(request, before).catch((error: unknown) => {
    // The deck may have been removed since.
    if (!(error instanceof Mistake)) throw error;
  });
  const until = deck?.hiddenUntil?.getTime() ?? 0;
  if (deck && mayChange(caller, deck) && until >= before.deadline && until < after.deadline)
    await play.decks.hide(caller, deck.name, new Date(after.deadline));
}
