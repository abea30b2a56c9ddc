// Chooses a study's next question.
import { randomInt } from 'node:crypto';
import { otherSide, questionOf, spellingsOf } from '../../../games/quiz/rules/question.js';
import type { StoredCard } from '../../decks/rules/cards.js';
import { choicesFor, isTypable } from '../rules/choices.js';
import type { Memory } from '../rules/memory.js';
import type { Pile } from '../rules/pile.js';
import { newToday, type Study } from '../rules/study.js';
import type { StudyStore } from '../store/studies.js';

/** Wrong choices come from this many cards around the right one, which tend to be from the same lesson. */
const NEIGHBOURS = 60;
/** A new card is nearly always the first that is looked at. After a change to the deck it may be far on. */
const PAGES = { first: 8, later: 500 };

interface Next {
  readonly card: StoredCard;
  readonly memory?: Memory | undefined;
}

/** Asks one study's questions. The study's last review may not have been stored yet. */
export class Asker {
  constructor(
    private readonly store: StudyStore,
    private readonly pile: Pile,
    private readonly study: Study,
  ) {}

  /** The study with its next question, if today has one: a card whose turn has come again, a due one, or a new one. */
  async withQuestion(today: number): Promise<Study> {
    const { study } = this;
    const step = study.step + 1;
    const [first] = study.returning;
    const next =
      (first && first.step <= step ? await this.seen(first.cardId) : undefined) ??
      (await this.due(today)) ??
      (await this.unseen()) ??
      (first && (await this.seen(first.cardId)));
    if (!next) return study;
    const { card, memory } = next;
    const shown = otherSide(study.side);
    const question = questionOf(card, study.side, await this.pile.having(shown, spellingsOf(card[shown])));
    const choices =
      memory && isTypable(question)
        ? []
        : choicesFor(question, study.side, await this.around(card), randomInt);
    const asked = { ...question, cardId: card.id, memory, choices: choices.length > 1 ? choices : [] };
    return { ...study, step, asked, position: memory ? study.position : card.position };
  }

  private async seen(cardId: number): Promise<Next | undefined> {
    const { id, last } = this.study;
    const [card] = await this.pile.withIds([cardId]);
    const memory =
      last?.asked.cardId === cardId ? last.after : (await this.store.seen(id, [cardId]))[0]?.memory;
    return card && { card, memory };
  }

  private async due(today: number): Promise<Next | undefined> {
    const { id, returning, last } = this.study;
    const later = returning.map(({ cardId }) => cardId);
    if (last && last.after.dueDay > today) later.push(last.asked.cardId);
    const due = await this.store.due(id, today, later.length + 1);
    const first = due.find(({ cardId }) => !later.includes(cardId));
    return first && this.seen(first.cardId);
  }

  private async unseen(): Promise<Next | undefined> {
    const { study, pile } = this;
    if (newToday(study) === 0) return undefined;
    let page = await pile.from(study.position, PAGES.first);
    for (let end = page.at(-1); end; end = page.at(-1)) {
      const seen = await this.store.seen(
        study.id,
        page.map(({ id }) => id),
      );
      const ids = new Set([study.last?.asked.cardId, ...seen.map(({ cardId }) => cardId)]);
      const card = page.find(({ id, clue }) => clue !== '' && !ids.has(id));
      if (card) return { card };
      page = await pile.from(end.position + 1, PAGES.later);
    }
    return undefined;
  }

  private around({ position }: StoredCard): Promise<StoredCard[]> {
    const from = Math.min(position - NEIGHBOURS / 2, this.pile.size - NEIGHBOURS);
    return this.pile.from(Math.max(0, from), NEIGHBOURS);
  }
}
