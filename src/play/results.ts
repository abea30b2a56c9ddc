import type { Caller } from '../core/caller.js';
import { type Challenge, FORMATS, mayMark } from '../core/challenge/challenge.js';
import type { ClassMarks } from '../core/challenge/marking.js';
import { counts, entrantsOf, placingOf, type ChallengeStandings } from '../core/challenge/standings.js';
import { Mistake } from '../core/mistake.js';
import type { Store } from '../store/store.js';

/** Works out how the players of a challenge have done. */
export class ChallengeResults {
  constructor(private readonly store: Store) {}

  /** The standings. In a contest, which others see, a player who has asked to be hidden has no name or id. */
  async standings(challenge: Challenge): Promise<ChallengeStandings> {
    const { entrants } = await this.read(challenge);
    if (!FORMATS[challenge.format].contest) return { challenge, entrants };
    const hidden = await this.store.players.hiddenAmong(entrants.map(({ player }) => player.id));
    const shown = entrants.map((entrant) =>
      hidden.has(entrant.player.id) ? { ...entrant, player: { id: '', name: '' } } : entrant,
    );
    return { challenge, entrants: shown };
  }

  /** Every player's marks, for a teacher. Those who did earlier homework in its channel this term are expected. */
  async marks(caller: Caller, challenge: Challenge): Promise<ClassMarks> {
    if (!mayMark(challenge, caller)) throw new Mistake('marks-for-managers');
    const results = await this.standings(challenge);
    if (FORMATS[challenge.format].contest) return { ...results, missing: [] };
    const { pastTerms } = await this.store.servers.settings(challenge.serverId);
    const termStart = pastTerms.findLast(({ end }) => end <= challenge.startedAt)?.end ?? 0;
    const expected = await this.store.challenges.earlierPlayers(challenge, termStart);
    const present = new Set([challenge.starter.id, ...results.entrants.map(({ player }) => player.id)]);
    return { ...results, missing: expected.filter(({ id }) => !present.has(id)) };
  }

  /** Gives the players of a contest that is over their wins and losses. Doing so again changes nothing. */
  async settle(challenge: Challenge): Promise<void> {
    const results = await this.read(challenge);
    if (!counts(results)) return;
    for (const entrant of results.entrants) await this.store.games.create(placingOf(challenge, entrant));
  }

  private async read(challenge: Challenge): Promise<ChallengeStandings> {
    return { challenge, entrants: entrantsOf(challenge, await this.store.challenges.attempts(challenge.id)) };
  }
}
