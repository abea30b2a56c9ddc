// The many ways to type an answer, brought to one: numerals, `+ - ± ∓ * / ^ √ i ( ) = …`, and `;` between values.
// Words become the capitals of `words.ts`. One that is unknown, or out of place, stays, so that the answer is not read.
import { slashed, SMALL_FRACTION } from '../../rules/characters.js';
import { withoutMarkup } from '../../rules/markup.js';
import { translated } from './words.js';

type Rewrite = readonly [RegExp, string];

const rewritten = (text: string, rewrites: readonly Rewrite[]): string =>
  rewrites.reduce((all, [old, by]) => all.replace(old, by).replace(/ +/g, ' ').trim(), text);

const CHARACTERS: readonly Rewrite[] = [
  [/−/g, '-'],
  [/[^\S\n]/g, ' '],
  [/[ʼ′´‘]/g, "'"],
  [/^[¿¡"“„«* ]+|[!?"”“»* ]+$/g, ''],
  [/(?<!\.)\.$|(?<=\p{L})\.(?=\d+[.,]\d)/gu, ' '],
  [/(?<![\p{L}\d.)])\.(?=\d)/gu, '0.'],
  // Beside another root, "0.6 repeated" is about the digits.
  [
    /(?<=\d\.\d+) repeat(?:ed|ing)(?<=(?:,|or|and).*)(?! root)|(?<=\d\.\d+) repeat(?:ed|ing)(?=,? (?:or|and)|, -?\d)/g,
    '…',
  ],
  [/(?<=\d[.,]\d+) ?(?:\.{2,}|…|\\[lc]?dots)/g, '…'],
  [/(?<!\d[.,]\d+)…|\.{2,}/g, ' '],
  [/(?<=\d)'(?=\d)(?!\d{3}(?!\d))/g, '.'],
  [/\\(?=sqrt|delta)/g, ''],
  [/\\approx|[≈≃≅]/g, '='],
  [/\\in(?!\p{L})|(?<=x ?)є(?= ?[{∅ø])/gu, '∈'],
  [/(?<=\d)(or|and|ou)(?=\p{L})/gu, ' $1 '],
  [/(?<!\p{L})i(?=sqrt|root)/gu, 'i*'],
  [/plus(?:-|or)?minus|плюс-мінус/g, '±'],
  // In Brazil the two roots are also x¹ and x².
  [/x¹(.*)x²/g, 'x1$1x2'],
];

/** Signs that stand for words. */
const SIGNS: readonly Rewrite[] = [
  [/[∴→⇒⟹]|[-=]=?>/g, ' SO '],
  [/b ?(?:\^2|²|2) ?- ?4 ?[*·]?a[*·]?c/g, ' DISCRIMINANT '],
  [/[∅ø⌀]|\{ ?[∅ø]? ?\}|\\emptyset|\\varnothing|∄(?: ?x ?∈)?|∉(?= ?[ℝr])/g, ' NONE '],
  [/ℝ|(?<=(?:FILLER|NONE) )i?r(?!\p{L})/gu, ' REAL '],
  [/ROOT IS/g, 'ROOTS'],
  [/(?<!\p{L})(\p{L}\d?) IS/gu, '$1 ='],
  // A full stop ends an abbreviation or a sentence.
  [/(?<=[A-Z] )\.(?!\d)/g, ' '],
  [/[.!](?=\n| \p{L})/gu, ';'],
  // Between two numbers a small word may mean anything, as in "2 to 3".
  [/(?<=\d )(?:(?:FILLER|IS) )+(?=-?\d)/g, 'BETWEEN '],
  [/FILLER|\bIS\b/g, ''],
  [/(?<=^|[(,;:] ?|SO )(?:0|zero)(?= (?:REAL )?ROOTS)/g, 'NO'],
];

/** A statement that there are no real roots, which no other word adjoins. */
const NO_ROOTS =
  /(?<=^|[,;:.(\d\n] ?|(?:SO|BECAUSE) )(?:\p{Ll} ?[=∈]? ?)?(?:(?:ROOTS?|REAL) :? ?)*(?:NONE|NO|(?:TWO |2 )?COMPLEX)\b(?: (?:NONE|NO|ROOTS?|REAL|x)\b)*(?= ?(?:$|[,;:.()\n]|SO|BECAUSE|DISCRIMINANT|\p{Ll}\d? ?=))/gu;
/** The discriminant, with its value or its sign, as a step on the way to the roots. */
const WORKING = /\( ?DISCRIMINANT[^()]*\)|DISCRIMINANT(?:[-+\d ()*^²·×=<>≥:]|[.,]\d|DISCRIMINANT)*/g;

const KIND = '(?:REAL|COMPLEX|DISTINCT|SOLE)';

/** Words that say something about the answer and change no value. */
const REMARKS: readonly Rewrite[] = [
  [/(?:BETWEEN |TWO |(?<![\d.,/√]))\d? ?PLACES/g, ' ROUNDED '],
  // How many roots there are, in figures: "2 solutions: 1, 4" and "25, so 2 real roots".
  [new RegExp(String.raw`^[12] (?:${KIND} )*(?=ROOTS ?\S|ROOT :)`), ''],
  [/(?<=[\p{N})}i](?:[ ,;:(]|SO)+)(?<![\d,])[012] (?:(?:REAL|DISTINCT) )*ROOTS?(?= ?\)?$)/u, ''],
  [/(?<=\( ?|SO )[12] SOLE ROOTS?/, ''],
  [/ROOTS [12] ?[:=]/g, ';'],
  // "Root" is a square root only if a number follows, and nothing says that it is a solution.
  [new RegExp(String.raw`(?<=(?:ONE|${KIND}) )ROOT\b|ROOT\b(?! ?(?:[\d({]|-\d|MINUS))`, 'g'), 'ROOTS'],
  [new RegExp(String.raw`(?:(?:ONE|TWO) )?(?:${KIND} )*ROOTS(?: (?:OR )?${KIND})* ?[:=]?`, 'g'), ';'],
  [/(?:SOLE|DISCRIMINANT|SO|BECAUSE)\b ?:?/g, ';'],
  [/ROUNDED ?:/g, ';'],
  [/ROUNDED/g, ''],
  [/(?<=[,(] ?)(?:MINUS|PLUS)(?= ?(?:[,;)]|$))/g, ''],
  [/\([ ,;]*(?:\)|$)|(?<=; ?)\)$/g, ';'],
  [/(?<=\d) ?[<>] ?0(?=[ ,;]*$)/, ''],
];

const SYMBOLS: readonly Rewrite[] = [
  [/MINUS ?/g, '-'],
  [/PLUS/g, '+'],
  [/\+ ?(?:\/|OR)? ?-|\+_|\\pm/g, '±'],
  [/- ?(?:\/|OR)? ?\+|\\mp/g, '∓'],
  [/ ?OVER ?/g, '÷'],
  // In "root 3" and "root 2 and 3" the word may name the solutions, so it is left in doubt.
  [/ROOT(?<!^(?=ROOT -?\d[\d./,]*(?:(?:[,; ]|OR)+(?:ROOT )?-?[\d./]+)?$).*)/g, '√'],
  [/(?:SQRT|√|✓(?=\d)|(?<![\p{L}\d])v(?=[\d(])) */gu, '√'],
  [/\*\*/g, '^'],
  [/²/g, '^2'],
  [/[×⋅]/g, '*'],
  [/(?<!\p{L})[jі](?!\p{L})/gu, 'i'],
  [/(?<![\p{L}\d])i(?=\d)/gu, 'i*'],
];

/** A decimal whose last digits recur: in brackets, under a bar or dots, or named so. */
const RECURRING: readonly Rewrite[] = [
  [/(?<=\d[.,]\d*)\\(?:overline|bar|dot)\{(\d+)\}/g, '($1)'],
  [/(?<=\d[.,]\d*)\d\p{M}(?:\d*\d\p{M})*/gu, '($&)'],
  [/(?<=\d)\p{M}/gu, ''],
  [/\( RECURRING \)/g, ' RECURRING'],
  [/(?<=\d[.,]\d*) RECURRING (\d+)/g, '($1)'],
  [/(?<=\d[.,])(\d)\1*(?: RECURRING|r(?!\p{L}))/gu, '($1)'],
  // Which of several digits recur is not said, but they do go on.
  [/(?<=\d[.,]\d+)(?: RECURRING|r(?!\p{L})| \(\d+\))/gu, '…'],
];

/** `0.1(6)` as a fraction. */
const withoutPeriods = (text: string): string =>
  rewritten(text, RECURRING).replace(
    /(?<![\d/√])(\d+)[.,](\d*)\((\d+)\)/g,
    (_, whole: string, fixed: string, period: string) =>
      `(${BigInt(whole + fixed + period) - BigInt(whole + fixed)}÷${'9'.repeat(period.length)}${'0'.repeat(fixed.length)})`,
  );

/** What names a value: `x =`, `x₁ =`, `x1,2 =`, `x_{2} =`, `x'' =`, `x ∈`. */
const LABEL = /(?<![\p{L}\d)])(?:\p{Ll}|il)(?:[_ ]?[{(]?[012₀₁₂](?:[,/;]?[2₂])?[})]?|['"”″]+)? *(?:=+|∈|:)/gu;
const SEPARATOR = /\bOR\b(?!$)|[|∨∧、\n]|,(?!\d)|(?<!\d),/gu;
const BRACED = String.raw`\{((?:[^{}]|\{[^{}]*\})*)\}`;
const FRACTION = new RegExp(String.raw`\\frac *${BRACED} *${BRACED}`, 'g');
const SMALL_FRACTIONS = new RegExp(String.raw`(?:(\d+) ?)?(${SMALL_FRACTION.source})`, 'gu');
/** Brackets round a whole list, as in `{2, 3}` and `(2, 3)`. */
const LIST = /^[ ;=]*(?:\{(.*)\}|[([]((?:[^()[\]]|\([^()]*\))*[,;](?:[^()[\]]|\([^()]*\))*)[)\]])[ ;]*$/;
/** Decimals in brackets after a value say it again: `1/3 (0.33)`. */
const ASIDE = /(?<=[\d)])(?: \(|\((?= ?=))[ =]*((?:[-±]?\d+[.,]\d+…?[ ;]*)+)\)/g;

/** An answer in the one spelling, and what its words say. */
export interface Spelled {
  /** Commas between digits and spaces stay, since they can be read in more than one way. */
  readonly values: string;
  readonly saysNone: boolean;
  /** Whether its words are of a language with a decimal comma, and whether they show that its comma is one. */
  readonly comma: 'unknown' | 'no-thousands' | 'decimal';
}

function valuesIn(words: string): string {
  return rewritten(
    rewritten(withoutPeriods(words), REMARKS)
      .replace(LABEL, ';')
      .replace(/^[ ;]+/, ''),
    SYMBOLS,
  )
    .replace(SEPARATOR, ';')
    .replace(ASIDE, ';$1')
    .replace(LIST, '$1$2')
    .replace(FRACTION, '(($1)/($2))')
    .replace(
      SMALL_FRACTIONS,
      (_, whole: string | undefined, part: string) => `(${whole ?? 0}+${slashed(part)})`,
    )
    .replace(/[[{]/g, '(')
    .replace(/[\]}]/g, ')')
    .replace(/[ /]*;[ ;=]*/g, ';')
    .replace(/^[ ;=]+|[ ;]+$/g, '');
}

/** Respells an answer. If it is to give the roots, `unknown` is their letter. */
export function respelled(typed: string, unknown: string | undefined): Spelled {
  const lower = withoutMarkup(typed.replace(/&/g, ' and ').replace(/~/g, '=')).toLowerCase().normalize();
  const { text, hasDecimalComma } = translated(rewritten(lower, CHARACTERS));
  const named = text.replace(/(?<!\p{L})[dδд∆△](?!\p{L})/gu, (letter) =>
    letter === unknown?.toLowerCase() ? letter : ' DISCRIMINANT ',
  );
  const words = rewritten(named, SIGNS);
  // "3,3 (doppelt)" may still be one root, given twice.
  const isOneDecimal =
    /\bONE|ROUNDED|PLACES/.test(words) || (words.includes('SOLE') && !/(?<!\d)(\d+),\1(?!\d)/.test(words));
  const comma = !hasDecimalComma ? 'unknown' : isOneDecimal ? 'decimal' : 'no-thousands';

  const statements = words.match(NO_ROOTS) ?? [];
  const rest = words.replace(NO_ROOTS, ';');
  // A bare "no" beside other text may be about anything.
  const isPlain =
    statements.some((it) => it.trim() !== 'NO') || /^[ ;,(]*(?:$|BECAUSE|DISCRIMINANT)/.test(rest);
  const isNone = statements.length > 0 && isPlain;
  if (!unknown) return { values: valuesIn(isNone ? rest : words), saysNone: isNone, comma };

  // The reason why there are no roots is the pupil's own prose, and is not marked.
  const given = rest.replace(/;[ ,(]*BECAUSE.*/s, '').replace(WORKING, 'DISCRIMINANT');
  const isReason =
    !/\p{N}/u.test(given) ||
    (/DISCRIMINANT|< ?0|√\(?-/.test(given) && !/[=±]/.test(given.replace(/[^;]*< ?0/, '')));
  if (isNone && isReason) return { values: '', saysNone: isNone, comma };
  return { values: valuesIn(isNone ? given : words.replace(WORKING, ';')), saysNone: isNone, comma };
}

/** Whether an answer says that there are no real roots. */
export const saysNone = (typed: string): boolean => respelled(typed, 'x').saysNone;
