// Hosting a round of Hangman with one's own word.
import { post, type Reply } from '../src/discord/views/reply.js';
import { hangmanGame } from '../src/games/hangman/definition.js';
import { parseHostedWord } from '../src/games/hangman/rules/hosted-word.js';
import { hostOffer, WORD_FIELD } from '../src/games/hangman/views/forms.js';
import type { ModeTarget } from '../src/games/play/choice.js';
import type { ActionRequest, Request } from './command.js';
import { opened } from './hangman-board.js';

/** A word that is typed with `mode:host` may be its writer's secret, so it is never played or shown unasked. */
export async function offerToHost(
  { caller, play, say }: Request,
  target: ModeTarget,
  word: string,
): Promise<Reply> {
  await play.of(hangmanGame).checkNoRound(caller, target);
  parseHostedWord(word, play.of(hangmanGame).lexicon.offends, caller.language);
  return post(hostOffer(say, word, 'host-offer'), 'private');
}

/** Starts a round with the word from a form or a button. If another has begun meanwhile, the word is kept in a button. */
export async function host(request: ActionRequest): Promise<Reply> {
  const { caller, say } = request;
  const games = request.play.of(hangmanGame);
  const [word = request.field(WORD_FIELD)] = request.args;
  const turn = await games.hostRound(caller, parseHostedWord(word, games.lexicon.offends, caller.language));
  return turn ? opened(request, turn) : post(hostOffer(say, word, 'host-word-kept'), 'private');
}
