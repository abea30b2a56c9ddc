import type { Client } from '../../../database/access.js';
import type { Prisma } from '../../../database/generated/sqlite/client.js';
import type { Term } from '../../../games/rules/settings.js';
import { challengeKey, type StoredChallenge } from '../rules/challenge.js';
import type { SearchWord } from '../rules/search.js';
import { challengeOf } from './challenges.js';

type Where = Prisma.ChallengeWhereInput;

/** Which of a server's challenges to list. */
export interface ChallengeSearch {
  readonly serverId: string;
  /** Where the person who asks is. A class's homework is in its channel and in all its threads. */
  readonly channelId: string;
  readonly homeChannelId: string;
  /** What they may see beyond that: everything, or the homework that they set and that of some classes. */
  readonly elsewhere: 'all' | { readonly starterId: string; readonly classIds: readonly string[] };
  /** Only those that are still open at this time, for anyone. */
  readonly openAt?: Date | undefined;
  /** Only those with this name, in any case, or with this id. */
  readonly name?: string | undefined;
  /** Only those that each of these words describes. */
  readonly words?: readonly SearchWord[] | undefined;
  /** Leaves out what is elsewhere, and does not put homework first. */
  readonly onlyHere?: boolean | undefined;
  readonly skip?: number | undefined;
  readonly take: number;
}

const HOMEWORK = { format: 'homework' };

const describedBy = ({ text, classIds, formats, kinds, period }: SearchWord): Where => ({
  OR: [
    { key: { contains: text } },
    { ...HOMEWORK, homeChannelId: { in: [...classIds] } },
    { format: { in: [...formats] } },
    { kind: { in: [...kinds] } },
    ...(period ? [{ startedAt: { gte: new Date(period.start), lt: new Date(period.end) } }] : []),
  ],
});

/** The groups that a search lists, in order: homework before the rest, and what is here before what is elsewhere. */
function groupsOf({ channelId, homeChannelId, elsewhere, onlyHere }: ChallengeSearch): Where[] {
  if (onlyHere) return [{ OR: [{ channelId }, { ...HOMEWORK, homeChannelId }] }];
  const [homework, rest] = [
    { ...HOMEWORK, homeChannelId },
    { NOT: HOMEWORK, channelId },
  ];
  const otherHomework = { ...HOMEWORK, homeChannelId: { not: homeChannelId } };
  if (elsewhere === 'all')
    return [homework, otherHomework, rest, { NOT: HOMEWORK, channelId: { not: channelId } }];
  const theirs = [
    { channelId },
    { starterId: elsewhere.starterId },
    { homeChannelId: { in: [...elsewhere.classIds] } },
  ];
  return [homework, { ...otherHomework, OR: theirs }, rest];
}

/** Finds challenges, the latest first. No move waits for it. */
export class ChallengeFinder {
  constructor(private readonly reports: Client) {}

  async search(search: ChallengeSearch): Promise<StoredChallenge[]> {
    const { serverId, openAt, name, words = [], take } = search;
    const wanted = [
      { serverId },
      ...(openAt ? [await this.openAt(serverId, openAt)] : []),
      ...(name === undefined ? [] : [{ OR: [{ id: name }, { key: challengeKey(name) }] }]),
      ...words.map(describedBy),
    ];
    const found: StoredChallenge[] = [];
    let { skip = 0 } = search;
    for (const group of groupsOf(search)) {
      if (found.length === take) break;
      const where = { AND: [...wanted, group] };
      const rows = await this.reports.challenge.findMany({
        where,
        orderBy: { startedAt: 'desc' },
        skip,
        take: take - found.length,
      });
      skip &&= Math.max(0, skip - (await this.reports.challenge.count({ where })));
      found.push(...rows.map(challengeOf));
    }
    return found;
  }

  /** The homework that was set in a channel and its threads during a term, the earliest first. */
  async homework(serverId: string, homeChannelId: string, { start, end }: Term): Promise<StoredChallenge[]> {
    const where = {
      ...HOMEWORK,
      serverId,
      homeChannelId,
      startedAt: { gte: new Date(start), lt: new Date(end) },
    };
    return (await this.reports.challenge.findMany({ where, orderBy: { startedAt: 'asc' } })).map(challengeOf);
  }

  /** A server's homework that is open for anyone, the last to be due first. */
  async openHomework(serverId: string, at: Date, take: number): Promise<StoredChallenge[]> {
    const where = { ...HOMEWORK, serverId, ...(await this.openAt(serverId, at)) };
    return (await this.reports.challenge.findMany({ where, orderBy: { deadline: 'desc' }, take })).map(
      challengeOf,
    );
  }

  private async openAt(serverId: string, at: Date): Promise<Where> {
    const running = { serverId, deadline: { gt: at } };
    const extended = await this.reports.extension.groupBy({ by: ['challengeId'], where: running });
    return {
      OR: [
        { deadline: { gt: at }, closed: false },
        { id: { in: extended.map(({ challengeId }) => challengeId) } },
      ],
    };
  }
}
