import { randomInt } from 'node:crypto';
import { type Caller, inStep } from '../../../caller.js';
import { newGame } from '../../../games/play/new-game.js';
import { type Game, type ErasedGame, type Turn, withActs } from '../../../games/rules/game.js';
import { attemptSlot } from '../../../games/rules/slots.js';
import type { GameStores } from '../../../games/store/stores.js';
import { Mistake } from '../../../language/mistake.js';
import type { Classes } from '../../classes/play/classes.js';
import { type Challenge, FORMATS, forPupil, isInvited, isOver, LIMITS } from '../rules/challenge.js';
import type { PlayerProgress } from '../rules/standings.js';
import type { ChallengeStores } from '../store/stores.js';
import type { Challenges } from './challenges.js';

/** Takes each player through a challenge's puzzles, one after another. */
export class Attempts {
  constructor(
    private readonly store: GameStores & ChallengeStores,
    private readonly challenges: Challenges,
    private readonly classes: Classes,
  ) {}

  /** Where the caller stands, with nothing written. */
  async look(caller: Caller, challenge: Challenge): Promise<PlayerProgress> {
    return this.progressOf(caller, forPupil(challenge, caller.userId), await this.read(caller, challenge));
  }

  /** Where the caller stands once their next puzzle has been started, if they have none open. Asking twice starts one. */
  async advance(caller: Caller, shared: Challenge): Promise<PlayerProgress> {
    const challenge = forPupil(shared, caller.userId);
    if (!isInvited(challenge, caller.userId)) throw new Mistake('duel-not-yours');
    const stored = await this.read(caller, challenge);
    const progress = this.progressOf(caller, challenge, stored);
    if (progress.current || isOver(challenge, caller.at)) return progress;

    if (!FORMATS[challenge.format].privateMarks) await this.challenges.scheduleRedraw(challenge, caller.at);
    if (progress.finished) return { ...progress, challenge: await this.closeIfDone(caller, challenge) };
    if (stored.length === 0 && challenge.schoolClass) await this.classes.admit(caller, challenge.schoolClass);
    const { game } = this.begin(caller, challenge, stored.length + 1, progress.attempts);
    if (await this.store.attempts.begin(challenge, game))
      return { ...progress, attempts: [...progress.attempts, game], current: game };
    const found = await this.look(caller, await this.challenges.find(caller, challenge.id));
    const isAsBefore = !found.challenge.closed && found.challenge.deadline === challenge.deadline;
    if (stored.length === 0 && found.attempts.length === 0 && isAsBefore)
      throw new Mistake('challenge-full', { players: LIMITS.players });
    return found;
  }

  private read(caller: Caller, challenge: Challenge): Promise<(Game | ErasedGame)[]> {
    return this.store.attempts.of(challenge, caller.userId);
  }

  private progressOf(
    caller: Caller,
    challenge: Challenge,
    stored: readonly (Game | ErasedGame)[],
  ): PlayerProgress {
    const attempts = stored.filter((game) => game.outcome !== 'erased');
    const current = isOver(challenge, caller.at)
      ? undefined
      : attempts.find(({ outcome }) => outcome === 'open');
    return { challenge, attempts, current, finished: stored.length >= challenge.rounds && !current };
  }

  private begin(caller: Caller, challenge: Challenge, number: number, earlier: readonly Game[]): Turn {
    const { id: challengeId, kind, serverId, deadline, puzzles, puzzle, source } = challenge;
    const setup =
      puzzles[number - 1] ??
      puzzle.drawNext?.(
        source,
        earlier.map(({ setup }) => setup),
        randomInt,
      );
    const slot = attemptSlot(challenge, caller.userId);
    const game = newGame(caller, {
      kind,
      serverId,
      mode: 'challenge',
      slot,
      number,
      deadline,
      challengeId,
      private: true,
      setup,
    });
    // The interaction may be in the log of the puzzle that it has just finished.
    return withActs(puzzle.rules, game, inStep(caller, 'next'), [{ act: 'start' }]);
  }

  /** A duel ends when both its players have finished. */
  private async closeIfDone(caller: Caller, challenge: Challenge): Promise<Challenge> {
    if (!challenge.opponent) return challenge;
    const ends = (await this.store.marks.entrants(challenge)).flatMap(({ finishedAt }) => finishedAt ?? []);
    return ends.length < 2 ? challenge : this.challenges.close(challenge, Math.max(...ends), null);
  }
}
