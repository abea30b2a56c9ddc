import type { Caller } from '../caller.js';
import type { Challenges } from '../classroom/challenges/play/challenges.js';
import { exportedChallenge } from '../classroom/challenges/rules/challenge.js';
import type { ChallengeStores } from '../classroom/challenges/store/stores.js';
import { personalId } from '../classroom/decks/rules/owners.js';
import type { DeckStores } from '../classroom/decks/store/stores.js';
import type { StudyStore } from '../classroom/study/store/studies.js';
import type { Database } from '../database/database.js';
import { exported, exportedMark, withoutPerson } from '../games/rules/personal.js';
import type { GameStores } from '../games/store/stores.js';

/** What a player can do about their own data, in every server. */
export class Privacy {
  constructor(
    private readonly store: GameStores &
      DeckStores &
      ChallengeStores &
      Pick<Database, 'wipe'> & { readonly studies: StudyStore },
    private readonly challenges: Challenges,
  ) {}

  /** All that is kept about the caller, as JSON with a game on each line. */
  async export(caller: Caller): Promise<{ json: string; games: number }> {
    const { players } = this.store;
    const lines: string[] = [];
    for (const games of [players.ownGames(caller.userId), players.rounds(caller.userId)]) {
      for await (const game of games) lines.push(`\n${JSON.stringify(exported(game, caller))}`);
    }
    const head = JSON.stringify({
      userId: caller.userId,
      hidden: await players.isHidden(caller.userId),
      marks: (await players.marks(caller.userId)).map(exportedMark),
      challenges: (await this.store.challenges.naming(caller.userId)).map((each) =>
        exportedChallenge(each, caller.userId),
      ),
      dailyMentions: await this.store.mentions.choicesOf(caller.userId),
      studies: await this.store.studies.exported(caller.userId),
      placings: await this.store.marks.placings(caller.userId),
      classes: await this.store.classes.membershipsOf(caller.userId),
      extensions: await this.store.homework.extensionsOf(caller.userId),
      decks: await this.store.cards.dealsOf(caller.userId),
      ownDecks: await this.store.decks.withCards(personalId(caller.userId)),
    });
    return { json: `${head.slice(0, -1)},"games":[${lines.join(',')}\n]}\n`, games: lines.length };
  }

  isHidden(userId: string): Promise<boolean> {
    return this.store.players.isHidden(userId);
  }

  /** Takes the caller off leaderboards, or puts them back. */
  setHidden(caller: Caller, hidden: boolean): Promise<void> {
    return this.store.players.setHidden(caller.userId, hidden);
  }

  /** Deletes all but their choice to be hidden. Each step can be repeated, so after a crash it is enough to ask again. */
  async delete(caller: Caller): Promise<void> {
    const { userId, at } = caller;
    const { players, games } = this.store;
    await this.challenges.leaveDuels(caller);
    await this.store.homework.forget(userId, at);
    await players.deleteOwnGames(userId, at);
    for (let conflicted = true; conflicted;) {
      conflicted = false;
      for await (const round of players.rounds(userId)) {
        if (!(await games.update(withoutPerson(round, caller)))) conflicted = true;
      }
    }
    await players.leaveRounds(userId);
    await this.store.mentions.forget(userId);
    await this.store.studies.delete({ userId });
    await this.store.challenges.forget(userId);
    await this.store.cards.deleteDeals(userId);
    await this.store.decks.erase(personalId(userId));
    await this.store.due.schedule({ key: 'privacy:wipe', serverId: '', at: at.getTime() });
  }

  /** Follows a deletion, and clears its last traces. One run serves all the deletions before it. */
  wipe(): Promise<void> {
    return this.store.wipe();
  }
}
