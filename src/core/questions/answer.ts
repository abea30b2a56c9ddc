import { phrase, type Phrase } from '../language/phrase.js';
import { Mistake } from '../mistake.js';
import { roundedText, surdText } from '../school/notation.js';
import { rationalOf } from '../school/surd.js';
import type { Question } from './question.js';
import { type TypedValue, readingsOf } from './readings.js';
import { respelled, saysNone } from './spelling.js';

/** The most characters in an answer. It bounds the arithmetic, and suits a form's box. */
export const MAX_ANSWER_LENGTH = 100;

/** How to write an answer to a question. It depends on the topic alone, so it gives nothing away. */
export const howToAnswer = ({ topic }: Question): Phrase =>
  phrase(topic === 'discriminant' ? 'question-how-to-discriminant' : 'question-how-to-solve');

/** A value as it was understood: a decimal stays one, and all else is simplified. */
export function givenText({ value, places }: TypedValue): string {
  const isDecimal = places && rationalOf(value);
  return isDecimal ? roundedText(value, places) : surdText(value);
}

/**
 * The values in an answer, of which "none" has none. One that cannot be read, or reads two ways, is a `Mistake`.
 * That never depends on the roots, or free tries would find them.
 */
export function readAnswer(question: Question, typed: string): TypedValue[] {
  const text = typed.trim();
  if (text === '') throw new Mistake('question-empty');
  if (text.length > MAX_ANSWER_LENGTH) throw new Mistake('question-too-long', { limit: MAX_ANSWER_LENGTH });
  const wantsRoots = question.topic !== 'discriminant';
  if (saysNone(text)) {
    if (wantsRoots) return [];
    throw new Mistake('question-one-number', { text });
  }

  const spelled = respelled(text);
  const readings = readingsOf(spelled, wantsRoots ? 2 : 1);
  if (readings === 'too-many')
    throw new Mistake(wantsRoots ? 'question-too-many' : 'question-one-number', { text });
  if (readings === 'divides-by-zero') throw new Mistake('question-divides-by-zero', { text });
  if (readings === 'too-involved') throw new Mistake('question-too-involved', { text });
  if (readings === 'unreadable') {
    const x = question.unknown ?? 'x';
    const hasOnlyUnknown = spelled.match(/\p{L}+/gu)?.every((word) => word === x.toLowerCase());
    throw wantsRoots && hasOnlyUnknown
      ? new Mistake('question-not-values', { text, x })
      : new Mistake('question-unreadable', { text, how: howToAnswer(question) });
  }

  const [one = [], other] = readings;
  if (!other) return one;
  throw new Mistake('question-two-ways', { text, one: spelledOut(one), other: spelledOut(other) });
}

const spelledOut = (values: readonly TypedValue[]): Phrase =>
  phrase('question-either', { values: values.map(givenText) });
