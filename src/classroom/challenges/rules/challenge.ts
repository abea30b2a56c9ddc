// A challenge is the same puzzles for several players, private attempts at them, a deadline, and results.
import type { Caller } from '../../../caller.js';
import type { Person } from '../../../games/rules/entries.js';
import type { Puzzle, PuzzleSource } from '../../../games/rules/puzzle.js';
import type { Label } from '../../../language/phrase.js';
import { type SchoolClass, teaches } from '../../classes/rules/class.js';

/** How much a challenge may hold. */
export const LIMITS = { rounds: 20, players: 250, minutes: 24 * 60, days: 90, name: 60 } as const;
/** How many challenges one person may have open in a server. */
export const MOST_OPEN = { member: 3, teacher: 25 } as const;

/** All that differs between the forms that a challenge takes. */
export interface FormatRules {
  readonly title: Label;
  /** How long it lasts unless told. One that has no such time is due on a date. */
  readonly minutes?: number;
  /** Whether its best player gets a win, and so whether time parts equals. */
  readonly hasWinner?: true;
  /** Whether a player's marks are only for them and for teachers. Otherwise its card shows the standings. */
  readonly privateMarks?: true;
  /** Whether questions on a topic differ from player to player. */
  readonly ownQuestions?: true;
}

/** A form that a challenge takes. Its name is stored. */
export type ChallengeFormat = 'race' | 'duel' | 'homework';

export const FORMATS: Readonly<Record<ChallengeFormat, FormatRules>> = {
  race: { title: 'challenge-race', minutes: 10, hasWinner: true },
  duel: { title: 'challenge-duel', minutes: 30, hasWinner: true },
  homework: { title: 'challenge-homework', privateMarks: true, ownQuestions: true },
};

/** A challenge as it is stored. Times are in milliseconds. */
export interface StoredChallenge {
  readonly id: string;
  readonly serverId: string;
  readonly channelId: string;
  /** The same, unless that is a thread: then the channel that the thread is in. */
  readonly homeChannelId: string;
  /** The message that is its card, once somebody has pressed that. */
  readonly cardId: string | null;
  /** What lets its card be edited at first. Null if the bot may not post in its channel. */
  readonly replyKey: string | null;
  readonly format: ChallengeFormat;
  readonly kind: string;
  /** What its starter called it, if anything. */
  readonly name: string;
  readonly starter: Person;
  /** The only other person who may play, if it is not for everyone. */
  readonly opponent: Person | null;
  readonly source: PuzzleSource;
  readonly rounds: number;
  /** The setup of each round's game. There are none if each player draws their own. */
  readonly puzzles: readonly unknown[];
  readonly startedAt: number;
  readonly deadline: number;
  /** How long a race or a duel was meant to last, if that is known. */
  readonly minutes: number | null;
  /** How many of a homework's pupils have deleted their data. */
  readonly deletedPupils: number;
  /** How it came to end early, if that decides who wins. One that was declined, or stopped by a player, has no winner. */
  readonly ending: 'declined' | 'stopped' | 'starter-forfeited' | 'opponent-forfeited' | null;
  /** Whether its results are final. That comes a moment after its deadline, or when someone ends it. */
  readonly closed: boolean;
}

/** A challenge, with what is known of its kind of game, its class and its pupils. */
export interface Challenge extends StoredChallenge {
  readonly puzzle: Puzzle;
  /** The class whose homework it is, if it is a class's. */
  readonly schoolClass: SchoolClass | undefined;
  /** The deadlines that pupils have of their own, by their ids. */
  readonly extensions: ReadonlyMap<string, number>;
  /** Whether `deadline` is one pupil's own. */
  readonly isExtended?: true;
}

/** What finds a challenge by its name, whatever the case. */
export const challengeKey = (name: string): string => name.trim().toLowerCase();

/** Whether a challenge takes no more moves. */
export const isOver = ({ deadline, closed }: Challenge, at: Date): boolean =>
  closed || at.getTime() >= deadline;

/** A challenge as it is for one player, who may have been given longer. */
export function forPupil(challenge: Challenge, userId: string): Challenge {
  const deadline = challenge.extensions.get(userId) ?? 0;
  return deadline > challenge.deadline
    ? { ...challenge, deadline, closed: false, isExtended: true }
    : challenge;
}

/** When a challenge is over for everyone, even those who were given longer. */
export const lastDeadline = ({ deadline, extensions }: Challenge): number =>
  Math.max(deadline, ...extensions.values());

/** Whether a challenge ended in a way that gives nobody a win. */
export const isVoid = ({ ending }: Challenge): boolean => ending === 'declined' || ending === 'stopped';

/** Who lost a duel by leaving it, if anyone did. */
export const forfeiterOf = ({ ending, starter, opponent }: Challenge): Person | null =>
  ending === 'starter-forfeited' ? starter : ending === 'opponent-forfeited' ? opponent : null;

/** Discord is sure to redraw a reply for 15 minutes. This leaves one to spare. */
const REDRAWABLE_MS = 14 * 60_000;

/** The key that redraws a challenge's card at some time, if it has one that still works then. */
export const replyKeyAt = ({ replyKey, startedAt }: Challenge, at: number): string | undefined =>
  (at < startedAt + REDRAWABLE_MS && replyKey) || undefined;

/** Whether someone may play in a challenge. */
export const isInvited = ({ starter, opponent }: Challenge, userId: string): boolean =>
  opponent === null || userId === starter.id || userId === opponent.id;

/** Whether someone may see every player's marks. A class's are for its teachers, whoever set the homework. */
export const mayMark = ({ starter, format, schoolClass }: Challenge, caller: Caller): boolean =>
  schoolClass
    ? teaches(schoolClass, caller)
    : caller.manager || (caller.userId === starter.id && FORMATS[format].privateMarks === true);

/** Whether someone may end a challenge early. */
export const mayEnd = (challenge: Challenge, caller: Caller): boolean =>
  mayMark(challenge, caller) ||
  (!FORMATS[challenge.format].privateMarks && (caller.userId === challenge.starter.id || caller.moderator));

/** A challenge as the export of someone whom it names shows it. It holds no puzzle, and nobody else's name. */
export function exportedChallenge(challenge: StoredChallenge, userId: string): object {
  const { id, serverId, channelId, format, kind, name, starter, opponent, startedAt, deadline } = challenge;
  const [role, person] = starter.id === userId ? ['starter', starter] : ['opponent', opponent];
  return {
    ...{ id, serverId, channelId, format, kind, name, role, knownAs: person?.name },
    startedAt: new Date(startedAt).toISOString(),
    deadline: new Date(deadline).toISOString(),
  };
}
