// The many ways to type an answer, brought to one: numerals, `+ - ± ∓ * / ^ √ i ( )`, and `;` between values.
import { slashed, SMALL_FRACTION } from '../quadratic/characters.js';
import { withoutMarkup } from '../quadratic/markup.js';

type Rewrite = readonly [RegExp, string];

const NO_ROOTS =
  /^(?:(?:there (?:are|is)|it has) )?(?:none|no(?: real)?(?: (?:roots?|solutions?|sol(?:n|ns|s)?|answers?|values?))?|not real|impossible|(?:\p{L} ?[=∈] ?)?(?:none|[∅ø]|\{ ?\}))(?:[ ,(]+(?:because|since|as) .*)?$/u;

/** What "or", "and" and "none" are in the bot's other languages. A pupil may use any, whatever the server speaks. */
const TRANSLATIONS: readonly Rewrite[] = [
  [/(?<=[\d)],? )(?:oder|und|ou|et|або|чи|та|[oyeі])(?= [^=∈:])/gu, 'or'],
  [/^(?:keine|ninguna|nenhuma|aucune|немає)$/u, 'none'],
  [
    /^(?:keine(?: reellen?)? lösung(?:en)?|(?:sin|no tiene) soluci[oó]n(?: real)?|sem solução(?: real)?)$/u,
    'none',
  ],
  [/^(?:(?:pas de|aucune) solution(?: réelle)?|немає (?:коренів|розв['’ʼ]язків)|коренів немає)$/u, 'none'],
];

/** Words that say something about the answer and change no value. */
const REMARKS: readonly Rewrite[] = [
  [/^(?:so |∴ ?)?(?:the )?(?:answers?|roots|solutions?|discriminant|delta)\b(?: is| are)? ?[:=]?/, ''],
  [/^(?:so |∴|b(?:\^2|²) ?- ?4ac ?=)/, ''],
  [/\(?(?:to )?\d ?(?:d\.?p\.?|s\.?f\.?|decimal places?)\)?/g, ''],
  [/\(?(?:a )?(?:twice|only|(?:repeated|double)(?: root)?)\)?/g, ''],
  [
    /[ ,;:(]*(?:so |→ ?)?(?:(?:no|one|two)|(?<=[ (])[012])(?: real| distinct| equal)* +(?:roots?|solutions?)\)?$/,
    '',
  ],
  [/(?<=\d) ?[<>] ?0$/, ''],
];

const SYMBOLS: readonly Rewrite[] = [
  [/\+ ?\/? ?-|\\pm|plus or minus|plus ?minus/g, '±'],
  [/- ?\/ ?\+|\\mp/g, '∓'],
  [/(?<=\d)(?:or|and)(?=\p{L})/gu, ';'],
  [/minus|negative/g, '-'],
  [/plus/g, '+'],
  [/(?:\\?sqrt|sqr|(?:square )?root(?: of)?|√) */g, '√'],
  [/\*\*/g, '^'],
  [/²/g, '^2'],
  [/[×·⋅]/g, '*'],
  [/÷/g, '/'],
  [/\\approx|[≈≃]/g, '='],
];

/** What names a value: `x =`, `x₁ =`, `x1,2 =`, `x_{2} =`, `x ∈`. */
const LABEL = /(?<![\p{L}\d)])\p{L}(?:_?\{?[12₁₂](?:[,/]?[2₂])?\}?)? *(?:=+|∈|:)/gu;
const SEPARATOR = /(?<!\p{L})(?:or|and)(?!\p{L}|$)|[|∨\n]|,(?!\d)|(?<!\d),/gu;
const BRACED = String.raw`\{((?:[^{}]|\{[^{}]*\})*)\}`;
const FRACTION = new RegExp(String.raw`\\frac *${BRACED} *${BRACED}`, 'g');
const SMALL_FRACTIONS = new RegExp(String.raw`(?:(\d+) ?)?(${SMALL_FRACTION.source})`, 'gu');
/** Brackets round a whole list, as in `{2, 3}` and `(2, 3)`. */
const LIST = /^[ ;]*(?:\{(.*)\}|[([]([^()[\]]*[,;][^()[\]]*)[)\]])$/;

const rewritten = (text: string, rewrites: readonly Rewrite[]): string =>
  rewrites.reduce((all, [old, by]) => all.replace(old, by).trim(), text);

const tidied = (typed: string): string =>
  withoutMarkup(typed.replace(/&/g, ' and ').replace(/~/g, '='))
    .toLowerCase()
    .replaceAll('−', '-')
    .replace(/[^\S\n]+/g, ' ')
    .replace(/[.!]+$/, '');

const plain = (typed: string): string => rewritten(tidied(typed), TRANSLATIONS);

/** Whether an answer says that there are no real roots. */
export const saysNone = (typed: string): boolean => NO_ROOTS.test(plain(typed));

/** An answer in the one spelling. Commas between digits and spaces stay, since they can be read in more than one way. */
export function respelled(typed: string): string {
  return rewritten(rewritten(plain(typed), REMARKS), SYMBOLS)
    .replace(LABEL, ';')
    .replace(SEPARATOR, ';')
    .replace(LIST, '$1$2')
    .replace(FRACTION, '(($1)/($2))')
    .replace(
      SMALL_FRACTIONS,
      (_, whole: string | undefined, part: string) => `(${whole ?? 0}+${slashed(part)})`,
    )
    .replace(/[[{]/g, '(')
    .replace(/[\]}]/g, ')')
    .replace(/[ /]*;[ ;]*/g, ';')
    .replace(/^[ ;=]+|[ ;]+$/g, '');
}
