import type { Settings } from '../core/game/settings.js';
import { type Client, inserted } from './client.js';

/** Reads and writes servers' settings. */
export class ServerStore {
  constructor(private readonly client: Client) {}

  async settings(id: string): Promise<Settings> {
    const row = await this.client.server.findFirst({
      where: { id },
      select: { timeZone: true, termStartedAt: true },
    });
    return { timeZone: row?.timeZone ?? 'UTC', termStart: row?.termStartedAt?.getTime() ?? 0 };
  }

  /** The server's own words, if it has any. */
  async words(id: string): Promise<string[] | undefined> {
    const row = await this.client.server.findFirst({ where: { id }, select: { words: true } });
    return row?.words?.split('\n');
  }

  /** Changes the settings that are given. Null for the words means the usual list. */
  async change(
    id: string,
    { words, ...rest }: { timeZone?: string; words?: readonly string[] | null },
  ): Promise<void> {
    await this.ensure(id);
    const data = { ...rest, ...(words !== undefined && { words: words && words.join('\n') }) };
    await this.client.server.updateMany({ where: { id }, data });
  }

  /** Ends the term that began at `termStart`. Nothing happens if it has already ended. */
  async endTerm(id: string, termStart: number, at: Date): Promise<void> {
    await this.ensure(id);
    const termStartedAt = termStart === 0 ? null : new Date(termStart);
    await this.client.server.updateMany({ where: { id, termStartedAt }, data: { termStartedAt: at } });
  }

  /** Prisma's own upsert may open a transaction. */
  private async ensure(id: string): Promise<void> {
    await inserted(this.client.server.createMany({ data: { id } }));
  }
}
