import { EventEmitter } from 'node:events';
import type { Member } from './people.js';

/** A server that has the bot. */
export interface Server {
  readonly id: string;
  readonly name: string;
  /** Its people, by their ids. */
  readonly members: Map<string, Member>;
  /** Whether it is out of reach through a fault at Discord. */
  unavailable: boolean;
}

/** A server as GUILD_CREATE describes it. */
export const describeServer = ({ id, name }: Server): { id: string } & Record<string, unknown> => ({
  id,
  name,
  unavailable: false,
  joined_at: new Date(),
  channels: [],
  roles: [],
  members: [],
});

/** The servers that the bot is in. It emits `create` and `delete` where Discord has GUILD_CREATE and GUILD_DELETE. */
export class Servers extends EventEmitter<{
  create: [Server];
  delete: [{ id: string; unavailable?: true }];
}> {
  readonly #byId = new Map<string, Server>();

  /** Every one of them, available or not. */
  get all(): Server[] {
    return [...this.#byId.values()];
  }

  /** Whether the bot is in the server with this id. */
  has(id: string): boolean {
    return this.#byId.has(id);
  }

  /** Adds the bot to a server, unless it is there already. */
  join({ id, name }: Pick<Server, 'id' | 'name'>): Server {
    const known = this.#byId.get(id);
    if (known) return known;
    const server = { id, name, members: new Map<string, Member>(), unavailable: false };
    this.#byId.set(id, server);
    this.emit('create', server);
    return server;
  }

  /** Kicks the bot from a server. */
  remove(id: string): void {
    if (this.#byId.delete(id)) this.emit('delete', { id });
  }

  /** Begins or ends a server's outage. */
  setUnavailable(id: string, unavailable: boolean): void {
    const server = this.#byId.get(id);
    if (!server) return;
    server.unavailable = unavailable;
    if (unavailable) this.emit('delete', { id, unavailable });
    else this.emit('create', server);
  }

  /** The people whom this person can name in an option. */
  neighboursOf(member: Member): Member[] {
    return [...(this.#byId.get(member.server?.id ?? '')?.members.values() ?? [member])];
  }
}
