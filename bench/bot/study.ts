// What one review costs in a small deck, in a large one, and far into the large one.
import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import type { Caller } from '../../src/caller.js';
import { games } from '../../commands/index.js';
import { reviewed } from '../../src/classroom/study/rules/memory.js';
import type { Sitting } from '../../src/classroom/study/rules/sitting.js';
import { loadLexicon } from '../../src/games/hangman/read/words.js';
import { createPlay, type Play } from '../../src/play.js';
import { openStore, type Store } from '../../src/store.js';
import { type Figure, figure, under } from '../suite.js';

const REVIEWS = 180;
const FAR = 20_000;
const AT = new Date('2026-03-01T12:00Z');

const caller = (userId: string): Caller => ({
  ...{ requestId: randomUUID(), at: AT, userId, name: userId },
  ...{ serverId: 'school', channelId: 'general', homeChannelId: 'general', roleIds: [] },
  ...{ moderator: false, manager: true },
});

async function addDeck({ decks }: Play, name: string, size: number): Promise<void> {
  const cards = Array.from({ length: size }, (_, at) => ({
    term: `${at}`.padStart(9, '0').replace(/\d/g, (digit) => 'aeioulnrst'.charAt(Number(digit))),
    clue: `clue ${at}`,
    length: 9,
  }));
  await decks.add(caller('Ann'), name, () =>
    Promise.resolve({ cards, language: 'en', notes: [], source: '' }),
  );
}

/** Stores a review of each of a deck's first cards. One in 200 is due, and the study is left to be counted anew. */
async function goFar({ studies }: Store, { study }: Sitting): Promise<void> {
  const { asked, day } = study;
  if (!asked) throw new Error('The study has no question.');
  const saves = [];
  for (let cardId = 0; cardId < FAR; cardId++) {
    const after = reviewed(undefined, 'known', cardId % 200 === 0 ? day - 9 : day);
    const review = {
      verdict: 'right',
      given: '',
      step: -cardId,
      asked: { ...asked, cardId },
      after,
    } as const;
    saves.push(
      studies.save({ ...study, version: 1 + cardId, deckVersion: '', asked: undefined }, AT, review),
    );
    // Writes that come together share a commit, and keep their order.
    if (saves.length === 100) await Promise.all(saves.splice(0));
  }
}

async function timed<T>(work: () => Promise<T>): Promise<[result: T, ms: number]> {
  const began = performance.now();
  return [await work(), performance.now() - began];
}

/** Answers the next question rightly, and says how long that took. */
async function review({ studies }: Play, { study }: Sitting): Promise<[Sitting, number]> {
  const current = study.asked ? study : (await studies.more(caller(study.userId), study)).study;
  const { choices = [], answer = '' } = current.asked ?? {};
  const given = choices.length > 0 ? { choice: choices.indexOf(answer) } : { typed: answer };
  return timed(() => studies.answer(caller(study.userId), current, given));
}

/** What a review costs. The learners take turns, so that a busy machine slows them alike. */
export async function* study(folder: string): AsyncIterable<Figure> {
  const store = await openStore(`file:${join(folder, 'study.db')}`);
  try {
    const play = createPlay(store, await loadLexicon(undefined, () => undefined), games);
    const open = async (userId: string, deck: string): Promise<Sitting> =>
      play.studies.open(caller(userId), await play.studies.piles.named(caller(userId), deck), 'term');
    await addDeck(play, 'small', 100);
    await addDeck(play, 'large', 100_000);
    await goFar(store, await open('Dan', 'large'));
    const [far, recounting] = await timed(() => open('Dan', 'large'));
    if (far.study.seen !== FAR) throw new Error('Some reviews were not stored.');
    const learners = [await open('Ben', 'small'), await open('Cleo', 'large'), far].map((sitting) => ({
      sitting,
      times: [] as number[],
    }));
    for (let round = 0; round < REVIEWS; round++) {
      for (const learner of learners) {
        const [sitting, ms] = await review(play, learner.sitting);
        learner.sitting = sitting;
        learner.times.push(ms);
      }
    }
    const [small = NaN, large = NaN, deep = NaN] = learners.map(
      ({ times }) => times.sort((one, other) => one - other)[REVIEWS >> 1],
    );
    yield figure('a review in a deck of 100 cards', small, 'ms');
    yield under('in a deck of 100,000, against that', large / small, 1.5, '×');
    yield under(`with ${FAR} of those cards seen, against that`, deep / small, 1.5, '×');
    yield figure('counting that learner’s cards anew, once after the deck changes', recounting, 'ms');
  } finally {
    await store.close();
  }
}
