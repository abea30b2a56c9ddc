import type { Settings } from '../core/game/settings.js';
import { type Client, inserted } from './client.js';

/** The language that a server chose, if it did, and that of its Discord locale when last seen. */
export interface ServerLanguage {
  readonly chosen: string | null;
  readonly followed: string;
}

/** Reads and writes servers' settings. */
export class ServerStore {
  constructor(private readonly client: Client) {}

  async settings(id: string): Promise<Settings> {
    const row = await this.client.server.findFirst({
      where: { id },
      select: {
        timeZone: true,
        termStartedAt: true,
        earlierTerms: true,
        privateBoards: true,
        dailyChannelId: true,
        revealedDay: true,
      },
    });
    const termStart = row?.termStartedAt?.getTime() ?? 0;
    const ends = termStart === 0 ? [] : [...(JSON.parse(row?.earlierTerms ?? '[]') as number[]), termStart];
    return {
      timeZone: row?.timeZone ?? 'UTC',
      termStart,
      pastTerms: ends.map((end, index) => ({ start: ends[index - 1] ?? 0, end })),
      privateBoards: row?.privateBoards ?? false,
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
    data: Partial<Pick<Settings, 'timeZone' | 'privateBoards' | 'dailyChannelId'>> & {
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

  /** Ends the term that was running when these settings were read. Nothing happens if it has ended since. */
  async endTerm(id: string, { termStart, pastTerms }: Settings, at: Date): Promise<void> {
    await this.ensure(id);
    const termStartedAt = termStart === 0 ? null : new Date(termStart);
    const earlierTerms = JSON.stringify(pastTerms.map(({ end }) => end));
    await this.client.server.updateMany({
      where: { id, termStartedAt },
      data: { termStartedAt: at, earlierTerms },
    });
  }

  /** Prisma's own upsert may open a transaction. */
  private async ensure(id: string): Promise<void> {
    await inserted(this.client.server.create({ data: { id } }));
  }
}
