const decimalMarks = new Map<string, string>();

function decimalMark(language: string): string {
  const mark = decimalMarks.get(language) ?? (1.5).toLocaleString(language).charAt(1);
  decimalMarks.set(language, mark);
  return mark;
}

/**
 * Mathematics as a language writes it. Where the decimal mark is a comma, a semicolon parts one number from the next,
 * so that a pair of roots never reads as one decimal. The text's numbers are written as in English, and none is a person's.
 */
export const inNumerals = ({ language }: { readonly language: string }, text: string): string =>
  language === 'en' || decimalMark(language) === '.'
    ? text
    : text
        .replace(/(?<=\d),(?=\d{3})/g, '\u202F')
        .replace(/(?<=[\d)]), (?=[-−(√\d]|\p{L} ?[=≈])/gu, '; ')
        .replace(/(?<=\d)\.(?=\d)/g, ',');
