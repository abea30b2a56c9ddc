// Expands printed mathematics exactly. It shares no code with src, so that it can judge what src writes.

/** A sum of terms, each `top` · x^power · √radicand, over one denominator. */
interface Expansion {
  terms: { power: number; radicand: bigint; top: bigint }[];
  bottom: bigint;
}

function tidy({ terms, bottom }: Expansion): Expansion {
  const like = new Map<string, Expansion['terms'][number]>();
  for (const { power, ...term } of terms) {
    let { radicand, top } = term;
    for (let k = 2n; k * k <= radicand; k++) {
      while (radicand % (k * k) === 0n) [radicand, top] = [radicand / (k * k), top * k];
    }
    const key = `${power} ${radicand}`;
    like.set(key, { power, radicand, top: (radicand ? top : 0n) + (like.get(key)?.top ?? 0n) });
  }
  return { terms: [...like.values()].filter(({ top }) => top !== 0n), bottom };
}

const constant = (top: bigint, bottom = 1n, radicand = 1n) =>
  tidy({ terms: [{ power: 0, radicand, top }], bottom });

const multiply = (p: Expansion, q: Expansion) =>
  tidy({
    terms: p.terms.flatMap((s) =>
      q.terms.map((t) => ({
        power: s.power + t.power,
        radicand: s.radicand * t.radicand,
        top: s.top * t.top,
      })),
    ),
    bottom: p.bottom * q.bottom,
  });

const add = (p: Expansion, q: Expansion, sign = 1n) =>
  tidy({
    terms: [...multiply(p, constant(q.bottom)).terms, ...multiply(q, constant(sign * p.bottom)).terms],
    bottom: p.bottom * q.bottom,
  });

function divide(p: Expansion, { terms: [only, more], bottom }: Expansion) {
  if (!only || more || only.power || only.radicand !== 1n) throw new Error('Only numbers divide.');
  return multiply(p, constant(bottom, only.top));
}

const OPERATORS: Record<string, [rank: number, (p: Expansion, q: Expansion) => Expansion]> = {
  '+': [1, add],
  '−': [1, (p, q) => add(p, q, -1n)],
  '×': [2, multiply],
  '/': [2, divide],
};

function operand(token: string): Expansion {
  if (/^\p{L}$/u.test(token)) return { terms: [{ power: 1, radicand: 1n, top: 1n }], bottom: 1n };
  if (token.startsWith('√')) return constant(1n, 1n, BigInt(token.slice(1)));
  const [whole, decimals = ''] = token.split('.');
  return constant(BigInt(whole + decimals), 10n ** BigInt(decimals.length));
}

/** The shunting-yard algorithm. */
function expand(text: string): Expansion {
  const explicit = text
    .replaceAll(' ', '')
    .replace(/(?<=^|\()(?=[+−])/g, '0')
    .replace(/(?<=[\p{L}\d)²])(?=[\p{L}(√])/gu, '×');
  const values: Expansion[] = [];
  const waiting: string[] = [];
  const apply = (rank: number) => {
    while ((OPERATORS[waiting.at(-1)!]?.[0] ?? 0) >= rank) {
      const [p, q] = values.splice(-2);
      values.push(OPERATORS[waiting.pop()!]![1](p!, q!));
    }
  };
  for (const token of `(${explicit})`.match(/√?[\d.]+|./gu)!) {
    if (token === '²') values.push(multiply(values.at(-1)!, values.pop()!));
    else if (token === '(') waiting.push(token);
    else if (token === ')') {
      apply(1);
      waiting.pop();
    } else if (OPERATORS[token]) {
      apply(OPERATORS[token][0]);
      waiting.push(token);
    } else values.push(operand(token));
  }
  if (values.length !== 1 || waiting.length > 0) throw new Error(`${text} is no expression.`);
  return values[0]!;
}

/** Whether two expressions expand to the same. */
export const same = (one: string, other: string) => expand(`(${one}) − (${other})`).terms.length === 0;

/** An expression with `value` for its letter. */
export const at = (text: string, value: string) => text.replace(/\p{L}/gu, `(${value})`);

/** An equation's left side less its right. */
export const leftLessRight = (equation: string) => `(${equation.split(/ [=<>≤≥] /).join(') − (')})`;

/** The coefficients of a quadratic, as expressions, from three of its values. */
export function coefficientsOf(text: string) {
  const [below, c, above] = ['−1', '0', '1'].map((x) => `(${at(text, x)})`);
  return { a: `((${above} + ${below})/2 − ${c})`, b: `((${above} − ${below})/2)`, c: c! };
}

/** An expression with no letter, as a double. It is 0 only if the expression is. */
export function valueOf(text: string) {
  const { terms, bottom } = expand(text);
  const scale = 10n ** 30n;
  const doubles = terms.map(
    ({ radicand, top }) => Number((top * scale) / bottom) * Math.sqrt(Number(radicand)),
  );
  return doubles.reduce((x, y) => x + y, 0) / Number(scale);
}

/** Both readings of text with ±, the minus first, or the text alone. */
export const bothSigns = (text: string) =>
  text.includes('±') ? [text.replace('±', '−'), text.replace('±', '+')] : [text];
