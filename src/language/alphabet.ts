/** The letters of a round. They depend on its language and script alone, so its keyboard gives nothing away. */
export interface Alphabet {
  /** Decides which other characters count as these letters: á is a in Spanish, but ñ is not n. */
  readonly language: string;
  /** In the language's order. Empty for a script that has no keyboard here, in which every letter is typed. */
  readonly letters: string;
  readonly vowels: string;
  /** Set for a round whose word was stored without the marks of its term, as ふた for ぶた. */
  readonly dropsMarks?: boolean;
}

/** The language of terms for which nobody has named one. */
export const UNKNOWN_LANGUAGE = 'und';

const A_TO_Z = 'abcdefghijklmnopqrstuvwxyz';

export const ENGLISH: Alphabet = { language: 'en', letters: A_TO_Z, vowels: 'aeiou' };

/** What a language adds to a–z: the letters that its dictionaries set apart. */
// prettier-ignore
const LATIN: Readonly<Record<string, string>> = {
  az: 'çəğıöşü', bs: 'čćđšž', cs: 'čřšž', da: 'æøå', de: 'ß', eo: 'ĉĝĥĵŝŭ', es: 'ñ', et: 'šžõäöü', fi: 'åäö',
  fil: 'ñ', fo: 'æøå', gl: 'ñ', hr: 'čćđšž', hu: 'öü', is: 'áðéíóúýþæö', lt: 'čšž', lv: 'čģķļņšž', mt: 'ċġħż',
  nb: 'æøå', nn: 'æøå', no: 'æøå', pl: 'ąćęłńóśźż', ro: 'ăâîșț', sk: 'äčôřšž', sl: 'čćđšž', sq: 'çë', sv: 'åäö',
  tr: 'çğıöşü', vi: 'ăâđêôơư',
};

const CYRILLIC = 'абвгдежзиклмнопрстуфхцчш';
const RUSSIAN = `${CYRILLIC}йщъыьэюя`;
const ARABIC = 'ابتثجحخدذرزسشصضطظعغفقلمنهو';

/** A script, and its letters in some languages and in any other. */
interface Script {
  readonly pattern: RegExp;
  readonly usual: string;
  readonly own?: Readonly<Record<string, string>>;
}

const SCRIPTS: readonly Script[] = [
  {
    pattern: /\p{Script=Latin}/gu,
    usual: A_TO_Z,
    own: Object.fromEntries(Object.entries(LATIN).map(([language, more]) => [language, A_TO_Z + more])),
  },
  {
    pattern: /\p{Script=Cyrillic}/gu,
    usual: `${RUSSIAN}ґєії`,
    own: {
      be: `${CYRILLIC.replace('и', 'і')}йўыьэюя`,
      bg: `${CYRILLIC}йщъьюя`,
      kk: `${RUSSIAN}әғқңөұүһі`,
      mk: `${CYRILLIC}ѓѕјљњќџ`,
      mn: `${RUSSIAN}өү`,
      ru: RUSSIAN,
      sr: `${CYRILLIC}ђјљњћџ`,
      uk: `${CYRILLIC}ґєіїйщьюя`,
    },
  },
  { pattern: /\p{Script=Greek}/gu, usual: 'αβγδεζηθικλμνξοπρστυφχψω' },
  { pattern: /\p{Script=Hebrew}/gu, usual: 'אבגדהוזחטיכלמנסעפצקרשת' },
  { pattern: /\p{Script=Arabic}/gu, usual: `${ARABIC}كيءة`, own: { fa: `${ARABIC}کیءپچژگ` } },
];

/** The vowels of every alphabet above. In the other scripts all wrong letters cost the same. */
const VOWELS = 'aeiouáäåâăąæéêëęəíîıóöõôøơúüưý' + 'аеєиіїоуыэюяәөұү' + 'αεηιουω';

/** Letters that are vowels only in some languages. */
const ALSO_VOWELS: Readonly<Record<string, string>> = {
  ...Object.fromEntries('cs da fi fo fr is lt nb nn no pl sk sq sv vi'.split(' ').map((it) => [it, 'y'])),
  bg: 'ъ',
  cy: 'wy',
};

const collators = new Map<string, Intl.Collator>();

/** Orders letters as a language does, and finds those equal that differ only by its accents or by case. */
export function collatorOf(language: string): Intl.Collator {
  // With no fallback, a language that Node lacks would get the rules of the machine's own.
  const collator = collators.get(language) ?? new Intl.Collator([language, 'en'], { sensitivity: 'base' });
  collators.set(language, collator);
  return collator;
}

const alphabets = new Map<string, Alphabet>([[`en ${A_TO_Z}`, ENGLISH]]);

function alphabetWith(letters: string, language: string): Alphabet {
  const known = alphabets.get(`${language} ${letters}`);
  if (known) return known;
  const sorted = [...letters].sort(collatorOf(language).compare);
  const vowels = sorted.filter((letter) => (VOWELS + (ALSO_VOWELS[language] ?? '')).includes(letter));
  const alphabet = { language, letters: sorted.join(''), vowels: vowels.join('') };
  alphabets.set(`${language} ${letters}`, alphabet);
  return alphabet;
}

/** The alphabet in which a term is played: the language's letters in the script that most of the term is in. */
export function alphabetOf(term: string, language: string): Alphabet {
  const tally = (pattern: RegExp): number => term.match(pattern)?.length ?? 0;
  const letters = tally(/\p{L}/gu);
  const script = SCRIPTS.find(({ pattern }) => 2 * tally(pattern) >= letters);
  return alphabetWith(script?.own?.[language] ?? script?.usual ?? '', language);
}

/** Whether a folded character is one to guess. All others start revealed. */
export const isLetter = (character: string, { letters }: Alphabet): boolean =>
  letters === '' ? /\p{L}/u.test(character) : letters.includes(character);

/** A letter as its key shows it. ß has no capital of one letter. */
export function capital(letter: string, { language }: Alphabet): string {
  const upper = letter.toLocaleUpperCase(language);
  return upper.length === letter.length ? upper : letter;
}
