import { createHash } from 'node:crypto';
import type { Caller } from '../core/caller.js';
import {
  type Challenge,
  FORMATS,
  isInvited,
  isOver,
  LIMITS,
  mayEnd,
  MOST_OPEN,
} from '../core/challenge/challenge.js';
import { deadlineOf, formatOf, type Proposal } from '../core/challenge/proposal.js';
import { attemptSlot, serverIdOf } from '../core/game/slots.js';
import { Mistake } from '../core/mistake.js';
import { clip } from '../core/prose.js';
import type { Store } from '../store/store.js';
import type { HangmanGames } from './hangman.js';
import { choosePuzzles, type Questions } from './puzzles.js';

/** A move that was made just before the deadline has this long to be stored before the results are taken. */
const GRACE_MS = 2000;
/** A card is redrawn this long after a change, and so no more often. */
const REDRAW_MS = 3000;

/** An id that is the same whenever it is made from the same cause, so that a repeat starts no second challenge. */
const idFrom = (cause: string): string => createHash('sha256').update(cause).digest('base64url').slice(0, 16);

/** Starts, finds and ends challenges. */
export class Challenges {
  constructor(
    private readonly store: Store,
    private readonly hangman: HangmanGames,
  ) {}

  /** Starts a challenge. `questions` reads the file that its source names, once all else has been checked. */
  async start(caller: Caller, proposal: Proposal, questions?: Questions): Promise<Challenge> {
    const id = idFrom(caller.requestId);
    return (await this.open(caller, id, proposal, questions)) ?? this.find(caller, id);
  }

  /** Starts a duel like one that is over, with new puzzles. Each duel has one rematch, whichever player asks. */
  async rematch(caller: Caller, old: Challenge, replyKey: string | null): Promise<Challenge> {
    const { id, kind, source, name, rounds, starter, opponent } = old;
    if (!isInvited(old, caller.userId)) throw new Mistake('duel-not-yours');
    const other = [starter, opponent].find((person) => person?.id !== caller.userId);
    if (!other?.id || source.file || !isOver(old, caller.at)) throw new Mistake('rematch-impossible');
    const next = await this.open(caller, idFrom(id), {
      kind,
      source,
      name,
      rounds,
      replyKey,
      opponent: other,
    });
    if (!next) throw new Mistake('rematch-begun');
    return next;
  }

  /** A challenge, unless it was never stored or has been erased. */
  stored(id: string): Promise<Challenge | undefined> {
    return this.store.challenges.find(id);
  }

  /** A challenge of the caller's server. */
  async find(caller: Pick<Caller, 'serverId'>, id: string): Promise<Challenge> {
    const challenge = await this.store.challenges.find(id);
    if (challenge?.serverId !== caller.serverId) throw new Mistake('challenge-gone');
    return challenge;
  }

  /** The challenges of the caller's channel, latest first. A manager gets those of other channels after them. */
  async list(caller: Caller, which: 'open' | 'all'): Promise<Challenge[]> {
    const found = await this.store.challenges.search({
      serverId: serverIdOf(caller),
      channelId: caller.manager ? undefined : caller.channelId,
      openAt: which === 'open' ? caller.at : undefined,
    });
    const isElsewhere = ({ channelId }: Challenge): number => Number(channelId !== caller.channelId);
    return found.sort((one, other) => isElsewhere(one) - isElsewhere(other));
  }

  /** Ends a challenge now. If the caller has played in it, it gives nobody a win: they might have been ahead. */
  async end(caller: Caller, challenge: Challenge): Promise<Challenge> {
    if (!mayEnd(challenge, caller)) throw new Mistake('challenge-not-yours-to-end');
    const own = await this.store.challenges.attemptsIn(attemptSlot(challenge, caller.userId));
    await this.close(
      challenge,
      caller.at,
      own.length > 0 && FORMATS[challenge.format].contest ? 'stopped' : null,
    );
    return this.find(caller, challenge.id);
  }

  /** Turns a duel down, which its opponent can do until they have seen a puzzle. */
  async decline(caller: Caller, challenge: Challenge): Promise<Challenge> {
    if (challenge.opponent?.id !== caller.userId) throw new Mistake('duel-not-yours-to-decline');
    const own = await this.store.challenges.attemptsIn(attemptSlot(challenge, caller.userId));
    if (own.length > 0) throw new Mistake('duel-begun');
    await this.close(challenge, caller.at, 'declined');
    return this.find(caller, challenge.id);
  }

  /** Brings a challenge's end forward, unless it has come. */
  async close(challenge: Challenge, at: Date, voided: Challenge['voided']): Promise<void> {
    if (await this.store.challenges.end(challenge.id, at, voided))
      await this.scheduleEnd(challenge, at.getTime());
  }

  /** Notes which message is a challenge's card, so that it can be redrawn. */
  async setCard(challenge: Challenge, messageId: string): Promise<void> {
    if (challenge.cardId === null) await this.store.challenges.setCard(challenge.id, messageId);
  }

  /** Has a contest's card redrawn soon. Many changes in that time come to one redrawing. */
  async scheduleRedraw({ id, serverId, format }: Challenge, at: Date): Promise<void> {
    if (FORMATS[format].contest)
      await this.store.due.schedule({
        key: `challenge:redraw:${id}`,
        serverId,
        at: at.getTime() + REDRAW_MS,
      });
  }

  private scheduleEnd({ id, serverId }: Challenge, deadline: number): Promise<unknown> {
    return this.store.due.schedule({ key: `challenge:finish:${id}`, serverId, at: deadline + GRACE_MS });
  }

  /** Stores a new challenge, or gives undefined if one has its id. */
  private async open(
    caller: Caller,
    id: string,
    proposal: Proposal,
    questions?: Questions,
  ): Promise<Challenge | undefined> {
    const { challenges, servers } = this.store;
    if (await challenges.find(id)) return undefined;
    const serverId = serverIdOf(caller);
    const format = formatOf(proposal, caller);
    const startedAt = caller.at.getTime();
    const deadline = deadlineOf(proposal, format, startedAt, (await servers.settings(serverId)).timeZone);
    const most = MOST_OPEN[caller.manager ? 'manager' : 'member'];
    const open = await challenges.search({ serverId, starterId: caller.userId, openAt: caller.at });
    if (open.length >= most) throw new Mistake('challenge-too-many', { most });

    const { source, puzzles } = await choosePuzzles(caller, proposal, this.hangman, questions);
    const challenge: Challenge = {
      id,
      serverId,
      channelId: caller.channelId,
      cardId: null,
      replyKey: proposal.replyKey,
      format,
      kind: proposal.kind,
      name: clip(proposal.name?.trim() ?? '', LIMITS.name),
      starter: { id: caller.userId, name: caller.name },
      opponent: proposal.opponent ?? null,
      source,
      rounds: puzzles.length,
      puzzles: source.topic && !FORMATS[format].contest ? [] : puzzles,
      startedAt,
      deadline,
      voided: null,
    };
    // The end is scheduled first, so that no challenge can be without one.
    await this.scheduleEnd(challenge, deadline);
    await caller.confirm?.();
    return (await challenges.create(challenge)) ? challenge : undefined;
  }
}
