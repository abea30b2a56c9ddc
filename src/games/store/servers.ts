import { type Client, inserted } from '../../database/client.js';
import type { Settings } from '../rules/settings.js';

/** What every interaction needs to know of its server. */
export interface Profile {
  /** The language that it chose, if it did. */
  readonly language: string | null;
  /** The language of its Discord locale when last seen. */
  readonly followedLanguage: string;
  /** The role whose holders are teachers, if it names one. */
  readonly teachersRoleId: string | null;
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

  async profile(id: string): Promise<Profile> {
    const select = { language: true, followedLanguage: true, teachersRoleId: true };
    const row = await this.client.server.findFirst({ where: { id }, select });
    return row ?? { language: null, followedLanguage: 'en', teachersRoleId: null };
  }

  /** Changes the settings that are given. */
  async change(
    id: string,
    data: Partial<Pick<Settings, 'timeZone' | 'privateBoards' | 'englishWords' | 'dailyChannelId'> & Profile>,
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
