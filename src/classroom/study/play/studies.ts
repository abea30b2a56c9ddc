import { createHash } from 'node:crypto';
import type { Caller } from '../../../caller.js';
import type { Side } from '../../../games/quiz/rules/question.js';
import { dayAt, dayStart } from '../../../games/rules/calendar.js';
import { serverIdOf } from '../../../games/rules/slots.js';
import type { GameStores } from '../../../games/store/stores.js';
import { Mistake } from '../../../language/mistake.js';
import { isOfPictures, type Pile } from '../rules/pile.js';
import type { Shelf, Sitting } from '../rules/sitting.js';
import {
  type Answer,
  answered,
  mayOverrule,
  NEW_CARDS,
  NO_PROGRESS,
  onDay,
  overruled,
  type Study,
} from '../rules/study.js';
import type { StudyStore } from '../store/studies.js';
import { Asker } from './asking.js';
import type { Piles } from './piles.js';
import { recounted } from './recount.js';

/** How many of a learner's studies a bare `/study` lists. */
const MOST_LISTED = 10;

/** What a button or a form is about: one step of a study. */
export interface Place {
  readonly id: string;
  readonly step: number;
}

const idOf = (...parts: string[]): string =>
  createHash('sha256').update(JSON.stringify(parts)).digest('base64url').slice(0, 16);

/** Takes each learner through a deck, and remembers what they know. */
export class Studies {
  constructor(
    private readonly store: GameStores & { readonly studies: StudyStore },
    readonly piles: Piles,
  ) {}

  /** Begins to study one side of some cards, or goes on from where the caller was. */
  open(caller: Caller, pile: Pile, side: Side): Promise<Sitting> {
    const { userId } = caller;
    const id = idOf(userId, pile.id, side);
    const { serverId, name, id: deckId } = pile;
    const fresh = { ...NO_PROGRESS, id, version: 0, userId, serverId, deckId, name, side };
    const read = async (): Promise<Study> => (await this.store.studies.find(id)) ?? fresh;
    return this.change(caller, pile, read, (study) => ({ ...study, last: undefined }));
  }

  /** Goes on with a study, or with a chosen side of its deck. */
  async resume(caller: Caller, id: string, side?: Side): Promise<Sitting> {
    const study = await this.own(caller, id);
    return this.open(caller, await this.piles.of(caller, study), side ?? study.side);
  }

  /** Where the caller stands. */
  look(caller: Caller, place: Place): Promise<Sitting> {
    return this.at(caller, place, (study) => study);
  }

  /** Marks the answer to a question, and asks the next. */
  answer(caller: Caller, place: Place, answer: Answer): Promise<Sitting> {
    return this.at(caller, place, (study, today) =>
      study.asked ? answered(study, study.asked, answer, today) : study,
    );
  }

  /** Counts the last answer as right after all. */
  overrule(caller: Caller, place: Place): Promise<Sitting> {
    return this.at(caller, place, (study) =>
      study.last && mayOverrule(study.last) ? overruled(study, study.last) : study,
    );
  }

  /** Brings in more new cards today. */
  more(caller: Caller, place: Place): Promise<Sitting> {
    return this.at(caller, place, (study) => ({ ...study, newLeft: NEW_CARDS, last: undefined }));
  }

  /** What the caller has begun and can study here, with what is due, and the decks that they have not begun. */
  async shelf(caller: Caller): Promise<Shelf> {
    const { studies } = this.store;
    const [{ today }, decks] = [await this.calendar(caller), await this.piles.all(caller)];
    const all = await studies.of(caller.userId);
    const here = all.filter(
      (study) => isOfPictures(study) || decks.some(({ lastingId }) => lastingId === study.deckId),
    );
    const begun = await Promise.all(
      here.map(async (study) => ({
        study: onDay(study, today),
        due: await studies.countDue(study.id, today),
      })),
    );
    return {
      begun: begun.sort((one, other) => Number(other.due > 0) - Number(one.due > 0)).slice(0, MOST_LISTED),
      decks: [...new Set(decks.map(({ name }) => name))],
    };
  }

  private async own(caller: Caller, id: string): Promise<Study> {
    const study = await this.store.studies.find(id);
    if (study?.userId !== caller.userId) throw new Mistake('study-gone');
    return study;
  }

  /** Acts on a study if it is still at the step that the caller saw. Otherwise they are only shown where it is now. */
  private async at(
    caller: Caller,
    { id, step }: Place,
    act: (study: Study, today: number) => Study,
  ): Promise<Sitting> {
    const read = (): Promise<Study> => this.own(caller, id);
    const pile = await this.piles.of(caller, await read());
    return this.change(caller, pile, read, (study, today) =>
      study.step === step ? act(study, today) : study,
    );
  }

  /** Reads a study, acts, chooses a question if it has none, and writes it. After another's write it begins again. */
  private async change(
    caller: Caller,
    pile: Pile,
    read: () => Promise<Study>,
    act: (study: Study, today: number) => Study,
  ): Promise<Sitting> {
    const { studies } = this.store;
    const { today, timeZone } = await this.calendar(caller);
    for (;;) {
      const stored = await read();
      const current = stored.deckVersion === pile.version ? stored : await recounted(studies, pile, stored);
      if (current.cards === 0) throw new Mistake('quiz-no-clues', { name: pile.name });
      const acted = act(onDay(current, today), today);
      const study = acted.asked ? acted : await new Asker(studies, pile, acted).withQuestion(today);
      if (study === stored) return this.sitting(study, today, timeZone);
      await caller.confirm?.();
      const review = study.last === stored.last ? undefined : study.last;
      if (await studies.save(study, caller.at, review)) return this.sitting(study, today, timeZone);
    }
  }

  private async sitting(study: Study, today: number, timeZone: string): Promise<Sitting> {
    const { studies } = this.store;
    if (study.asked) return { study, due: await studies.countDue(study.id, today) };
    const [soonest] = study.seen < study.cards ? [] : await studies.due(study.id, 2 ** 31 - 1, 1);
    const day = Math.max(today + 1, soonest?.memory.dueDay ?? 0);
    return {
      study,
      due: 0,
      next: { at: dayStart(day, timeZone), due: await studies.countDue(study.id, day) },
    };
  }

  private async calendar(caller: Caller): Promise<{ today: number; timeZone: string }> {
    const { timeZone } = await this.store.servers.settings(serverIdOf(caller));
    return { today: dayAt(caller.at.getTime(), timeZone), timeZone };
  }
}
