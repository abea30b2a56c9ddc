import { pick, type Random } from '../../../random.js';
import { gcd } from '../../rules/rational.js';
import { factorises } from '../../rules/school/factorise.js';
import { quadraticTerms, termsText } from '../../rules/school/notation.js';
import { discriminantOf, simplest, type Simplest } from '../../rules/school/simplest.js';
import type { Question, Topic } from './question.js';

export { type Question, type Topic, TOPICS } from './question.js';

type Coefficients = readonly [a: bigint, b: bigint, c: bigint];

const upTo = (most: number, random: Random): bigint => BigInt(1 + random(most));
const eitherSign = (most: number, random: Random): bigint => upTo(most, random) * pick([1n, -1n], random);
const hasNoCommonFactor = ([a, b, c]: Coefficients): boolean => gcd(gcd(a, b), c) === 1n;
const hasSurdRoots = (whole: Simplest): boolean => discriminantOf(whole) > 0n && !factorises(whole);
const hasNoRoots = (whole: Simplest): boolean => discriminantOf(whole) < 0n;

/** Draws until the numbers suit. */
function suitable(draw: () => Coefficients, suits: (drawn: Coefficients) => boolean): Coefficients {
  for (;;) {
    const drawn = draw();
    if (hasNoCommonFactor(drawn) && suits(drawn)) return drawn;
  }
}

/** (px + q)(rx + s), with ac small enough to search its factors by hand. */
function factorisable(random: Random): Coefficients {
  const [p, r] = [pick([1n, 1n, 1n, 1n, 2n, 2n, 3n, 3n, 4n, 5n], random), pick([1n, 1n, 1n, 2n, 3n], random)];
  return suitable(
    () => {
      const [q, s] = [eitherSign(12, random), BigInt(random(25) - 12)];
      return [p * r, p * s + q * r, q * s];
    },
    ([a, , c]) => (a * c) ** 2n <= 150n ** 2n,
  );
}

/** Mostly with an even b, which halves without a fraction; at times with a factor to divide by first. */
function completable(random: Random): Coefficients {
  const step = pick([2n, 2n, 2n, 1n], random);
  const [, b, c] = suitable(() => [1n, step * eitherSign(10, random), eitherSign(25, random)], hasSurdRoots);
  const a = pick([1n, 1n, 1n, 1n, 2n, 3n], random);
  return [a, a * b, a * c];
}

const small = (random: Random): Coefficients => [
  upTo(6, random),
  eitherSign(12, random),
  eitherSign(12, random),
];

/** None factorises, and one in eight has no real roots. */
const forFormula = (random: Random): Coefficients =>
  suitable(() => small(random), random(8) === 0 ? hasNoRoots : hasSurdRoots);

/** Positive, negative and, now and then, 0. */
function forDiscriminant(random: Random): Coefficients {
  const square = (): Coefficients => {
    const [p, q] = [upTo(5, random), eitherSign(9, random)];
    return [p * p, 2n * p * q, q * q];
  };
  const [a, b, c] = suitable(
    () => (random(20) === 0 ? square() : small(random)),
    () => true,
  );
  return random(4) === 0 ? [-a, -b, -c] : [a, b, c];
}

const DRAWS: Record<Topic, (random: Random) => Coefficients> = {
  factorising: factorisable,
  'completing-the-square': completable,
  formula: forFormula,
  discriminant: forDiscriminant,
};

/** ax² + bx + c = 0, and the same with terms moved to the right, as a worksheet varies it. */
function arrangements([a, b, c]: Coefficients): [standard: string, ...moved: string[]] {
  const [square, middle, constant] = quadraticTerms([a, b, c], 'x');
  const [, movedMiddle, movedConstant] = quadraticTerms([-a, -b, -c], 'x');
  return [
    `${termsText(square, middle, constant)} = 0`,
    `${termsText(square, middle)} = ${termsText(movedConstant)}`,
    `${termsText(square, constant)} = ${termsText(movedMiddle)}`,
    `${termsText(square)} = ${termsText(movedMiddle, movedConstant)}`,
  ];
}

/** A new question, with numbers that suit its topic. Half of those to be solved must first be rearranged. */
export function drawQuestion(topic: Topic, random: Random): Question {
  const [a, b, c] = DRAWS[topic](random);
  const [standard, ...moved] = arrangements([a, b, c]);
  const equation = topic === 'discriminant' || random(2) === 0 ? standard : pick(moved, random);
  return { topic, equation, a: String(a), b: String(b), c: String(c) };
}

/** Draws that may fail in a row before a topic counts as used up. */
const MAX_REDRAWS = 50;

/** `count` questions, none with the roots of another, and none among `taken` while the topic has others. */
export function drawQuestions(
  topic: Topic,
  count: number,
  random: Random,
  taken: readonly Question[] = [],
): Question[] {
  const shown = new Set(taken.map(({ equation }) => equation));
  const drawn = new Map<string, Question>();
  for (let redraws = 0; drawn.size < count;) {
    const question = drawQuestion(topic, random);
    const key = String(simplest(question));
    if (drawn.has(key) || (shown.has(question.equation) && redraws++ < MAX_REDRAWS)) continue;
    drawn.set(key, question);
    redraws = 0;
  }
  return [...drawn.values()];
}
