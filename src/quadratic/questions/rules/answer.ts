import { phrase, type Phrase } from '../../../language/phrase.js';
import { roundedText, surdText } from '../../rules/school/notation.js';
import { PLACES } from '../../rules/school/steps.js';
import { isReal, rationalOf } from '../../rules/school/surd.js';
import { typeset } from '../../rules/sentences.js';
import { slipIn } from './marking.js';
import type { Question } from './question.js';
import { type Reading, readingsOf, withDecimalCommas } from './readings.js';
import { respelled } from './spelling.js';
import { partsOf, type TypedValue } from './typed-value.js';

/** The most characters in an answer. It bounds the arithmetic, and suits a form's box. */
export const MAX_ANSWER_LENGTH = 150;

/** How to write an answer to a question. It depends on the topic alone, so it gives nothing away. */
export const howToAnswer = ({ topic }: Question): Phrase =>
  phrase(topic === 'discriminant' ? 'question-how-to-discriminant' : 'question-how-to-solve');

/** A value as it was understood: a decimal stays one, and all else is simplified. */
export function givenText({ value, places, cutAt }: TypedValue): string {
  const [real, imaginary] = partsOf(value).map(rationalOf);
  if (places !== undefined && real && imaginary?.n) {
    const [re, im] = [real, imaginary].map(({ n, d }) => Number((Number(n) / Number(d)).toPrecision(10)));
    return typeset(`${re} + ${im}i`.replace('+ -', '- '));
  }
  const isDecimal = places && rationalOf(value);
  return isDecimal ? roundedText(value, places) + (cutAt ? '…' : '') : surdText(value);
}

/** What an answer was read as. Whether it is marked never depends on the roots, or free tries would find them. */
export interface Understood {
  /** Its likeliest values, of which "none" has none. Undefined if it cannot be read at all. */
  readonly values?: readonly TypedValue[];
  /** Why it is not to be marked, unless it was read with certainty. */
  readonly doubt?: Phrase;
}

const spelledOut = ({ values }: Reading): Phrase =>
  phrase('question-either', { values: values.map(givenText) });

/** Names what stopped the reading of `text`, of which `spelled` is left. */
function whyUnreadable(question: Question, text: string, spelled: string): Phrase {
  const [x, how] = [question.unknown ?? 'x', howToAnswer(question)];
  const words = spelled.match(/\p{Ll}[\p{Ll}\p{M}']*|\p{Lo}+/gu)?.filter((word) => word !== 'i') ?? [];
  const word = words.find((it) => it !== x.toLowerCase());
  if (word) return phrase('question-unknown-word', { word, text, how });
  return words.length > 0 && question.topic !== 'discriminant'
    ? phrase('question-not-values', { text, x })
    : phrase('question-unreadable', { text, how });
}

function doubtAbout(
  text: string,
  one: Reading,
  other: Reading | undefined,
  deniesRoots: boolean,
): Phrase | undefined {
  if (other) return phrase('question-two-ways', { text, one: spelledOut(one), other: spelledOut(other) });
  if (!one.agrees || (deniesRoots && one.values.some(({ value }) => isReal(value))))
    return phrase('question-disagrees', { text });
  return one.values.some(({ cutAt = PLACES }) => cutAt < PLACES)
    ? phrase('question-cut-short', { text })
    : undefined;
}

/** `]2; 3[`, `x ∈ (2; 3)` and `S = [2; 3]` are every number between two. A bare `(2, 3)` is only a list. */
const INTERVAL = /(?:∈\s*[([]|\b[LS]\s*=\s*\[).*(?:;|, ).*[)\]]|(?:^|[=∈])\s*\].*[;,]|[;,].*\[\W*$/;

function understood(question: Question, text: string): Understood {
  const wantsRoots = question.topic !== 'discriminant';
  if (wantsRoots && INTERVAL.test(text)) return { doubt: phrase('question-interval', { text }) };
  const { values, saysNone, comma } = respelled(text, wantsRoots ? (question.unknown ?? 'x') : undefined);
  if (values === '') {
    if (!wantsRoots) return { doubt: phrase('question-one-number', { text }) };
    return saysNone
      ? { values: [] }
      : { doubt: phrase('question-no-values', { text, how: howToAnswer(question) }) };
  }

  const readings = readingsOf(comma === 'decimal' ? withDecimalCommas(values) : values, {
    most: wantsRoots ? 2 : 1,
    // Only a teacher's file has roots in the thousands.
    hasThousands: comma === 'unknown' && (!question.topic || !wantsRoots),
  });
  if (readings === 'too-many')
    return { doubt: phrase(wantsRoots ? 'question-too-many' : 'question-one-number', { text }) };
  if (readings === 'divides-by-zero') return { doubt: phrase('question-divides-by-zero', { text }) };
  if (readings === 'too-involved') return { doubt: phrase('question-too-involved', { text }) };
  const [one, other] = readings === 'unreadable' ? [] : readings;
  if (!one) return { doubt: whyUnreadable(question, text, values) };
  const doubt = doubtAbout(text, one, other, wantsRoots && saysNone);
  return { values: one.values, ...(doubt && { doubt }) };
}

/** `1 and 1/2`, in any of the bot's languages. */
const AND_FRACTION =
  /(?<![\d./√])([1-9]\d*) (?:and|und|et|[yeі]|та) (?:(\d+)\/(\d+)(?![\d√]|\.\d)|([¼-¾⅐-⅞]))/giu;

const withMixedNumbers = (text: string): string =>
  text.replace(AND_FRACTION, (all, whole: string, top?: string, bottom?: string, small?: string) =>
    small || Number(top) < Number(bottom) ? `(${whole}+${small ?? `${top}/${bottom}`})` : all,
  );

/** Reads an answer, in any of the bot's languages. */
export function readAnswer(question: Question, typed: string): Understood {
  const text = typed.trim();
  if (text === '') return { doubt: phrase('question-empty') };
  if (text.length > MAX_ANSWER_LENGTH)
    return { doubt: phrase('question-too-long', { limit: MAX_ANSWER_LENGTH }) };
  const [plain, mixedText] = [understood(question, text), withMixedNumbers(text)];
  if (mixedText === text) return plain;
  // `3 and 1/2` is the usual way to give two roots, so it is always marked, and is right if either reading is.
  const mixed = understood(question, mixedText);
  if (!mixed.values || mixed.doubt) return plain;
  return !plain.values || (!plain.doubt && !slipIn(question, mixed.values)) ? mixed : plain;
}
