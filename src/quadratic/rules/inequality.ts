import { phrase, type Phrase } from '../../language/phrase.js';
import { type Equation, type Inequality, type Roots, toRational } from './equation.js';

/** Whether an equation has some other sign than =. */
export const isInequality = (equation: Equation): equation is Inequality => equation.sign !== undefined;

/** Whether the roots themselves satisfy an inequality. */
export const includesRoots = ({ sign }: Inequality): boolean => sign === '≤' || sign === '≥';

/** Whether an inequality asks where its left side is above 0, and not below. */
export const wantsPositive = ({ sign }: Inequality): boolean => sign === '>' || sign === '≥';

/** Whether an inequality holds to the right of all its roots, where its first term outweighs the others. */
function holdsFarRight(inequality: Inequality): boolean {
  const { a, b, c } = inequality;
  const leading = [a, b, c].map(toRational).find(({ n }) => n !== 0n);
  return leading ? leading.n > 0n === wantsPositive(inequality) : includesRoots(inequality);
}

/** Whether the solution has a root in it as it is written, and so is neither every number nor none. */
export const namesRoots = (inequality: Inequality, kind: Roots['kind']): boolean =>
  kind === 'one'
    ? includesRoots(inequality) !== holdsFarRight(inequality)
    : kind === 'two' || kind === 'linear';

/** "1 < x < 2". `bounds` are the real roots of its left side as they are to be written, the smaller first. */
export function solutionSet(inequality: Inequality, kind: Roots['kind'], bounds: readonly string[]): Phrase {
  const { unknown: x = 'x' } = inequality;
  const [low, high] = bounds;
  const [isClosed, farRight] = [includesRoots(inequality), holdsFarRight(inequality)];
  const [less, greater] = isClosed ? ['≤', '≥'] : ['<', '>'];
  const where = (...parts: string[]): Phrase => phrase('quadratic-set', { parts });
  if (!namesRoots(inequality, kind))
    return phrase(farRight ? 'quadratic-set-all' : 'quadratic-set-empty', { x });
  if (kind === 'two') {
    return farRight
      ? where(`${x} ${less} ${low}`, `${x} ${greater} ${high}`)
      : where(`${low} ${less} ${x} ${less} ${high}`);
  }
  if (kind === 'linear') return where(`${x} ${farRight ? greater : less} ${low}`);
  return isClosed ? where(`${x} = ${low}`) : phrase('quadratic-set-all-but', { x, root: `${low}` });
}
