// What a worksheet puts around an equation, and cannot be part of it. What could be is left to numbering.ts.
import { mayNarrow } from '../rules/condition.js';
import { cutsRecurring } from '../rules/recurring.js';
import { anyOf, KNOWN_WORD, MEASURE, onlyAsks } from './wording.js';

const raw = String.raw;

/** 3, 3.1, 3b */
const NUMBER = raw`\d{1,4}(?:\.\d{1,3})*[a-h]?`;
/** Those, and b, B2, iv. */
const ID = raw`(?:${NUMBER}|\p{L}\d{0,3}|[ivx]{2,5})`;
/** Those that may follow a word. The N of "in N" is no label. */
const PART = raw`(?![nzqℕℤℚ](?!\d))${ID}`;
const CIRCLED = raw`[\u2460-\u249B\u24EB-\u24FF\u2776-\u2793\u3251-\u325F]`;
const FUNCTION = raw`(?<!\p{L})${anyOf('sinh? cosh? tanh? log ln lg exp abs sqrt pi minus squared')}(?!\p{L})`;

/** "Exercise 3", "Q3", "No. 3" */
const EXERCISE = raw`${anyOf(`exercise ex exo question qu? problem task example item part number no nr n[°º] № # §
  aufgabe aufg übung exercice ejercicio esercizio exercício questão opgave zadanie zad
  задача завдання вправа приклад задание упражнение пример`)}\.? ?(?:no\.? ?|n° ?|#)?${NUMBER}`;

/** The letter in a pattern's first group comes nowhere later. In `(t)(t - 1)` it does, so is the unknown. */
const NOT_AGAIN = raw`(?!.*(?<!\p{L})\1(?!\p{L}))`;

/** Makes a search for the first of some patterns to match. They take a while to build, and most files need none. */
function finder(sources: readonly string[]): (text: string) => string {
  let patterns: RegExp[] | undefined;
  return (text) => {
    for (const pattern of (patterns ??= sources.map((source) => new RegExp(source, 'iu')))) {
      const found = pattern.exec(text);
      if (found) return found[0];
    }
    return '';
  };
}

const atStart = (source: string): string => raw`^(?:${source})(?:(?<=\.)-(?= )| ?:)?\s*`;
const atEnd = (source: string): string => raw`(?:${source})$`;

/** Labels with words or letters. A number or dash in front of one of these is a label too. */
const WORDED = [
  raw`${EXERCISE}(?![\p{L}\d^²])(?: ?[.),;])?`,
  // Uppgift 3.  問1
  raw`(?!${FUNCTION})\p{L}{3,} ${PART}(?:\.(?=-? )|\))`,
  raw`[問问例题題]\d+(?= )|\d+[번题題問](?= )`,
  // b)  2b)  b.  b/  (iv)  [ ]
  raw`\d{0,3}(?!(?<=\d)x)\p{L}\)|\p{L}[./](?= )|[([][ivx]{2,5}[)\]]|\[[ x]\](?= )`,
  // (b)  (2b)  b.x²  2b x²  B2 x²
  raw`[([]\d{0,3}(\p{L})\d{0,2}[)\]]${NOT_AGAIN}`,
  raw`([a-j])\.${NOT_AGAIN}`,
  raw`\d{1,3}([a-h])(?= +[\p{L}\d(])${NOT_AGAIN}`,
  raw`([a-w])\d{1,3}(?= +[\p{L}\d(])${NOT_AGAIN}`,
];

/** Sentences before an equation. They have the place of an instruction, but may say anything. */
const SENTENCES_BEFORE = [
  raw`[^=^²:]*\p{L}{2}[^=^²:]*(?=:)`,
  raw`[¿¡]?(?:[\p{L}'-]+[,.]? +)*(?:${KNOWN_WORD}(?: \p{L}(?=,)|(?<=for|nach|dans|pour|para|em|en) \p{L}(?= +(?:[\p{L}\d(]|[-−]\S)))?)(?! *[+*/=^²])(?:,|\.(?= ))?`,
];

const UNWORDED = [
  // Bullets, with those of Word's Symbol font, and keycaps
  raw`[\p{So}•‣⁃◦·∙*>→\uF0A7\uF0B7\uF0D8]+|${CIRCLED}|\d\u20E3`,
  // 2)  2:  2.)  2.-  2.  2°
  raw`${ID}[°º]? ?(?:[)\]:、]\.?|\.\)|\.(?=-?\s))|\d{1,3}[°º]\.?`,
  // 1.2.3  (1.2.3)
  raw`[([]\d+(?:\.\d+){2,}[)\]]|\d+(?:\.\d+){2,}(?= )`,
  // (2). and (2) 3x², where no product can be meant
  raw`[([]${ID}[)\]](?: ?[.:](?!\d)|(?= *\d))`,
];

const NUMBER_OR_DASH = /^(?:[([]\d{1,3}[)\]]|\d{1,3}(?:\.\d{1,2})?(?:\.|(?= |\())|-(?= ))(?: -(?= ))? */;

/** A line's first number, before a second that is neither a group of thousands nor the fraction of a mixed number. */
const BEFORE_NUMBER =
  /^(?:\d{1,3}(?:\.\d{1,2})? +(?!\d{3}(?!\d)|\d+\/\d)(?=\d)|\d{1,3}\.(?=\d{1,2}[.,]\d|\(\w\)))/;

/** The end of a term, and a space. After an operator, what follows is part of the equation. */
const AFTER_TERM = raw`(?<=[^-−+*/=^(×·÷\s]) +`;

const TRAILING = [
  // A comment, an answer, or the space for one
  raw`\s(?:#|\/\/|% ).*`,
  raw`(?:→|⇒|⟹|=>|->) *\p{L}[₁₂12,]* *=.*|(?: +\p{L} ?= ?)?_{2,}| (?:\.{2,}|…+)`,
  // (2 P)  (*)  ②  ✓
  raw`[([]${MEASURE}\.?[)\]]|\(\*+\)|${CIRCLED}| \p{So}+`,
  // Q2  — Question 2  (Ex. 2)  (iv)  (E2)  2)
  raw`(?: +-)? +${EXERCISE}|[([](?:${EXERCISE}|eq\.? ?\d+)[)\]]`,
  raw`${AFTER_TERM}(?:[([](?:[ivx]{2,4}|e\d)[)\]]|\d{1,2}\)(?<!\([^)]*\)))`,
  // (b), (2b) and b), unless the equation has that letter
  raw`${AFTER_TERM}[([]?\d{0,2}([a-i])(?<!(?<!\p{L})\1(?!\p{L}).+)[)\]]`,
  // A label after dots, a full stop or a comma
  raw`(?:\.{2,}|[…_]+|-{2,}|[.,;] ) *\(\w{1,3}\)`,
  raw`[,;]? +\(?\p{L} ?∈ ?[ℝR]\)?`,
  // Punctuation. Dots after a digit may be a recurring decimal, and `4!` a factorial.
  raw`[,;:?。]|(?<!\.)\.|(?<== *0|\p{L})!`,
];

/** Sentences after one: in brackets, after a full stop, or from a word such as "for" or "by". */
const SENTENCES_AFTER = [
  raw`[([](?![^()[\]]*${FUNCTION})[^()[\]=^²\\]*\p{L}{3}[^()[\]=^²]*[)\]]`,
  raw`(?:[.?!] +[¿¡]?(?=\p{L}{2})|,? +(?=${KNOWN_WORD}))[^=]*`,
];

/** Labels come in layers, as in "• 2. (a) Solve", but not in many. */
const MAX_LAYERS = 5;

/** A line in three parts: labels and instructions, the equation, and remarks and punctuation. */
export interface Labelled {
  readonly before: string;
  readonly body: string;
  readonly after: string;
  /** A sentence among those that does more than ask for the roots, or may do. The line cannot be solved without it. */
  readonly unknown?: string | undefined;
}

const wordedLabel = finder(WORDED.map(atStart));
const unwordedLabel = finder(UNWORDED.map(atStart));
const sentenceBefore = finder(SENTENCES_BEFORE.map(atStart));
const sentenceAfter = finder(SENTENCES_AFTER.map(atEnd));
const trailingRemark = finder(TRAILING.map(atEnd));
const bareId = finder([raw`^(?:[([]?${ID}[.)\]]?|-)$`]);

/** The label that a text starts with, and the sentence that it ends with, if it is one. */
function leadingLabel(text: string): [label: string, sentence?: string] {
  const number = NUMBER_OR_DASH.exec(text)?.[0] ?? '';
  for (const skipped of number ? [number, ''] : ['']) {
    const rest = text.slice(skipped.length);
    const worded = wordedLabel(rest);
    if (worded) return [skipped + worded];
    const unworded = skipped ? '' : unwordedLabel(rest);
    if (unworded) return [unworded];
    const sentence = /\p{L}{2}/u.test(rest) && !(skipped && unwordedLabel(text)) && sentenceBefore(rest);
    if (sentence) return [skipped + sentence, sentence];
  }
  return [''];
}

/** Parts a line without markup from what is surely not its equation. */
export function splitLabels(text: string): Labelled {
  let [start, end] = [0, text.length];
  const sentences: string[] = [];
  for (let layer = 0; layer < MAX_LAYERS; layer++) {
    const [found, sentence] = leadingLabel(text.slice(start));
    const label = found || (layer === 0 ? BEFORE_NUMBER.exec(text)?.[0] : '');
    if (!label || cutsRecurring(text, start + label.length)) break;
    // A colon sets words apart from the equation, so they need not be known ones.
    if (sentence && (!/:\s*$/.test(sentence) || mayNarrow(sentence))) sentences.push(sentence);
    start += label.length;
  }
  for (let layer = 0; layer < MAX_LAYERS; layer++) {
    const rest = text.slice(start, end);
    const label = trailingRemark(rest);
    const remark = label || (/\p{L}{2}/u.test(rest) ? sentenceAfter(rest) : '');
    if (!remark || cutsRecurring(text, end - remark.length)) break;
    if (!label) sentences.push(remark);
    end = Math.max(start, text.slice(0, end - remark.length).trimEnd().length);
  }
  return {
    before: text.slice(0, start).trim(),
    body: text.slice(start, end),
    after: text.slice(end).trim(),
    unknown: sentences.find((sentence) => !onlyAsks(sentence))?.replace(/^[\s,.?!]+/, ''),
  };
}

/** Whether text is a label and nothing more. */
export function isLabel(text: string): boolean {
  if (bareId(text)) return true;
  const { body, unknown } = splitLabels(`${text} 0`);
  return body === '0' && !unknown;
}
