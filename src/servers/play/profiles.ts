import type { Profile } from '../../games/store/servers.js';
import type { GameStores } from '../../games/store/stores.js';
import { languageOf, sayIn } from '../../language/languages.js';
import type { Say } from '../../language/say.js';

/** All of a server's commands reach one process, which knows of a change at once. Any other learns of it this late. */
const REMEMBERED_MS = 60_000;

/** Knows each server's language and its teachers' role. Every interaction asks, so the answers are remembered. */
export class Profiles {
  readonly #known = new Map<string, Promise<Profile>>();
  #since = performance.now();

  constructor(private readonly store: GameStores) {}

  /**
   * The language that a server has chosen, or else that of its `locale` in Discord. Work that falls due is told no
   * locale, and goes by the last one that was seen. It never throws: an apology needs a language too.
   */
  async language(serverId: string | null, locale?: string): Promise<Say> {
    const seen = locale === undefined ? undefined : languageOf(locale);
    if (serverId === null) return sayIn(seen);
    try {
      const { language, followedLanguage } = await this.#read(serverId);
      if (seen !== undefined && seen !== followedLanguage)
        await this.change(serverId, { followedLanguage: seen });
      return sayIn(language ?? seen ?? followedLanguage);
    } catch {
      return sayIn(seen);
    }
  }

  /** The role whose holders are a server's teachers. While the database is away there is none, and the tools still work. */
  async teachersRole(serverId: string | null): Promise<string | null> {
    if (serverId === null) return null;
    return this.#read(serverId).then(
      ({ teachersRoleId }) => teachersRoleId,
      () => null,
    );
  }

  async change(serverId: string, change: Partial<Profile>): Promise<void> {
    await this.store.servers.change(serverId, change);
    this.#known.delete(serverId);
  }

  #read(serverId: string): Promise<Profile> {
    if (performance.now() - this.#since > REMEMBERED_MS) {
      this.#known.clear();
      this.#since = performance.now();
    }
    const known =
      this.#known.get(serverId) ??
      this.store.servers.profile(serverId).catch((error: unknown) => {
        this.#known.delete(serverId);
        throw error;
      });
    this.#known.set(serverId, known);
    return known;
  }
}
