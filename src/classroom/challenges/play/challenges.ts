import { createHash } from 'node:crypto';
import { type Caller, isTeacher } from '../../../caller.js';
import type { PuzzleOrder } from '../../../games/definition.js';
import type { Puzzle } from '../../../games/rules/puzzle.js';
import { serverIdOf } from '../../../games/rules/slots.js';
import { dateIn } from '../../../games/rules/terms.js';
import type { GameStores } from '../../../games/store/stores.js';
import { Mistake } from '../../../language/mistake.js';
import { clip } from '../../../language/prose.js';
import {
  type Challenge,
  FORMATS,
  forPupil,
  isInvited,
  isOver,
  LIMITS,
  mayEnd,
  mayMark,
  MOST_OPEN,
} from '../rules/challenge.js';
import { checkMaySet, deadlineOf, firstOf, formatOf, type Proposal } from '../rules/proposal.js';
import { forfeitBy } from '../rules/standings.js';
import type { ChallengeStores } from '../store/stores.js';
import { ChallengeLookup } from './lookup.js';

/** A move that was made just before the deadline has this long to be stored before the results are taken. */
const GRACE_MS = 4000;
/** A card is redrawn this long after a change, and so no more often. */
const REDRAW_MS = 3000;

/** An id that is the same whenever it is made from the same cause, so that a repeat starts no second challenge. */
const idFrom = (cause: string): string => createHash('sha256').update(cause).digest('base64url').slice(0, 16);

/** Reads a teacher's file of questions. */
type Questions = () => Promise<readonly unknown[]>;

/** Starts, extends and ends challenges. */
export class Challenges extends ChallengeLookup {
  constructor(
    protected override readonly store: GameStores & ChallengeStores,
    puzzles: readonly Puzzle[],
    private readonly draw: (puzzle: Puzzle, order: PuzzleOrder) => Promise<readonly unknown[]>,
  ) {
    super(store, puzzles);
  }

  /** Starts a challenge. `questions` reads the file that its source names, once all else has been checked. */
  async start(caller: Caller, proposal: Proposal, questions?: Questions): Promise<Challenge> {
    const id = idFrom(caller.requestId);
    return (await this.open(caller, id, proposal, questions)) ?? this.find(caller, id);
  }

  /** Starts a duel like one that is over, with new puzzles. Each duel has one rematch, whichever player asks. */
  async rematch(caller: Caller, old: Challenge, replyKey: string | null): Promise<Challenge> {
    const { id, kind, source, name, rounds, minutes, starter, opponent } = old;
    if (!isInvited(old, caller.userId)) throw new Mistake('duel-not-yours');
    const other = [starter, opponent].find((person) => person?.id !== caller.userId);
    if (!other?.id || source.file || !isOver(old, caller.at)) throw new Mistake('rematch-impossible');
    const next = await this.open(caller, idFrom(id), {
      kind,
      source,
      name,
      rounds,
      minutes: minutes ?? undefined,
      replyKey,
      opponent: other,
    });
    if (!next) throw new Mistake('rematch-begun');
    return next;
  }

  /** Ends a challenge now. A duellist may forfeit by that. Anyone else who has made a move might have been ahead, so nobody wins. */
  async end(caller: Caller, challenge: Challenge): Promise<Challenge> {
    if (!mayEnd(challenge, caller)) throw new Mistake('challenge-not-yours-to-end');
    if (challenge.extensions.size > 0) await this.store.homework.endExtensions(challenge, caller.at);
    const own = await this.store.attempts.of(challenge, caller.userId);
    const hasPlayed = own.some((game) => game.outcome !== 'open' || game.turns > 0);
    const stopped = hasPlayed && FORMATS[challenge.format].hasWinner ? 'stopped' : null;
    return this.close(challenge, caller.at.getTime(), (await this.forfeitIn(caller, challenge)) ?? stopped);
  }

  /** Moves some homework's deadline to the end of a later date, for one pupil or for all. It gives the homework as it then is for them. */
  async extend(caller: Caller, homework: Challenge, due: string, pupilId?: string): Promise<Challenge> {
    if (!FORMATS[homework.format].privateMarks) throw new Mistake('extend-homework-only');
    if (!mayMark(homework, caller)) throw new Mistake('marks-for-teachers');
    const { timeZone } = await this.store.servers.settings(homework.serverId);
    const deadline = deadlineOf({ due }, homework.format, caller.at.getTime(), timeZone);
    if (deadline < homework.deadline)
      throw new Mistake('extend-earlier', { date: dateIn(timeZone, homework.deadline - 1) });
    if (pupilId === undefined) {
      await this.scheduleFinish(homework, deadline + GRACE_MS);
      await this.store.homework.extendForAll(homework, new Date(deadline));
      await this.scheduleRedraw(homework, caller.at);
    } else await this.store.homework.extendFor(homework, pupilId, new Date(deadline));
    return forPupil(await this.find(caller, homework.id), pupilId ?? '');
  }

  /** Closes a challenge whose end has fallen due, unless its deadline has been moved: then its end falls due again. */
  async finish(id: string, at: Date): Promise<Challenge | undefined> {
    const stored = await this.stored(id);
    const challenge =
      stored && (at.getTime() >= stored.deadline ? await this.close(stored, stored.deadline, null) : stored);
    if (!challenge || challenge.closed) return challenge;
    await this.scheduleFinish(challenge, challenge.deadline + GRACE_MS);
    return undefined;
  }

  /** Forfeits the caller's duels, where leaving them would rob the other player. */
  async leaveDuels(caller: Caller): Promise<void> {
    for (const challenge of await this.naming(caller.userId)) {
      const forfeit = await this.forfeitIn(caller, challenge);
      if (forfeit) await this.close(challenge, caller.at.getTime(), forfeit);
    }
  }

  /** Turns a duel down, which its opponent can do until they have seen a puzzle. */
  async decline(caller: Caller, challenge: Challenge): Promise<Challenge> {
    if (challenge.opponent?.id !== caller.userId) throw new Mistake('duel-not-yours-to-decline');
    if ((await this.store.attempts.of(challenge, caller.userId)).length > 0) throw new Mistake('duel-begun');
    return this.close(challenge, caller.at.getTime(), 'declined');
  }

  /** Closes a challenge at some time, or at its deadline if that came first, and has its results posted. */
  async close(challenge: Challenge, at: number, ending: Challenge['ending']): Promise<Challenge> {
    const isEarly = at < challenge.deadline;
    const closed = await this.store.challenges.close(
      challenge,
      isEarly ? { ...challenge, deadline: at, ending } : challenge,
    );
    if (closed && isEarly) await this.scheduleFinish(challenge, at);
    return this.find(challenge, challenge.id);
  }

  /** A challenge as it stands at some time. It is closed by whoever first finds that the last moves have had their grace. */
  async asOf(challenge: Challenge, at: Date): Promise<Challenge> {
    const isDue = !challenge.closed && at.getTime() >= challenge.deadline + GRACE_MS;
    return isDue ? this.close(challenge, challenge.deadline, null) : challenge;
  }

  /** Notes which message is a challenge's card, so that it can be redrawn. */
  async setCard(challenge: Challenge, messageId: string): Promise<void> {
    if (challenge.cardId === null) await this.store.challenges.setCard(challenge.id, messageId);
  }

  /** Has a card redrawn soon. Many changes in that time come to one redrawing. */
  scheduleRedraw({ id, serverId }: Challenge, at: Date): Promise<void> {
    return this.store.due.schedule({ key: `challenge:redraw:${id}`, serverId, at: at.getTime() + REDRAW_MS });
  }

  private scheduleFinish({ id, serverId }: Challenge, at: number): Promise<void> {
    return this.store.due.schedule({ key: `challenge:finish:${id}`, serverId, at });
  }

  private async forfeitIn(caller: Caller, challenge: Challenge): Promise<Challenge['ending']> {
    if (!challenge.opponent || isOver(challenge, caller.at)) return null;
    return forfeitBy({ challenge, entrants: await this.store.marks.entrants(challenge) }, caller.userId);
  }

  /** Stores a new challenge, or gives undefined if one has its id. */
  private async open(
    caller: Caller,
    id: string,
    proposal: Proposal,
    questions?: Questions,
  ): Promise<Challenge | undefined> {
    const { challenges, classes, servers } = this.store;
    if (await challenges.find(id)) return undefined;
    const serverId = serverIdOf(caller);
    const format = formatOf(proposal, caller, this.puzzles);
    const isHomework = FORMATS[format].privateMarks;
    const [schoolClass] = isHomework ? await classes.of([caller.homeChannelId]) : [];
    if (isHomework) checkMaySet(caller, schoolClass);
    const puzzle = this.puzzles.find(({ rules }) => rules.id === proposal.kind);
    if (!puzzle) throw new Mistake('discord-unknown-command');
    const startedAt = caller.at.getTime();
    const deadline = deadlineOf(proposal, format, startedAt, (await servers.settings(serverId)).timeZone);
    const source = Object.values(proposal.source).some(Boolean)
      ? proposal.source
      : (puzzle.usualSource ?? {});
    const count = proposal.rounds ?? puzzle.rounds;
    const puzzles = firstOf(
      await (questions?.() ?? this.draw(puzzle, { caller, source, count })),
      proposal.rounds,
    );
    const challenge: Challenge = {
      id,
      serverId,
      channelId: caller.channelId,
      homeChannelId: caller.homeChannelId,
      schoolClass,
      extensions: new Map(),
      cardId: null,
      replyKey: proposal.replyKey,
      format,
      kind: proposal.kind,
      puzzle,
      name: clip(proposal.name?.trim() ?? '', LIMITS.name),
      starter: { id: caller.userId, name: caller.name },
      opponent: proposal.opponent ?? null,
      source,
      rounds: puzzles.length,
      puzzles: !questions && puzzle.drawNext && FORMATS[format].ownQuestions ? [] : puzzles,
      startedAt,
      deadline,
      minutes: isHomework ? null : (deadline - startedAt) / 60_000,
      deletedPupils: 0,
      ending: null,
      closed: false,
    };
    // The end is scheduled first, so that no challenge can be without one.
    await this.scheduleFinish(challenge, deadline + GRACE_MS);
    await caller.confirm?.();
    const most = MOST_OPEN[isHomework || isTeacher(caller) ? 'teacher' : 'member'];
    if (await challenges.create(challenge, most)) return challenge;
    if (await challenges.find(id)) return undefined;
    throw new Mistake('challenge-too-many', { most });
  }
}
