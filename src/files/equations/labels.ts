// What a worksheet puts around an equation, and cannot be part of it. What could be is left to numbering.ts.

const raw = String.raw;
const anyOf = (words: string): string => `(?:${words.trim().split(/\s+/).join('|').replaceAll('_', ' ')})`;

/** 3, 3.1, 3b */
const NUMBER = raw`\d{1,4}(?:\.\d{1,3})*[a-h]?`;
/** Those, and b, B2, iv. */
const ID = raw`(?:${NUMBER}|\p{L}\d{0,3}|[ivx]{2,5})`;
const CIRCLED = raw`[\u2460-\u249B\u24EB-\u24FF\u2776-\u2793\u3251-\u325F]`;
const FUNCTION = raw`(?<!\p{L})${anyOf('sinh? cosh? tanh? log ln lg exp abs sqrt pi minus squared')}(?!\p{L})`;

/** "Exercise 3", "Q3", "No. 3" */
const EXERCISE = raw`${anyOf(`exercise ex exo question qu? problem task example item part number no nr n[°º] № # §
  aufgabe aufg übung exercice ejercicio esercizio exercício questão opgave zadanie zad`)}\.? ?(?:no\.? ?|n° ?|#)?${NUMBER}`;

/** The words with which an instruction ends. Any others might be mathematics, as in "the square of x = 4". */
const LEAD_IN =
  anyOf(raw`solve factori[sz](?:e|ing) factor(?:ing)? equations? quadratic following exactly formula
  completing_the_square (?:roots?|zeroe?s|solutions?)_(?:of|to) if that which when where in let given consider
  (?:for|nach|dans|pour|para)_\p{L}(?=[,:]|_+[\p{L}\d(]|_+[-−]\S) find_\p{L}(?=,)
  löse gleichung résou(?:dre|s) résolvez l'équation resuelv[ae] resolv[ae]r? ecuación equação risolv(?:i|ere)
  l'equazione los_op vergelijking rozwiąż równanie`);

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
  // Any words before a colon
  raw`[^=^²:]*\p{L}{2}[^=^²:]*(?=:)`,
  raw`${EXERCISE}(?![\p{L}\d^²])(?: ?[.),;])?`,
  // Uppgift 3.
  raw`(?!${FUNCTION})\p{L}{3,} ${ID}(?:\.(?=-? )|\))`,
  raw`(?:[\p{L}']+,? +)*${LEAD_IN}(?![\p{L}'])(?:,|\.(?= ))?`,
  // Words of another script
  raw`(?:(?!\p{sc=Latin})\p{L}){2,}[,.]?|\d*[\p{sc=Han}\p{sc=Hang}]\d*(?= )`,
  // Whatever is said of a function, its zeros are the same: "The height is h = …".
  raw`(?:[\p{L}']{2,},? +|a +)+(?=(\p{L})(?: ?\(\p{L}\))? *=${NOT_AGAIN}.*\p{L})`,
  // b)  2b)  b.  b/  (iv)  [ ]
  raw`\d{0,3}(?!(?<=\d)x)\p{L}\)|\p{L}[./](?= )|[([][ivx]{2,5}[)\]]|\[[ x]\](?= )`,
  // (b)  (2b)  b.x²  2b x²  B2 x²
  raw`[([]\d{0,3}(\p{L})\d{0,2}[)\]]${NOT_AGAIN}`,
  raw`([a-j])\.${NOT_AGAIN}`,
  raw`\d{1,3}([a-h])(?= +[\p{L}\d(])${NOT_AGAIN}`,
  raw`([a-w])\d{1,3}(?= +[\p{L}\d(])${NOT_AGAIN}`,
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
  // (2 marks)  (hard)  (2 P)  (*)  ②  ✓
  raw`[([](?![^()[\]]*${FUNCTION})[^()[\]=^²<>\\]*\p{L}{3}[^()[\]=^²<>]*[)\]]`,
  raw`[([]\d+ (?:p|pt|be|vp)\.?[)\]]|\(\*+\)|${CIRCLED}| \p{So}+`,
  // Q2  — Question 2  (Ex. 2)  (iv)  (E2)  2)
  raw`(?: +-)? +${EXERCISE}|[([](?:${EXERCISE}|eq\.? ?\d+)[)\]]`,
  raw`${AFTER_TERM}(?:[([](?:[ivx]{2,4}|e\d)[)\]]|\d{1,2}\)(?<!\([^)]*\)))`,
  // (b), (2b) and b), unless the equation has that letter
  raw`${AFTER_TERM}[([]?\d{0,2}([a-i])(?<!(?<!\p{L})\1(?!\p{L}).+)[)\]]`,
  // A label after dots, a full stop or a comma
  raw`(?:\.{2,}|[…_]+|-{2,}|[.,;] ) *\(\w{1,3}\)`,
  // for x,  by factorising,  to 2 d.p.,  x ∈ ℝ,  and a next sentence
  raw`,? +(?:${anyOf('for by using with giving find nach durch mit pour par dans para por')} \p{L}|(?:correct )?to \d+ \p{L})[^=<>]*`,
  raw`[,;]? +(?:\(?\p{L} ?∈ ?[ℝR]\)?|please)`,
  raw`[.?!] +\p{L}{2}[^=]*`,
  // Punctuation. Dots after a digit may be a recurring decimal, and `4!` a factorial.
  raw`[,;:?。]|(?<!\.)\.|(?<== *0|\p{L})!`,
];

/** Labels come in layers, as in "• 2. (a) Solve", but not in many. */
const MAX_LAYERS = 5;

/** A line in three parts: labels and instructions, the equation, and remarks and punctuation. */
export interface Labelled {
  readonly before: string;
  readonly body: string;
  readonly after: string;
}

const wordedLabel = finder(WORDED.map(atStart));
const unwordedLabel = finder(UNWORDED.map(atStart));
const trailingRemark = finder(TRAILING.map(atEnd));
const bareId = finder([raw`^(?:[([]?${ID}[.)\]]?|-)$`]);

function leadingLabel(text: string): string {
  const number = NUMBER_OR_DASH.exec(text)?.[0] ?? '';
  const afterNumber = number && wordedLabel(text.slice(number.length));
  return afterNumber ? number + afterNumber : wordedLabel(text) || unwordedLabel(text);
}

/** Parts a line without markup from what is surely not its equation. */
export function splitLabels(text: string): Labelled {
  let [start, end] = [0, text.length];
  for (let layer = 0; layer < MAX_LAYERS; layer++) {
    const label = leadingLabel(text.slice(start)) || (layer === 0 ? BEFORE_NUMBER.exec(text)?.[0] : '');
    if (!label) break;
    start += label.length;
  }
  for (let layer = 0; layer < MAX_LAYERS; layer++) {
    const remark = trailingRemark(text.slice(start, end));
    if (!remark) break;
    end = Math.max(start, text.slice(0, end - remark.length).trimEnd().length);
  }
  return { before: text.slice(0, start).trim(), body: text.slice(start, end), after: text.slice(end).trim() };
}

/** Whether text is a label and nothing more. */
export const isLabel = (text: string): boolean => !!bareId(text) || splitLabels(`${text} 0`).body === '0';
