// Which letters get a key of their own. That goes by the alphabet alone, so it tells nothing about the word.
import type { Alphabet } from '../../../language/alphabet.js';

/** A message holds 25 buttons, and one of them leads to the rest. */
const MOST_KEYS = 24;

/** The letters that a language's words need least, rarest first. */
// prettier-ignore
const RAREST: Readonly<Record<string, string>> = {
  az: 'wjhğöfcçp', bs: 'qwxyđfć', cs: 'qwxgfš', da: 'qzwxc', de: 'qxy', en: 'jq', eo: 'qwxyĥĵŝŭ', es: 'wkx',
  et: 'qwxyzcžš', fi: 'qåxzw', fil: 'qxñ', fo: 'qwxzc', fr: 'wk', gl: 'wky', hr: 'qwxyđfć', hu: 'qwxü',
  is: 'qwzcxýéþúöæy', it: 'jw', lt: 'qwxhfc', lv: 'qwxyģhķfčž', mt: 'ycqvż', nb: 'qzwxc', nl: 'qx', nn: 'qzwxc',
  no: 'qzwxc', pl: 'qvxźńfćóśż', pt: 'wy', ro: 'qwykxâj', sk: 'qwxäôřfg', sl: 'qwxyđćf', sq: 'wçxy', sv: 'qwzxj',
  tr: 'qwxjfğöv', vi: 'fjwzăxqey',
  be: 'фэюшйжх', bg: 'ьюйщфх', kk: 'ъьэщһюцчфвяхйүөұг', mk: 'ѕџљѓќњх', mn: 'щъфкпюеьжя', sr: 'џђфњљћ',
  uk: 'ґїєщюфжхш', fa: 'ءژظثضذغطص',
};

/** The same for each script, where the language is not known. */
const USUALLY_RAREST = 'qx' + 'ґъїєэщюфіжцй' + 'ءظغضثذ';

/** An alphabet's letters, each lot in its order: those that take one tap, and those that take two. */
export function keysOf({ letters, language }: Alphabet): { common: string[]; rare: string[] } {
  const all = [...letters];
  const byRarity = new Set([...(RAREST[language] ?? ''), ...USUALLY_RAREST, ...all.toReversed()]);
  const rare = [...byRarity].filter((it) => all.includes(it)).slice(0, Math.max(0, all.length - MOST_KEYS));
  return { common: all.filter((it) => !rare.includes(it)), rare: all.filter((it) => rare.includes(it)) };
}
