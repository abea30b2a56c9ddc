import { describe, expect, test } from 'vitest';
import { english } from '../../../../src/language/say.js';
import { answerOf, markAnswer, quadratic, solution } from '../../../../src/quadratic/questions/rules/game.js';
import {
  drawQuestion,
  drawQuestions,
  type Question,
  TOPICS,
} from '../../../../src/quadratic/questions/rules/topics.js';
import { leftLessRight, same } from '../../../support/algebra.js';
import { seeded } from '../../../support/random.js';
import { falseLines } from '../../../support/working.js';

const discriminant = ({ a, b, c }: Question) => Number(b) ** 2 - 4 * Number(a) * Number(c);
const isSquare = (value: number) => Number.isInteger(Math.sqrt(value));
const outcome = (question: Question, text: string) =>
  quadratic.replay(question, [{ move: markAnswer(question, text) }]).outcome;

describe.each(TOPICS)('%s', (topic) => {
  const random = seeded(topic);
  const questions = Array.from({ length: 200 }, () => drawQuestion(topic, random));

  test('what is shown expands to what is marked, and survives JSON', () => {
    for (const question of questions) {
      const { a, b, c, equation } = question;
      expect(
        same(leftLessRight(equation), `(${a})x² + (${b})x + (${c})`.replaceAll('-', '−')),
        equation,
      ).toBe(true);
      expect(JSON.parse(JSON.stringify(question))).toEqual(question);
    }
  });

  test('every line of every solution follows by exact expansion', () => {
    for (const question of questions) {
      const lines = solution(question).map((line) => english(line));
      const answer = english(answerOf(question));
      expect(falseLines(question.equation, lines), question.equation).toEqual([]);
      if (topic === 'discriminant') expect(falseLines(question.equation, [answer])).toEqual([]);
      else expect(lines).toContain(`Answer: ${answer}`);
    }
  });

  test('the printed answer is marked right, and so are the roots from a calculator', () => {
    for (const question of questions) {
      expect(outcome(question, english(answerOf(question)).replace(/, which.*/, ''))).toBe('won');
      const d = discriminant(question);
      if (topic === 'discriminant' || d < 0) continue;
      const roots = [1, -1].map(
        (sign) => (sign * Math.sqrt(d) - Number(question.b)) / 2 / Number(question.a),
      );
      expect(outcome(question, roots.map((root) => root.toFixed(2)).join(', '))).toBe('won');
      expect(outcome(question, roots.map((root) => (root + 0.02).toFixed(2)).join(', '))).toBe('open');
    }
  });

  test('the numbers suit the topic', () => {
    const suits = {
      factorising: isSquare,
      'completing-the-square': (d: number) => d > 0 && !isSquare(d),
      formula: (d: number) => !isSquare(d),
      discriminant: (d: number) => Math.abs(d) < 500,
    };
    expect(questions.filter((question) => !suits[topic](discriminant(question)))).toEqual([]);
    expect(questions.filter(({ a, b, c }) => Math.max(...[a, b, c].map((x) => Math.abs(+x))) > 150)).toEqual(
      [],
    );
  });

  test('thirty pupils get twenty questions each, and no two are the same', () => {
    const taken: Question[] = [];
    for (let pupil = 0; pupil < 30; pupil++) taken.push(...drawQuestions(topic, 20, random, taken));
    expect(new Set(taken.map(({ equation }) => equation)).size).toBe(600);
  });
});

test('the marking of a working finds a slip in any line', () => {
  const question = { equation: '4x² + 10x = 6', a: '4', b: '10', c: '-6' };
  for (const topic of ['factorising', 'completing-the-square', 'formula'] as const) {
    const lines = solution({ ...question, topic }).map((line) => english(line));
    for (const [index, line] of lines.entries()) {
      const spoilt = line.replace(/[1-9](?=[^1-9]*$)/, (digit) => String(+digit + 1));
      if (spoilt !== line) expect(falseLines(question.equation, lines.with(index, spoilt))).toContain(spoilt);
    }
  }
});
