import { PermissionFlagsBits } from 'discord-api-types/v10';
import { Refusal } from './errors.js';
import type { Member } from './people.js';

const managesThreads = (permissions: bigint): boolean =>
  Boolean(permissions & PermissionFlagsBits.ManageThreads);

/** What a thread asks of the bot beyond permissions. Each method takes any channel, and leaves other kinds alone. */
export class Threads {
  readonly #joined = new Set<string>();
  readonly #archived = new Map<string, { readonly locked: boolean }>();

  /** Adds the bot to a thread, as mentioning it there does. */
  join(id: string): void {
    this.#joined.add(id);
  }

  /** Archives a thread, as a quiet spell does. A moderator may also lock it. */
  archive(id: string, { locked = false } = {}): void {
    this.#archived.set(id, { locked });
  }

  /** Whether a thread has been archived, and not reopened since. */
  isArchived(id: string): boolean {
    return this.#archived.has(id);
  }

  /** Whether the bot can see into a channel whose parent it can see. */
  admits({ id, isPrivate }: Member['channel'], permissions: bigint): boolean {
    return !isPrivate || this.#joined.has(id) || managesThreads(permissions);
  }

  /** Reopens a thread for someone with these permissions, as their post does. */
  reopen(id: string, permissions: bigint): void {
    if (this.#archived.get(id)?.locked && !managesThreads(permissions))
      throw new Refusal(403, 160005, 'Thread is locked');
    this.#archived.delete(id);
  }

  /** Refuses an edit in an archived thread. */
  needOpen(id: string): void {
    if (this.isArchived(id)) throw new Refusal(400, 50083, 'Thread is archived');
  }
}
