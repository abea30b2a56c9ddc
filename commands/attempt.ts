// A challenge's games are played on their usual boards, with the next puzzle in place of each final board.
import { forPupil, isOver } from '../src/classroom/challenges/rules/challenge.js';
import type { PlayerProgress } from '../src/classroom/challenges/rules/standings.js';
import {
  answersPage,
  headingOf,
  progressPage,
  verdictOn,
} from '../src/classroom/challenges/views/attempt.js';
import type { Message } from '../src/discord/views/reply.js';
import { lines } from '../src/discord/views/text.js';
import { type Game, type Turn, turnOf } from '../src/games/rules/game.js';
import type { GameTypes, Ruleset } from '../src/games/rules/ruleset.js';
import { type Extras } from '../src/games/views/board.js';
import { phrase } from '../src/language/phrase.js';
import type { Request } from './command.js';
import { outdating } from './game-reply.js';

/** Draws a game's board. */
type Draw<T extends GameTypes, More extends Extras> = (
  request: Request,
  turn: Turn<T>,
  extras?: Partial<More>,
) => Promise<Message>;

/** A player's marks: with the answers if the challenge is over, and otherwise without. */
export const marksOf = ({ say, caller }: Request, progress: PlayerProgress, news?: string): Message =>
  (isOver(progress.challenge, caller.at) ? answersPage : progressPage)(say, progress, news);

/**
 * Makes `draw` serve for a challenge's games too, with a preface that says where they stand. Any other game has none.
 * `lineOf` says what is left of a board once a later one is posted.
 */
export function inChallenges<T extends GameTypes, More extends Extras>(
  rules: Ruleset<T>,
  draw: (
    request: Request,
    turn: Turn<T>,
    extras: Partial<More>,
    preface: string,
  ) => Message | Promise<Message>,
  lineOf?: (turn: Turn<T>) => string | undefined,
): Draw<T, More> {
  return async (request, turn, extras = {}) => {
    const { caller, play, say } = request;
    const drawn = async (shown: Turn<T>, more: Partial<More>, preface: string): Promise<Message> => {
      const line = lineOf?.(shown) ?? `-# ${say('board-outdated', { game: phrase(rules.title) })}`;
      return outdating(await draw(request, shown, more, preface), shown, line);
    };
    if (turn.game.challengeId === null) return drawn(turn, extras, '');
    const challenge = forPupil(await play.challenges.find(caller, turn.game.challengeId), caller.userId);
    if (turn.outcome === 'open') return drawn(turn, extras, headingOf(say, challenge, turn.game));

    const progress = await play.attempts.advance(caller, challenge);
    const ranOut = (turn.game.endedAt ?? Infinity) > challenge.deadline;
    const late = ranOut ? say('attempt-late') : undefined;
    const news = isOver(challenge, caller.at) ? late : verdictOn(say, challenge, turn.game);
    if (!progress.current) return outdating(marksOf(request, progress, news), turn);
    const next = turnOf(rules, progress.current as Game<T>, caller);
    return drawn(next, {}, lines(news, headingOf(say, challenge, next.game)));
  };
}
