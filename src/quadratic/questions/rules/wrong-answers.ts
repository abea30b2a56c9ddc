// What each slip would make of a question. Where two give the same answer, the first is the likelier.
import { abs, ratio } from '../../rules/rational.js';
import {
  discriminantOf,
  type RootPair,
  rootPair,
  type Simplest,
  valuesOf,
} from '../../rules/school/simplest.js';
import {
  isReal,
  negated,
  rationalOf,
  reciprocal,
  scaled,
  squareRoot,
  surd,
  type Surd,
} from '../../rules/school/surd.js';
import type { Topic } from './question.js';
import type { Slip } from './slips.js';

/** A slip, and the values that it leads to. */
export type SlipValues = readonly [Slip, readonly Surd[]];

const times = ({ centre, offset }: RootPair, ofCentre: bigint, ofOffset = ofCentre): Surd[] =>
  valuesOf({ centre: scaled(centre, ratio(ofCentre)), offset: scaled(offset, ratio(ofOffset)) });

function inFactorising(whole: Simplest): SlipValues[] {
  const roots = valuesOf(rootPair(whole));
  const flippedFractions = roots.map((root) =>
    rationalOf(root)?.d === 1n ? root : (reciprocal(root) ?? root),
  );
  return [
    ['a-forgotten', roots.map((root) => surd(rationalOf(root)?.n ?? 0n))],
    ['a-forgotten', times(rootPair(whole), whole[0])],
    ['upside-down', flippedFractions],
  ];
}

function inCompleting(whole: Simplest): SlipValues[] {
  const [a, b, c] = whole;
  const { centre } = rootPair(whole);
  return [
    ['no-square-root', valuesOf({ centre, offset: surd(ratio(discriminantOf(whole), 4n * a * a)) })],
    ['square-not-added', valuesOf(rootPair(whole, -4n * a * c))],
    ['not-halved', valuesOf(rootPair([a, 2n * b, c]))],
  ];
}

function inFormula(whole: Simplest): SlipValues[] {
  const [a, b, c] = whole;
  const pair = rootPair(whole);
  // `1 ± √3/2` lacks the brackets of the simplified (1 ± √3)/2, whose denominator is less than 2a.
  const simplified = rationalOf(pair.centre)?.d ?? 1n;
  return [
    ['not-divided', times(pair, 2n * a)],
    ['a-forgotten', times(pair, a)],
    ['not-divided', times(pair, 2n)],
    ['partly-divided', times(pair, 2n * a, 1n)],
    ['partly-divided', times(pair, 1n, 2n * a)],
    ['partly-divided', times(pair, simplified, 1n)],
    ['negative-square', valuesOf(rootPair(whole, b * abs(b) - 4n * a * c))],
    ['no-square-root', valuesOf({ ...pair, offset: surd(ratio(discriminantOf(whole), 2n * a)) })],
  ];
}

/** The wrong roots that the usual slips lead to, by the topic's method or, with no topic, by any. */
export function wrongRoots(whole: Simplest, topic: Topic | undefined): SlipValues[] {
  const [a, b, c] = whole;
  const pair = rootPair(whole);
  const constantSign: SlipValues = ['constant-sign', valuesOf(rootPair([a, b, -c]))];
  if (!isReal(pair.offset)) {
    return [['negative-under-root', valuesOf(rootPair(whole, -discriminantOf(whole)))], constantSign];
  }
  const uses = (method: Topic): boolean => (topic ?? method) === method;
  return [
    ['signs-flipped', valuesOf(pair).map(negated)],
    ...(uses('formula') ? inFormula(whole) : []),
    ...(uses('factorising') && rationalOf(pair.offset) ? inFactorising(whole) : []),
    constantSign,
    ...(uses('completing-the-square') ? inCompleting(whole) : []),
  ];
}

/** The wrong discriminants that the usual slips lead to. */
export function wrongDiscriminants([a, b, c]: Simplest): SlipValues[] {
  const discriminant = discriminantOf([a, b, c]);
  return [
    ['constant-sign', [surd(b * b + 4n * a * c)]],
    ['negative-square', [surd(b * abs(b) - 4n * a * c)]],
    ['reversed', [surd(-discriminant)]],
    ['not-squared', [surd(b - 4n * a * c)]],
    ['not-squared', [surd(2n * b - 4n * a * c)]],
    ['factor-missing', [surd(b * b - 4n * c)]],
    ['factor-missing', [surd(b * b - a * c)]],
    ['root-taken', [squareRoot(discriminant)]],
  ];
}
