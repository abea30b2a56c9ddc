import type { Clients } from '../../../database/access.js';
import { ClassStore } from '../../classes/store/classes.js';
import { AttemptStore } from './attempts.js';
import { ChallengeStore } from './challenges.js';
import { HomeworkStore } from './homework.js';
import { MarkStore } from './marks.js';
import { RacerStore } from './racers.js';
import { ChallengeFinder } from './search.js';

/** All that is kept for challenges, beside their games. */
export interface ChallengeStores {
  readonly challenges: ChallengeStore;
  readonly attempts: AttemptStore;
  readonly marks: MarkStore;
  readonly racers: RacerStore;
  readonly finder: ChallengeFinder;
  readonly homework: HomeworkStore;
  readonly classes: ClassStore;
}

export const challengeStores = ({ client, direct, reports }: Clients): ChallengeStores => ({
  challenges: new ChallengeStore(client, direct, reports),
  attempts: new AttemptStore(direct),
  marks: new MarkStore(reports),
  racers: new RacerStore(client),
  finder: new ChallengeFinder(reports),
  homework: new HomeworkStore(client, direct),
  classes: new ClassStore(client, direct),
});
