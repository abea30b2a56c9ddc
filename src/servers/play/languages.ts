import type { ServerLanguage } from '../../games/store/servers.js';
import type { GameStores } from '../../games/store/stores.js';
import { languageOf, sayIn } from '../../language/languages.js';
import type { Say } from '../../language/say.js';

/** All of a server's commands reach one process, which knows of a change at once. Any other learns of it this late. */
const REMEMBERED_MS = 60_000;

/** Knows which language each server is answered in. Every interaction asks, so the answers are remembered. */
export class Languages {
  readonly #known = new Map<string, Promise<ServerLanguage>>();
  #since = performance.now();

  constructor(private readonly store: GameStores) {}

  /**
   * The language that a server has chosen, or else that of its `locale` in Discord. Work that falls due is told no
   * locale, and goes by the last one that was seen. It never throws: an apology needs a language too.
   */
  async of(serverId: string | null, locale?: string): Promise<Say> {
    const seen = locale === undefined ? undefined : languageOf(locale);
    if (serverId === null) return sayIn(seen);
    try {
      const { chosen, followed } = await this.#read(serverId);
      if (seen !== undefined && seen !== followed) await this.#follow(serverId, seen);
      return sayIn(chosen ?? seen ?? followed);
    } catch {
      this.#known.delete(serverId);
      return sayIn(seen);
    }
  }

  /** Sets a server's language, or with null lets it follow Discord again. */
  async choose(serverId: string, language: string | null): Promise<void> {
    await this.store.servers.change(serverId, { language });
    this.#known.delete(serverId);
  }

  #read(serverId: string): Promise<ServerLanguage> {
    if (performance.now() - this.#since > REMEMBERED_MS) {
      this.#known.clear();
      this.#since = performance.now();
    }
    const known = this.#known.get(serverId) ?? this.store.servers.language(serverId);
    this.#known.set(serverId, known);
    return known;
  }

  async #follow(serverId: string, followedLanguage: string): Promise<void> {
    await this.store.servers.change(serverId, { followedLanguage });
    this.#known.delete(serverId);
  }
}
