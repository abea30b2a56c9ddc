// Keeps a deck out of pupils' reach while it is their homework.
import { type Challenge, lastDeadline } from '../src/classroom/challenges/rules/challenge.js';
import { type Deck, keyOf } from '../src/classroom/decks/rules/deck.js';
import { homeworkDeck } from '../src/classroom/decks/views/hiding.js';
import { edit, type Message, type Reply } from '../src/discord/views/reply.js';
import { Mistake } from '../src/language/mistake.js';
import type { ActionRequest, Request } from './command.js';

const takesDeck = ({ format, puzzle }: Challenge): boolean =>
  format === 'homework' && puzzle.sources?.includes('deck') === true;

const deckOf = async ({ play }: Request, challenge: Challenge): Promise<Deck | undefined> =>
  takesDeck(challenge) ? play.decks.ofChallenge(challenge.serverId, challenge.source.deck) : undefined;

/** What to tell whoever has just started a challenge about its deck, if it is homework that has one. */
export async function deckNotice(request: Request, challenge: Challenge): Promise<Message | undefined> {
  const deck = await deckOf(request, challenge);
  return deck && homeworkDeck(request.say, deck, challenge);
}

/** Answers the button that hides a deck until its homework is due. */
export async function hideUntilDue(request: ActionRequest): Promise<Reply> {
  const { args, caller, play, say } = request;
  const homework = await play.challenges.find(caller, args[0] ?? '');
  const [deck, until] = [await deckOf(request, homework), new Date(lastDeadline(homework))];
  if (!deck) throw new Mistake('deck-gone');
  if (until <= caller.at) throw new Mistake('deck-homework-over');
  return edit(homeworkDeck(say, await play.decks.hide(caller, deck.name, until), homework));
}

/** The last deadline of the open homework that uses a deck, or 0 if there is none. */
async function neededUntil({ caller, play }: Request, { serverId, name }: Deck): Promise<number> {
  const usual = await play.decks.usual(caller);
  const usesIt = (each: Challenge): boolean =>
    takesDeck(each) && keyOf(each.source.deck ?? usual?.name ?? '') === keyOf(name);
  const open = await play.challenges.openHomework(serverId, caller.at);
  return Math.max(0, ...open.filter(usesIt).map(lastDeadline));
}

/** Makes a deck that was hidden until some homework's deadline follow it, later or sooner. Other homework keeps it hidden. */
export async function moveHiding(request: Request, before: Challenge, after: Challenge): Promise<void> {
  const deck = await deckOf(request, before);
  const until = deck?.hiddenUntil?.getTime() ?? 0;
  if (!deck || until < before.deadline) return;
  const isForLonger = until > lastDeadline(before);
  const kept = isForLonger ? until : Math.min(until, await neededUntil(request, deck));
  const moved = Math.max(kept, lastDeadline(after));
  if (moved !== until) await request.play.decks.moveHiding(deck, new Date(moved));
}
