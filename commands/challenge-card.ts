// A challenge's card: its buttons, and what happens to it with nobody there.
import { type Challenge, forPupil, isOver, replyKeyAt } from '../src/classroom/challenges/rules/challenge.js';
import { answersPage, workingPage } from '../src/classroom/challenges/views/attempt.js';
import { closedCard, newCard, openCard } from '../src/classroom/challenges/views/card.js';
import { edit, type Message, post, type Reply } from '../src/discord/views/reply.js';
import { note } from '../src/discord/views/style.js';
import type { Say } from '../src/language/say.js';
import type { Play } from '../src/play.js';
import { marksOf } from './attempt.js';
import type { ActionRequest, Command, DueRequest, PlayedGame, Request } from './command.js';

/** The challenge that a button, or a select's option, names. */
export const named = ({ caller, play, args, choice }: ActionRequest): Promise<Challenge> =>
  play.challenges.find(caller, args[0] ?? choice);

/** A card shows the results only once they are final. */
async function cardOf(
  { play, say }: { play: Play; say: Say },
  challenge: Challenge,
  mayPost: boolean,
): Promise<Message> {
  const results = await play.results.standings(challenge);
  return challenge.closed ? closedCard(say, results) : openCard(say, results, mayPost);
}

/** A notice for whoever starts a challenge, under a warning if its results could not be posted in this thread. */
async function warned({ say, mayPost, isShutOut }: Request, notice?: Message): Promise<Message | undefined> {
  if (!mayPost || !(await isShutOut())) return notice;
  const { embeds } = note(say('challenge-shut-out'), 'warning');
  return { ...notice, embeds: [...embeds, ...(notice?.embeds ?? [])] };
}

/** Posts a new challenge's card and notes where it is. With a notice, that is the reply, and only the caller sees it. */
export async function postCard(request: Request, challenge: Challenge, news?: Message): Promise<Reply> {
  const { play, say, mayPost } = request;
  const notice = await warned(request, news);
  const card = newCard(say, await play.results.unplayed(challenge), mayPost);
  const posted = (messageId: string): Promise<void> => play.challenges.setCard(challenge, messageId);
  return notice
    ? { kind: 'private', message: notice, announcement: card, posted }
    : { kind: 'public', message: card, posted };
}

const refresh = async (request: ActionRequest, challenge: Challenge): Promise<Reply> =>
  edit(
    await cardOf(request, await request.play.challenges.asOf(challenge, request.caller.at), request.mayPost),
  );

async function playOn(request: ActionRequest, games: readonly PlayedGame[]): Promise<Reply> {
  const { caller, play, onPrivateMessage, messageId } = request;
  const challenge = await named(request);
  // A card that could not be redrawn at the end shows the results at the next press.
  if (isOver(forPupil(challenge, caller.userId), caller.at) && !onPrivateMessage)
    return refresh(request, challenge);
  request.expect('private');
  if (!onPrivateMessage) await play.challenges.setCard(challenge, messageId);
  const progress = await play.attempts.advance(caller, challenge);
  const { current } = progress;
  const game = games.find(({ definition }) => definition.rules === challenge.puzzle.rules);
  return post(
    current && game ? await game.resume(request, current.id) : marksOf(request, progress),
    'private',
  );
}

async function answers(request: ActionRequest): Promise<Reply> {
  const { caller, play, say, choice } = request;
  const challenge = await named(request);
  const progress = await play.attempts.look(caller, challenge);
  if (!isOver(progress.challenge, caller.at)) return post(marksOf(request, progress), 'private');
  return choice
    ? edit(workingPage(say, progress, Number(choice)))
    : post(answersPage(say, progress), 'private');
}

/** What the buttons on a card do. */
export const cardActions = (games: readonly PlayedGame[]): NonNullable<Command['actions']> => ({
  play: (request) => playOn(request, games),
  answers,
  working: answers,
  refresh: async (request) => refresh(request, await named(request)),
  async decline(request) {
    const challenge = await named(request);
    const over = isOver(challenge, request.caller.at);
    return refresh(
      request,
      over ? challenge : await request.play.challenges.decline(request.caller, challenge),
    );
  },
  async rematch(request) {
    const { caller, play, mayPost } = request;
    const duel = await play.challenges.rematch(
      caller,
      await named(request),
      mayPost ? request.replyKey : null,
    );
    return postCard(request, duel);
  },
});

/** Puts a message in place of a challenge's card, if that is known and the bot may post beside it. */
async function replaceCard({ edit, at }: DueRequest, challenge: Challenge, card: Message): Promise<void> {
  const { channelId, cardId, replyKey } = challenge;
  if (cardId && replyKey) await edit(channelId, cardId, card, replyKeyAt(challenge, at.getTime()));
}

/** The work that falls due in a challenge. Either may be done twice, after a crash. */
export const cardWork: NonNullable<Command['due']> = {
  async redraw(request) {
    const challenge = await request.play.challenges.stored(request.args[0] ?? '');
    if (challenge?.closed === false)
      await replaceCard(request, challenge, await cardOf(request, challenge, true));
  },
  async finish(request) {
    const { play, say, args } = request;
    const challenge = await play.challenges.finish(args[0] ?? '', request.at);
    if (!challenge || challenge.ending === 'declined') return;
    const results = await play.results.standings(challenge);
    const isPosted =
      results.entrants.length > 0 && (await request.post(challenge.channelId, closedCard(say, results)));
    await replaceCard(request, challenge, closedCard(say, results, isPosted));
  },
};
