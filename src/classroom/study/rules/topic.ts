// Practice on a topic stores nothing: a question is drawn from a seed, which its buttons carry with the tally.
import { drawQuestion, type Question, type Topic } from '../../../quadratic/questions/rules/topics.js';

/** How far someone is in their practice. */
export interface Practice {
  readonly topic: Topic;
  readonly seed: number;
  /** How many questions they have finished, and how many of those they got right. */
  readonly done: number;
  readonly right: number;
}

/** The question that someone has come to. */
export function questionAt({ topic, seed, done }: Practice): Question {
  let state = Math.imul(seed + done, 0x9e3779b1);
  return drawQuestion(topic, (bound) => {
    state = (Math.imul(state, 1664525) + 1013904223) | 0;
    const mixed = Math.imul(state ^ (state >>> 16), 0x85ebca6b) >>> 0;
    return Math.floor((mixed / 2 ** 32) * bound);
  });
}

/** The practice once its question is finished. */
export const finished = (practice: Practice, isRight: boolean): Practice => ({
  ...practice,
  done: practice.done + 1,
  right: practice.right + Number(isRight),
});
