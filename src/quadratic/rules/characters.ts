const BEYOND_ASCII = /[^\0-~]/;

/** Full-width signs from East Asian keyboards, Roman numerals, and the italic and bold letters and digits of equation editors. */
const STYLED = /[\uFF01-\uFF5E\uFE62-\uFE66\u210E\u2160-\u217F\u{1D400}-\u{1D7FF}]/gu;
/** Direction marks, joiners and their like. A soft hyphen stays, since some programs copy a minus as one. */
const INVISIBLE = /(?!\u00AD)\p{Cf}|[\uFE00-\uFE0F]/gu;

const LOOK_ALIKES: readonly (readonly [RegExp, string])[] = [
  [/[\u2010-\u2015\u2796\u02D7]/g, '-'],
  [/(?<=\d)\u2062(?=\d)/g, '*'],
  [/[\p{Zs}\u2064]/gu, ' '],
  [/\u066B/g, '.'],
  [/[\u066C’]/g, "'"],
  [/\u060C/g, ','],
  [/[⁄∕]/g, '/'],
  // Cyrillic and Greek keyboards have an x of their own, which people mix with the Latin one.
  [/(?<!\p{L})[хХχ](?!\p{L})/gu, 'x'],
];

/** Every script's digits run from 0 to 9, in blocks of ten. */
function asciiDigit(digit: string): string {
  const point = digit.codePointAt(0) ?? 0;
  let zero = point;
  while (/\p{Nd}/u.test(String.fromCodePoint(zero - 1))) zero--;
  return String((point - zero) % 10);
}

/** Text with ASCII for what only looks different, and without what cannot be seen. A true minus sign stays. */
export function folded(text: string): string {
  if (!BEYOND_ASCII.test(text)) return text;
  const unstyled = text
    .replace(STYLED, (styled) => styled.normalize('NFKC'))
    .replace(/(?!\d)\p{Nd}/gu, asciiDigit);
  return LOOK_ALIKES.reduce((all, [old, by]) => all.replace(old, by), unstyled).replace(INVISIBLE, '');
}

/** What a word processor makes of 1/2 and its like, as one character or as raised and lowered digits. */
export const SMALL_FRACTION = /[¼-¾⅐-⅞]|[⁰¹²³⁴-⁹]+\/[₀-₉]+/;

/** "½" as "1/2". */
export const slashed = (fraction: string): string => fraction.normalize('NFKC').replace('⁄', '/');
