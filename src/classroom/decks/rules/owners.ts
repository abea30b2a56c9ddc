// A deck belongs to a server, or to one person. Theirs is kept under their direct messages, as their games there are.
import { type Caller, isTeacher } from '../../../caller.js';
import type { Deck } from './deck.js';

const PERSON = 'dm:';

/** What a server's decks may come to, as they stand, and what one person's may. */
export const QUOTA = { decks: 50, bytes: 100 * 2 ** 20 } as const;
export const PERSONAL_QUOTA = { decks: 10, bytes: 2 * 2 ** 20 } as const;

/** A deck that is hidden until somebody shows it again is hidden until then. */
export const FOR_GOOD = new Date('9999-01-01T00:00Z');

/** What someone's own decks have in place of a server's id. */
export const personalId = (userId: string): string => PERSON + userId;

/** Whether a deck is one person's own. */
export const isPersonal = ({ serverId }: Pick<Deck, 'serverId'>): boolean => serverId.startsWith(PERSON);

/** How much room a server, or a person, has. */
export const quotaOf = (serverId: string): { decks: number; bytes: number } =>
  isPersonal({ serverId }) ? PERSONAL_QUOTA : QUOTA;

/** Whose decks someone finds here, in the order in which a name is looked for. */
export const ownersFor = ({ serverId, userId }: Caller): string[] =>
  serverId === null ? [personalId(userId)] : [serverId, personalId(userId)];

/** Whether someone may change a deck: it is their own, or they teach in its server. */
export const mayChange = (caller: Caller, { serverId }: Pick<Deck, 'serverId'>): boolean =>
  serverId === personalId(caller.userId) || (serverId === caller.serverId && isTeacher(caller));

/** Whether only teachers may see or play a deck at some time. */
export const isHidden = ({ hiddenUntil }: Deck, at: Date): boolean =>
  hiddenUntil !== null && hiddenUntil > at;
