import { type Client, inserted } from '../../database/client.js';
import type { Settings } from '../rules/settings.js';

/** The language that a server chose, if it did, and that of its Discord locale when last seen. */
export interface ServerLanguage {
  readonly chosen: string | null;
  readonly followed: string;
}

/** Reads and writes servers' settings. */
export class ServerStore {
  constructor(private readonly client: Client) {}

  async settings(id: string): Promise<Settings> {
    const [row, terms] = await Promise.all([
      this.client.server.findFirst({ where: { id } }),
      this.client.term.findMany({ where: { serverId: id }, orderBy: { startedAt: 'asc' } }),
    ]);
    const pastTerms = terms.map(({ startedAt, endedAt }) => ({
      start: startedAt.getTime(),
      end: endedAt.getTime(),
    }));
    return {
      timeZone: row?.timeZone ?? 'UTC',
      termStart: pastTerms.at(-1)?.end ?? 0,
      pastTerms,
      privateBoards: row?.privateBoards ?? false,
      englishWords: row?.englishWords ?? false,
      dailyChannelId: row?.dailyChannelId ?? null,
      revealedDay: row?.revealedDay ?? 0,
    };
  }

  async language(id: string): Promise<ServerLanguage> {
    const row = await this.client.server.findFirst({
      where: { id },
      select: { language: true, followedLanguage: true },
    });
    return { chosen: row?.language ?? null, followed: row?.followedLanguage ?? 'en' };
  }

  /** Changes the settings that are given. */
  async change(
    id: string,
    data: Partial<Pick<Settings, 'timeZone' | 'privateBoards' | 'englishWords' | 'dailyChannelId'>> & {
      language?: string | null;
      followedLanguage?: string;
    },
  ): Promise<void> {
    await this.ensure(id);
    await this.client.server.updateMany({ where: { id }, data });
  }

  /** Notes that a date's answers are about to be posted. A later date stands. */
  async reveal(id: string, day: number): Promise<void> {
    await this.client.server.updateMany({
      where: { id, OR: [{ revealedDay: null }, { revealedDay: { lt: day } }] },
      data: { revealedDay: day },
    });
  }

  /** Ends the term that began at `start`. Nothing happens if it has ended already. */
  async endTerm(serverId: string, start: number, endedAt: Date): Promise<void> {
    await this.ensure(serverId);
    await inserted(this.client.term.create({ data: { serverId, startedAt: new Date(start), endedAt } }));
  }

  private async ensure(id: string): Promise<void> {
    await inserted(this.client.server.create({ data: { id } }));
  }
}
