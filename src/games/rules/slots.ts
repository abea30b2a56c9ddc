// Where games live. A slot's name is stored, so its form is fixed: `kind:slot:server:player or channel`.
import type { Caller } from '../../caller.js';
import { isShared, type Mode, MODES } from './modes.js';

/** The server that a caller's games count for. In direct messages each player is a server of their own. */
export const serverIdOf = (caller: Pick<Caller, 'serverId' | 'userId'>): string =>
  caller.serverId ?? `dm:${caller.userId}`;

/** The slot of a caller's games in some mode. */
export const slotOf = (kind: string, mode: Mode, caller: Caller): string =>
  `${kind}:${MODES[mode].slot}:${serverIdOf(caller)}:${isShared(mode) ? caller.channelId : caller.userId}`;

/** The slot of a player's games in a challenge, which are numbered by round. The challenge stands for the server. */
export const attemptSlot = ({ kind, id }: { kind: string; id: string }, userId: string): string =>
  `${kind}:${MODES.challenge.slot}:${id}:${userId}`;

/** The channel that a round is played in. */
export const channelIdOf = (slot: string): string => slot.slice(slot.lastIndexOf(':') + 1);
