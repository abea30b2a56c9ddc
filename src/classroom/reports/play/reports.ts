import type { Caller } from '../../../caller.js';
import type { Term } from '../../../games/rules/settings.js';
import type { GameStores } from '../../../games/store/stores.js';
import { Mistake } from '../../../language/mistake.js';
import type { Value } from '../../../language/phrase.js';
import type { Challenges } from '../../challenges/play/challenges.js';
import { type Challenge, forPupil, isOver } from '../../challenges/rules/challenge.js';
import { commonest, type Frequency } from '../../challenges/rules/marking.js';
import { type SchoolClass, teaches } from '../../classes/rules/class.js';
import type { ClassStore } from '../../classes/store/classes.js';
import { markOf, type TermRecord } from '../rules/report.js';
import type { ReportScope, ReportStore } from '../store/reports.js';

/** Later than any homework. */
const FOREVER = Date.UTC(9999, 0);

/** A class's record for one term, or one pupil's part of it. */
export interface ClassReport extends TermRecord {
  readonly schoolClass: SchoolClass;
  /** The term that it covers, unless that is the present one, and those that have ended. */
  readonly pastTerm: Term | undefined;
  readonly pastTerms: readonly Term[];
  /** In one pupil's report, the cards that they missed most often. */
  readonly missedCards: readonly Frequency<Value>[] | undefined;
}

/** Makes reports for teachers, and for each pupil their own. */
export class Reports {
  constructor(
    private readonly store: GameStores & { readonly classes: ClassStore; readonly reports: ReportStore },
    private readonly challenges: Challenges,
  ) {}

  /** The report that the caller may see: of one pupil if one is named, and of the term that began at `termStart` if that has ended. */
  async of(
    caller: Caller,
    schoolClass: SchoolClass,
    named?: string,
    termStart?: number,
  ): Promise<ClassReport> {
    const isTeacher = teaches(schoolClass, caller);
    if (!isTeacher && (named ?? caller.userId) !== caller.userId) throw new Mistake('report-own-only');
    const pupilId = isTeacher ? named : caller.userId;
    const { pastTerms, timeZone, termStart: start } = await this.store.servers.settings(schoolClass.serverId);
    const pastTerm = pastTerms.find((term) => term.start === termStart);
    const scope = { schoolClass, pupilId, term: pastTerm ?? { start, end: FOREVER } };

    const roster = await this.store.classes.roster(schoolClass.id, pastTerm);
    const people = roster.filter(({ id, teacher }) => !teacher && id === (pupilId ?? id));
    const homework = (await this.challenges.homeworkOf(schoolClass, scope.term)).map((each) =>
      forPupil(each, pupilId ?? ''),
    );
    const [efforts, slips] = [await this.store.reports.efforts(scope), await this.store.reports.slips(scope)];
    const slipNames = new Map(homework.map(({ kind, puzzle }) => [kind, puzzle.slipName]));
    const pupils = people.map((pupil) => ({
      pupil,
      marks: homework.map((each) => markOf(each, pupil.id, efforts.get(pupil.id)?.get(each.id), caller.at)),
      slips: commonest(
        (slips.get(pupil.id) ?? []).flatMap(({ kind, slip, times }) => {
          const what = slipNames.get(kind)?.(slip);
          return what ? { what, times } : [];
        }),
        ({ code }) => code,
      ),
    }));
    const missedCards =
      pupilId === undefined ? undefined : await this.missedCards(scope, homework, caller.at);
    return { schoolClass, pastTerm, pastTerms, timeZone, homework, pupils, missedCards };
  }

  /** A card is an answer, so it is named only once the pupil's time is up. */
  private async missedCards(
    scope: ReportScope,
    homework: readonly Challenge[],
    at: Date,
  ): Promise<Frequency<Value>[]> {
    const ofCards = homework.filter((each) => each.puzzle.sources?.includes('deck') && isOver(each, at));
    const missed = (await this.store.reports.unsolved(scope)).flatMap(({ challengeId, setup }) =>
      ofCards
        .filter(({ id }) => id === challengeId)
        .map(({ puzzle }) => ({ what: puzzle.answer(setup), times: 1 })),
    );
    return commonest(missed, JSON.stringify);
  }
}
