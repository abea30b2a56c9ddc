import type { Caller } from '../../../caller.js';
import type { Person } from '../../../games/rules/entries.js';
import type { GameStores } from '../../../games/store/stores.js';
import { Mistake } from '../../../language/mistake.js';
import { type Challenge, FORMATS, mayMark } from '../rules/challenge.js';
import type { ClassMarks } from '../rules/marking.js';
import type { ChallengeStandings, Entrant } from '../rules/standings.js';
import type { ChallengeStores } from '../store/stores.js';

/** Works out how the players of a challenge have done. */
export class ChallengeResults {
  constructor(private readonly store: GameStores & ChallengeStores) {}

  /** The standings as others may see them: a player who has asked to be hidden has no name. */
  async standings(challenge: Challenge): Promise<ChallengeStandings> {
    return this.withoutHidden(challenge, await this.store.marks.entrants(challenge));
  }

  /** A challenge that nobody has played yet, as others may see it. */
  async unplayed(challenge: Challenge): Promise<Challenge> {
    return (await this.withoutHidden(challenge, [])).challenge;
  }

  /** Every player's marks, for a teacher. A class's pupils are expected or, with no class, those who did earlier homework there. */
  async marks(caller: Caller, challenge: Challenge): Promise<ClassMarks> {
    if (!mayMark(challenge, caller)) throw new Mistake('marks-for-teachers');
    const entrants = await this.store.marks.marks(challenge);
    if (!FORMATS[challenge.format].privateMarks)
      return { ...(await this.withoutHidden(challenge, entrants)), missing: [] };
    const { pastTerms, termStart } = await this.store.servers.settings(challenge.serverId);
    const term = pastTerms.find(({ end }) => end > challenge.startedAt);
    const expected = challenge.schoolClass
      ? (await this.store.classes.roster(challenge.schoolClass.id, term)).filter(({ teacher }) => !teacher)
      : await this.store.marks.earlierPlayers(challenge, term?.start ?? termStart);
    const present = new Set([challenge.starter.id, ...entrants.map(({ player }) => player.id)]);
    return { challenge, entrants, missing: expected.filter(({ id }) => !present.has(id)) };
  }

  /** An entrant loses their id too, which a gradebook would show. The challenge keeps its ids, for its rules. */
  private async withoutHidden<E extends Entrant>(
    challenge: Challenge,
    entrants: readonly E[],
  ): Promise<{ challenge: Challenge; entrants: E[] }> {
    const { starter, opponent } = challenge;
    const people = [starter, opponent ?? starter, ...entrants.map(({ player }) => player)];
    const hidden = await this.store.players.hiddenAmong(people.map(({ id }) => id));
    const shown = (person: Person): Person => (hidden.has(person.id) ? { ...person, name: '' } : person);
    return {
      challenge: { ...challenge, starter: shown(starter), opponent: opponent && shown(opponent) },
      entrants: entrants.map((each) =>
        hidden.has(each.player.id) ? { ...each, player: { id: '', name: '' } } : each,
      ),
    };
  }
}
