// One learner's way through one side of a deck. It is a few numbers, whatever the size of the deck.
import { mark, type Marked } from '../../../games/quiz/rules/marking.js';
import type { Question, Side } from '../../../games/quiz/rules/question.js';
import { isLearned, type Memory, type Recall, reviewed } from './memory.js';

/** How many new cards a day brings, and how many more the learner can ask for at a time. */
export const NEW_CARDS = 10;
/** Counting stops here, so that a long absence makes no review slower. */
export const MOST_COUNTED = 999;
/** A card that is not yet known comes back after this many others. */
const CARDS_BETWEEN = 3;

/** A question that is waiting for its answer. */
export interface Asked extends Question {
  readonly cardId: number;
  /** Empty if the answer is to be typed. */
  readonly choices: readonly string[];
  /** Missing for a new card. */
  readonly memory?: Memory | undefined;
}

/** What a learner can do about a question. */
export type Answer = { readonly typed: string } | { readonly choice: number } | 'unknown';

/** An answer and what came of it. */
export interface Review extends Marked {
  readonly step: number;
  readonly asked: Asked;
  /** Empty if the learner did not know. */
  readonly given: string;
  readonly after: Memory;
}

/** Where a learner stands. It is stored as JSON, so later releases must read it too. */
export interface Progress {
  /** The version of the deck that the next five numbers were counted in. */
  readonly deckVersion: string;
  /** How many cards can be asked, how many have no clue, and how many have been seen and learned. */
  readonly cards: number;
  readonly unclued: number;
  readonly seen: number;
  readonly learned: number;
  /** No card before this position is new. */
  readonly position: number;
  /** The latest date on which they studied, and how many new cards it has left. */
  readonly day: number;
  readonly newLeft: number;
  /** Numbers the questions. An answer names its step, so a second one to the same question changes nothing. */
  readonly step: number;
  /** The cards that come back in this sitting, each with the step from which it may. */
  readonly returning: readonly { readonly cardId: number; readonly step: number }[];
  readonly asked?: Asked | undefined;
  readonly last?: Review | undefined;
}

/** A learner's study of one side of a deck. */
export interface Study extends Progress {
  readonly id: string;
  /** Goes up with every write, which succeeds only if the version is the one that was read. */
  readonly version: number;
  readonly userId: string;
  /** Whose deck it is. It is empty for built-in words. */
  readonly serverId: string;
  /** The deck's lasting id. */
  readonly deckId: string;
  readonly name: string;
  readonly side: Side;
}

/** Where everyone begins. */
export const NO_PROGRESS: Progress = {
  ...{ deckVersion: '', cards: 0, unclued: 0, seen: 0, learned: 0, position: 0 },
  ...{ day: 0, newLeft: 0, step: 0, returning: [] },
};

/** A study on some date. A later one brings new cards. */
export const onDay = (study: Study, day: number): Study =>
  day > study.day ? { ...study, day, newLeft: NEW_CARDS } : study;

/** How many new cards are still to come today. */
export const newToday = ({ newLeft, cards, seen }: Progress): number =>
  Math.max(0, Math.min(newLeft, cards - seen));

function judge(asked: Asked, answer: Answer): Marked & { given: string } {
  if (answer === 'unknown') return { verdict: 'wrong', given: '' };
  if ('typed' in answer) return { ...mark(answer.typed, asked.accepted), given: answer.typed.trim() };
  const given = asked.choices[answer.choice] ?? '';
  return { verdict: given === asked.answer ? 'right' : 'wrong', given };
}

function recallIn({ choices, memory }: Asked, { verdict }: Marked): Recall {
  if (verdict !== 'right') return 'missed';
  return choices.length > 0 && !memory ? 'recognised' : 'known';
}

/** A study in which a card's memory has gone from `before` to that of a review. */
function withReview(study: Study, before: Memory | undefined, last: Review): Study {
  const { cardId } = last.asked;
  const others = study.returning.filter((each) => each.cardId !== cardId);
  return {
    ...study,
    last,
    learned: study.learned + Number(isLearned(last.after)) - Number(isLearned(before)),
    returning: isLearned(last.after) ? others : [...others, { cardId, step: last.step + CARDS_BETWEEN + 1 }],
    asked: study.asked?.cardId === cardId ? undefined : study.asked,
  };
}

/** A study once its question has been answered. The next is still to be chosen. */
export function answered(study: Study, asked: Asked, answer: Answer, today: number): Study {
  const judged = judge(asked, answer);
  const after = reviewed(asked.memory, recallIn(asked, judged), today);
  const counted = asked.memory ? study : { ...study, seen: study.seen + 1, newLeft: study.newLeft - 1 };
  return withReview(counted, asked.memory, { ...judged, step: study.step, asked, after });
}

/** Whether the learner may say that their answer was right: no card lists every way to put it. A slip stays a slip. */
export const mayOverrule = ({ verdict, given, asked }: Review): boolean =>
  verdict === 'wrong' && given !== '' && asked.choices.length === 0;

/** A study in which the last answer counts as right after all. */
export function overruled(study: Study, last: Review): Study {
  const after = reviewed(last.asked.memory, 'known', last.after.reviewedDay);
  return withReview(study, last.after, { ...last, verdict: 'right', after });
}
