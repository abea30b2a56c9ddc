// When a card should come back. ts-fsrs decides, on a clock that counts the server's dates.
import { createEmptyCard, fsrs, type Grade, Rating, State } from 'ts-fsrs';

const DAY_MS = 24 * 3_600_000;

/** How well someone knows one card. It is stored as JSON. Days are dates, as in `games/rules/calendar.ts`. */
export interface Memory {
  readonly state: State;
  readonly stability: number;
  readonly difficulty: number;
  readonly reps: number;
  readonly lapses: number;
  readonly reviewedDay: number;
  readonly dueDay: number;
}

/** What a review showed. Picking a new card's answer from four is less than knowing it. */
export type Recall = 'missed' | 'recognised' | 'known';

const GRADES: Readonly<Record<Recall, Grade>> = {
  missed: Rating.Again,
  recognised: Rating.Hard,
  known: Rating.Good,
};

/** With one step, a card stays in today's sitting until it has been known once. */
const scheduler = fsrs({ learning_steps: ['1m'], relearning_steps: ['1m'], enable_fuzz: false });

const dateOf = (day: number): Date => new Date(day * DAY_MS);

/** Whether a card was known when it was last asked. */
export const isLearned = (memory: Memory | undefined): boolean => memory?.state === State.Review;

/** A card's memory after a review. */
export function reviewed(memory: Memory | undefined, recall: Recall, today: number): Memory {
  // Another time zone can bring yesterday back.
  const day = Math.max(today, memory?.reviewedDay ?? today);
  const before = {
    ...createEmptyCard(dateOf(day)),
    ...(memory && { ...memory, last_review: dateOf(memory.reviewedDay) }),
  };
  const { card } = scheduler.next(before, dateOf(day), GRADES[recall]);
  const { state, stability, difficulty, reps, lapses } = card;
  const dueDay = state === State.Review ? day + card.scheduled_days : today;
  return { state, stability, difficulty, reps, lapses, reviewedDay: day, dueDay };
}
