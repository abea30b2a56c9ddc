import type { Caller } from '../../../caller.js';
import type { Puzzle } from '../../../games/rules/puzzle.js';
import type { Term } from '../../../games/rules/settings.js';
import { serverIdOf } from '../../../games/rules/slots.js';
import { Mistake } from '../../../language/mistake.js';
import type { SchoolClass } from '../../classes/rules/class.js';
import {
  type Challenge,
  forPupil,
  FORMATS,
  isOver,
  mayMark,
  type StoredChallenge,
} from '../rules/challenge.js';
import type { ChallengeSearch } from '../store/search.js';
import type { ChallengeStores } from '../store/stores.js';

/** How many challenges a list has, unless told. */
const MOST_LISTED = 200;

/** Narrows a list of challenges. */
type Wanted = Partial<Pick<ChallengeSearch, 'onlyHere' | 'name' | 'words' | 'skip' | 'take'>>;

/** Finds challenges, each with its game, its class and its extensions. One in a game that the bot does not have is not found. */
export class ChallengeLookup {
  constructor(
    protected readonly store: ChallengeStores,
    protected readonly puzzles: readonly Puzzle[],
  ) {}

  /** A challenge, unless it was never stored or has been erased. */
  async stored(id: string): Promise<Challenge | undefined> {
    const stored = await this.store.challenges.find(id);
    return stored && (await this.complete([stored]))[0];
  }

  /** A challenge of the caller's server. */
  async find(caller: Pick<Caller, 'serverId'>, id: string): Promise<Challenge> {
    const challenge = await this.stored(id);
    if (challenge?.serverId !== caller.serverId) throw new Mistake('challenge-gone');
    return challenge;
  }

  /** The challenges of the caller's channel and classes, homework first. A manager gets all others too. */
  async list(caller: Caller, which: 'open' | 'all', only: Wanted = {}): Promise<Challenge[]> {
    const { channelId, homeChannelId, userId, at } = caller;
    const serverId = serverIdOf(caller);
    const classes = caller.manager ? undefined : await this.store.classes.all(serverId, userId);
    const elsewhere = classes ? { starterId: userId, classIds: classes.map(({ id }) => id) } : 'all';
    const openAt = which === 'open' ? at : undefined;
    const search = {
      serverId,
      channelId,
      homeChannelId,
      elsewhere,
      openAt,
      take: MOST_LISTED,
      ...only,
    } as const;
    const found = await this.complete(await this.store.finder.search(search));
    return found.filter((each) => !openAt || mayMark(each, caller) || !isOver(forPupil(each, userId), at));
  }

  /** All of a server's homework that somebody can still do. */
  async openHomework(serverId: string, at: Date): Promise<Challenge[]> {
    return this.complete(await this.store.finder.openHomework(serverId, at, MOST_LISTED));
  }

  /** The homework that a class was set during a term, the earliest first. */
  async homeworkOf({ serverId, id }: SchoolClass, term: Term): Promise<Challenge[]> {
    return this.complete(await this.store.finder.homework(serverId, id, term));
  }

  /** The challenges that are not closed and name someone, as their starter or their opponent. */
  async naming(userId: string): Promise<Challenge[]> {
    return this.complete((await this.store.challenges.naming(userId)).filter(({ closed }) => !closed));
  }

  private async complete(stored: readonly StoredChallenge[]): Promise<Challenge[]> {
    const homework = stored.filter(({ format }) => FORMATS[format].privateMarks);
    const [classes = [], extensions = []] =
      homework.length === 0
        ? []
        : await Promise.all([
            this.store.classes.of(homework.map(({ homeChannelId }) => homeChannelId)),
            this.store.homework.extensionsIn(homework.map(({ id }) => id)),
          ]);
    return stored.flatMap((each) => {
      const puzzle = this.puzzles.find(({ rules }) => rules.id === each.kind);
      const schoolClass = classes.find(({ id }) => id === each.homeChannelId && homework.includes(each));
      const own = extensions.filter(({ challengeId }) => challengeId === each.id);
      const deadlines = new Map(own.map(({ userId, deadline }) => [userId, deadline.getTime()]));
      return puzzle ? { ...each, puzzle, schoolClass, extensions: deadlines } : [];
    });
  }
}
