import { phrase, type Phrase } from '../../../language/phrase.js';
import { wholeCoefficients } from '../../rules/equation.js';
import { factorises } from '../../rules/school/factorise.js';
import { discriminantSteps } from '../../rules/school/formula.js';
import { type Method, stepsBy } from '../../rules/school/methods.js';
import { numberText } from '../../rules/school/notation.js';
import { discriminantOf } from '../../rules/school/simplest.js';
import { rootsLine } from '../../rules/school/steps.js';
import { exerciseIn, type Question, standardForm } from './question.js';

const TOPICS = {
  factorising: { prompt: 'question-factorising', method: 'factorise' },
  'completing-the-square': { prompt: 'question-completing-the-square', method: 'complete-square' },
  formula: { prompt: 'question-formula', method: 'formula' },
} as const;

/** What to do, to stand before the equation: "Solve by factorising". */
export function prompt({ topic }: Question): Phrase {
  if (topic === 'discriminant') return phrase('question-discriminant');
  return phrase(topic ? TOPICS[topic].prompt : 'question-solve');
}

/** The right answer, in one line. */
export const answerOf = (question: Question): Phrase =>
  question.topic === 'discriminant'
    ? phrase('question-discriminant-is', { value: numberText(discriminantOf(wholeCoefficients(question))) })
    : rootsLine(exerciseIn(question));

/** A teacher's working, by the topic's method. With no topic it factorises if it can, and otherwise uses the formula. */
export function solution(question: Question): Phrase[] {
  const { topic, equation } = question;
  if (topic === 'discriminant') return discriminantSteps(wholeCoefficients(question));
  const easiest: Method = factorises(exerciseIn(question).whole) ? 'factorise' : 'formula';
  const result = standardForm(question);
  return [
    ...(equation === result ? [] : [phrase('school-rearrange', { result })]),
    ...stepsBy(topic ? TOPICS[topic].method : easiest, question),
  ];
}
