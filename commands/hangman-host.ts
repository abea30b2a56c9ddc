// Hosting a round of Hangman with one's own word.
import { post, type Reply } from '../src/discord/views/reply.js';
import { hangmanGame } from '../src/games/hangman/definition.js';
import type { Hangman } from '../src/games/hangman/rules/game.js';
import { parseHostedWord } from '../src/games/hangman/rules/hosted-word.js';
import { hostOffer, WORD_FIELD } from '../src/games/hangman/views/forms.js';
import type { ModeTarget } from '../src/games/play/choice.js';
import type { Game } from '../src/games/rules/game.js';
import { isHost } from '../src/games/rules/permissions.js';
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
  const wanted = parseHostedWord(word, games.lexicon.offends, caller.language);
  const isAnother = (round: Game<Hangman>): boolean =>
    !isHost(round, caller) || round.setup.word !== wanted.word;
  const kept = post(hostOffer(say, word, 'host-word-kept'), 'private');
  // Looking first spares the host from joining that round, and looking again covers one that begins in between.
  const open = await games.openIn(caller, { mode: 'host' });
  if (open && isAnother(open)) return kept;
  const turn = await games.host(caller, word);
  return isAnother(turn.game) ? kept : opened(request, turn);
}
