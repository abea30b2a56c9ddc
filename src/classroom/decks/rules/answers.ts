// A term is often several answers in one, as vocabulary lists write them: "grey/gray", "(sich) freuen", "die Blume, -n".

/** Brackets and slashes multiply, so only so many readings of one term are kept. */
const MOST_ANSWERS = 16;

const CLOSING = /[\s.,;:!?…。、！？؟।]+$/u;
/** A plural's or a gender's ending, or a part of speech, after a comma. */
const GRAMMAR = /^(?:[\p{Pd}¨"=~]\S*(?: \S+)?|e?[ns]|er?|nen|[mf]|(?:[mfnv]|pl|sg|adj|adv)\.|\(.*\))$/u;
/** Brackets that stand alone, or that hold a few small letters of a word. Those of "Ca(OH)2" and "f(x)" are neither. */
const OPTIONAL =
  /(?<=^|\s)[([]([^()[\]]+)[)\]](?=\s|\p{Ll}{3}|[.!?]*$)|(?<=\p{L}{3})\((-?(?!x\))\p{Ll}{1,5})\)|（([^（）]+)）/u;
const UNIT =
  /^(?:[kcdmµμn]?(?:m|g|l|L|s|mol|J|W|N|V|Pa|cal)|h|hr|min|sec|K|kWh|rad|mi|ft|lb|bit|[kMG]b)[²³23]?$/u;
/** What takes the place of a word's last vowel, or follows it, as in "amigo/a" and "Lehrer/in". */
const ENDING = /^-?(?:as?|e|es|in|innen|ne|le|s|r|n)$/;
const ARTICLES =
  /^(?:el|la|los|las|le|les|un|une|una|der|die|das|ein|eine|il|lo|o|a|os|as|um|uma|an|de|het)$/i;

/** Text without the punctuation that closes it, or opens it in Spanish. Answers are compared in this form. */
export const unpunctuated = (text: string): string => text.replace(CLOSING, '').replace(/^[¿¡]+/, '');

const wordsIn = (text: string): string[] => text.split(' ');
const isCapitalised = (text: string): boolean => /^\P{L}*\p{Lu}/u.test(text);

/** Commas part a list of like things, such as "Sofa, Couch", and not a sentence, such as "No, thank you". */
function listed(text: string): string[] {
  const [first = '', ...others] = text.split(/, (?![^(]*\))/);
  const rest = others.filter((part) => !GRAMMAR.test(part));
  const isLike = (part: string): boolean =>
    isCapitalised(part) === isCapitalised(first) && wordsIn(part).length === wordsIn(first).length;
  return rest.length === 0 || (rest.every(isLike) && !/[.!?]$/.test(text)) ? [first, ...rest] : [text];
}

/** With and without each part in brackets. One at the end is a remark, so the first answer leaves it out. */
function bracketed(text: string): string[] {
  const match = OPTIONAL.exec(text);
  if (!match) return [text];
  const [before, after] = [text.slice(0, match.index), text.slice(match.index + match[0].length)];
  const inside = (match[1] ?? match[2] ?? match[3] ?? '').replace(/^-/, '');
  const parts = before !== '' && !/\p{L}/u.test(after) ? ['', inside] : [inside, ''];
  return bracketed(after)
    .slice(0, MOST_ANSWERS)
    .flatMap((end) => parts.map((part) => before + part + end));
}

/** The words that one with slashes stands for. Units, fractions and abbreviations stand for themselves. */
function choicesIn(word: string): string[] {
  const [first = '', ...rest] = word.split('/');
  const parts = [first, ...rest].map(unpunctuated);
  if (parts.every((part) => ARTICLES.test(part))) return [first, ...rest];
  if (first.length > 3 && !UNIT.test(first) && rest.every((part) => ENDING.test(part)))
    return [
      first,
      ...rest.map(
        (end) => (/^-?a/.test(end) ? first.replace(/(?:os?|e)$/, '') : first) + end.replace('-', ''),
      ),
    ];
  const isWord = (part: string): boolean =>
    /\p{Ll}\p{M}*\p{Ll}|\p{Lu}\p{Ll}|\p{Lo}/u.test(part) && !UNIT.test(part);
  return parts.every(isWord) ? [first, ...rest] : [word];
}

/** A slash parts whole phrases of one shape, as in "der Arzt/die Ärztin", and otherwise the words beside it. */
function slashed(text: string): string[] {
  const sides = text.split('/').map(wordsIn);
  const length = sides[0]?.length ?? 0;
  const isPhrases = length > 1 && sides.every((side) => side.length === length);
  const choices = wordsIn(text).map(choicesIn);
  if (isPhrases && choices.some((each) => each.length > 1)) return text.split('/');
  return choices.reduce((starts, words) =>
    starts.flatMap((start) => words.map((word) => `${start} ${word}`)).slice(0, MOST_ANSWERS),
  );
}

/** All that counts as a tidy term. The first is the one to play or show, and the term as written is among them. */
export function acceptedAnswers(term: string): [string, ...string[]] {
  if (!/[/,;([（／；]/.test(term)) return [term];
  const readings = term
    .split(/(?:; | \/ |[／；])(?![^(]*\))/)
    .flatMap(listed)
    .flatMap(bracketed)
    .flatMap((text) => slashed(text.replace(/ +/g, ' ').trim()))
    .filter((text) => /\p{L}/u.test(text));
  const [first = term, ...rest] = new Set([...readings.slice(0, MOST_ANSWERS), term]);
  return [first, ...rest];
}
