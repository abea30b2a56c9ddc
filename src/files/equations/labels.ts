// What a worksheet puts around an equation, and cannot be part of it. What could be is left to numbering.ts.

const raw = String.raw;
const anyOf = (words: string): string => `(?:${words.trim().split(/\s+/).join('|')})`;

/** 3, 3.1, 3b, b, B2, iv */
const ID = raw`(?:\d{1,4}(?:\.\d{1,3})*[a-h]?|\p{L}\d{0,3}|[ivx]{2,5})`;
const CIRCLED = raw`[\u2460-\u249B\u24EB-\u24FF\u2776-\u2793\u3251-\u325F]`;
/** Words that would change the equation if they were taken off. */
const MATHS_WORD = raw`${anyOf('sinh? cosh? tanh? log ln lg exp abs sqrt pi minus moins menos negative half twice squared cubed')}(?!\p{L})`;
const WORD = raw`(?!${MATHS_WORD}|(?:x\p{L}|\p{L}x)(?!\p{L}))\p{L}[\p{L}']+(?![\p{L}'\d^²]| *[+=*/])`;
const EXERCISE =
  anyOf(`exercise ex exo question qu? problem task example item part number no nr n[°º] № # aufgabe aufg
  übung exercice ejercicio esercizio exercício questão opgave zadanie zad`);
const INSTRUCTION =
  anyOf(`solve find factori[sz]e factor determine calculate what roots zeroe?s please löse lösen bestimmen?
  berechnen? résou(?:dre|s) résolvez trouve[rz]? déterminer resuelv[ae] resolv[ae]r? halla risolv(?:i|ere) los rozwiąż`);
/** The unknown as an instruction names it: "for x", "x if". */
const NAMED_UNKNOWN = raw`(?:(?:for|nach|dans|pour|para) \p{L}(?=[,:]| +[\p{L}\d(]| +[-−]\S)|\p{L}(?=,| (?:if|when|where|given|such|in|wenn|si) ))`;

const atStart = (source: string): RegExp => new RegExp(raw`^(?:${source})(?: ?:)?\s*`, 'iu');
const atEnd = (source: string): RegExp => new RegExp(raw`(?:${source})$`, 'iu');

/** Labels with words or letters. Any number in front of one of these is a label too. */
const WORDED = [
  raw`[^=^²:]*\p{L}{2}[^=^²:]*:`,
  raw`${EXERCISE}\.? ?(?:no\.? ?|n° ?|#)?\d{1,4}(?:\.\d{1,3})*[a-h]?(?![\p{L}\d^²])(?: ?[.:),;])?`,
  raw`${WORD} ${ID}(?:[.:](?= )|\))`,
  raw`${INSTRUCTION}(?![\p{L}'])(?:,? +(?:${NAMED_UNKNOWN}|${WORD}))*(?: ?[,:]|\.(?= ))?`,
  raw`(?:(?!\p{sc=Latin})\p{L}){2,}[,:.]?|\p{sc=Han}`,
  // Whatever is said of a function, its zeros are the same: "The height is h = …".
  raw`(?:[\p{L}']+,? +){2,}(?=(\p{L})(?: ?\(\p{L}\))? *=(?!.*(?<!\p{L})\1(?!\p{L})).*\p{L})`,
  raw`\p{L}(?:\)|\.(?= )|\/(?= ))`,
  // In `(t)(t - 1)` and `a.(a - 1)` the letter is the unknown, so a label's letter must not come again.
  raw`(?:[([]\d{0,3}(\p{L})\d{0,2}[)\]]|([a-j])\.|\d{1,3}([a-h])(?= +[\p{L}\d(])|([a-w])\d{1,3}(?= +[\p{L}\d(]))(?!.*(?<!\p{L})(?=\p{L})\1\2\3\4(?!\p{L}))`,
].map(atStart);

const UNWORDED = [
  raw`[\p{So}•‣⁃◦·∙*>→\uF0A7\uF0B7\uF0D8]+|${CIRCLED}|\d\u20E3`,
  raw`${ID}[°º]? ?(?:[)\]:、]|\.\)|\.-(?= ))[.:]?|${ID}\.(?=\s)|\d{1,3}[°º]\.?`,
  raw`[([](?:[ivx]{2,5}|\d+(?:\.\d+){2,})[)\]]|\d+(?:\.\d+){2,}(?= )`,
  raw`[([]${ID}[)\]](?: ?[.:](?!\d)|(?= *\d))`,
].map(atStart);

/** A line's first number, before a second that is neither a group of thousands nor the fraction of a mixed number. */
const BEFORE_NUMBER =
  /^(?:\d{1,3}(?:\.\d{1,2})? +(?!\d{3}(?!\d)|\d+\/\d)(?=\d)|\d{1,3}\.(?=\d{1,2}[.,]\d|\(\w\)))/;

const NUMBER_OR_DASH = /^(?:[([]\d{1,3}[)\]]|\d{1,3}(?:\.\d{1,2})?(?:\.|(?= |\())|-(?= ))(?: -(?= ))? */;

const TRAILING = [
  raw`\s(?:#|\/\/|% ).*`,
  raw`(?:→|⇒|⟹|=>|->) *\p{L}[₁₂12,]* *=.*`,
  raw`[([](?![^()[\]]*(?<!\p{L})${MATHS_WORD})[^()[\]=^²<>\\]*\p{L}{3}[^()[\]=^²<>]*[)\]]`,
  raw`[([]\d+ ?(?:p|pt|be|vp)\.[)\]]|[([]\d+ (?:p|pt|be|vp)[)\]]|\(\*+\)|${CIRCLED}`,
  raw`(?<=[^-−+*/=^\s]) +[([](?:([a-i])(?<!(?<!\p{L})\1(?!\p{L}).+)|[ivx]{2,4}|e\d|eq\.? ?\d+)[)\]]`,
  raw`(?:\.{2,}|[…_]+|-{2,}) *\(\w{1,3}\)| (?:\.{2,}|…+)|_{2,}`,
  raw`,? +(?:(?:for|by|using|with|giving|nach|durch|mit|pour|par|dans|para|por) \p{L}|(?:correct )?to \d+ \p{L})[^=<>]*`,
  raw`[,;]? +\(?\p{L} ?∈ ?[ℝR]\)?`,
  raw`[.?!] +\p{L}{2}[^=]*`,
  // Dots after a digit may be a recurring decimal, and `4!` a factorial.
  raw`[,;:?。]|(?<!\.)\.|(?<== *0|\p{L})!`,
].map(atEnd);

/** Labels come in layers, as in "• 2. (a) Solve", but not in many. */
const MAX_LAYERS = 5;

function firstMatch(patterns: readonly RegExp[], text: string): string {
  for (const pattern of patterns) {
    const found = pattern.exec(text);
    if (found) return found[0];
  }
  return '';
}

function leadingLabel(text: string): string {
  const number = NUMBER_OR_DASH.exec(text)?.[0] ?? '';
  const afterNumber = number && firstMatch(WORDED, text.slice(number.length));
  return afterNumber ? number + afterNumber : firstMatch(WORDED, text) || firstMatch(UNWORDED, text);
}

/** A line without markup in three parts: labels and instructions, the equation, and remarks and punctuation. */
export function splitLabels(text: string): { before: string; body: string; after: string } {
  let [start, end] = [0, text.length];
  for (let layer = 0; layer < MAX_LAYERS; layer++) {
    const label = leadingLabel(text.slice(start)) || (layer === 0 ? BEFORE_NUMBER.exec(text)?.[0] : '');
    if (!label) break;
    start += label.length;
  }
  for (let layer = 0; layer < MAX_LAYERS; layer++) {
    const remark = firstMatch(TRAILING, text.slice(start, end));
    if (!remark) break;
    end = text.slice(0, end - remark.length).trimEnd().length;
  }
  return {
    before: text.slice(0, start).trim(),
    body: text.slice(start, end),
    after: text.slice(Math.max(start, end)).trim(),
  };
}

const BARE_ID = new RegExp(raw`^(?:[([]?${ID}[.)\]]?|-)$`, 'iu');

/** Whether text is a label and nothing more. */
export const isLabel = (text: string): boolean => BARE_ID.test(text) || splitLabels(`${text} 0`).body === '0';
