import { otherSide } from '../../../games/quiz/rules/question.js';
import { isLearned } from '../rules/memory.js';
import type { Pile } from '../rules/pile.js';
import type { Study } from '../rules/study.js';
import type { StudyStore } from '../store/studies.js';

const PAGE = 400;

/** A study counted anew in a version of its deck that it has not met. It reads each card that the learner has seen, once. */
export async function recounted(store: StudyStore, pile: Pile, study: Study): Promise<Study> {
  const { id, side, asked } = study;
  const kept = new Set<number>();
  let learned = 0;
  for (let after: number | undefined = -1; after !== undefined;) {
    const page = await store.seenAfter(id, after, PAGE);
    const cards = await pile.withIds(page.map(({ cardId }) => cardId));
    for (const card of cards) if (card.clue !== '') kept.add(card.id);
    learned += page.filter(({ cardId, memory }) => kept.has(cardId) && isLearned(memory)).length;
    for (const now of [true, false]) {
      const changed = page.filter(({ cardId, inDeck }) => kept.has(cardId) === now && inDeck !== now);
      await store.setInDeck(
        id,
        changed.map(({ cardId }) => cardId),
        now,
      );
    }
    after = page[PAGE - 1]?.cardId;
  }
  const unclued = await pile.countUnclued();
  const [card] = asked ? await pile.withIds([asked.cardId]) : [];
  const isUnchanged = card?.[side] === asked?.answer && card?.[otherSide(side)] === asked?.prompt;
  return {
    ...study,
    ...{ deckVersion: pile.version, name: pile.name, position: 0 },
    ...{ cards: pile.size - unclued, unclued, seen: kept.size, learned },
    returning: study.returning.filter(({ cardId }) => kept.has(cardId)),
    asked: isUnchanged ? asked : undefined,
    last: undefined,
  };
}
