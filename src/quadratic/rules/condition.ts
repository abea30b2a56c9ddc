// For the places where words are let by unread: a title, a label before a colon, other columns, talk around code.

const raw = String.raw;

// The starts of words, in Labmate's languages.
const SIGN = raw`positi[vf]|n[eé]gati[vf]|додатн|від['ʼ’]ємн`;
const SIZE = raw`(?:larg|bigg|great|small)e(?:r|st)|lesser|least|größ[et]|kleine?(?:re|ste)|plus (?:grand|petit)|mayor|menor|maior|(?:най)?(?:більш|менш)`;
const KIND = raw`natur(?:[ae]l|ais)|natürlich|integer|whole number|ganzzahl|ganzen? zahl|enti[eè]r|enter[oa]|inteir|натуральн|ціл[иі]`;
const OTHER_ASK = raw`non-?zero|how many|number of|interval|between|zwischen|entre |проміж|(?:sum|product) of|(?:summe|produkt) der|(?:somme|produit) des|suma de|soma d|produc?to d|суму|добуток`;
const ROOT = raw`root|solution|answer|value|zero|lösung|nullstelle|racine|ra[ií][zc]|soluc|soluç|valor|кор[іе]н|розв['ʼ’]яз[ок]`;

const startOf = (words: string): RegExp => new RegExp(raw`(?<!\p{L})(?:non|nicht|не)?(?:${words})`, 'iu');

/** `a ≠ 0`, `a > 1` and `d < 0` are about the kind of equation. */
const LIMITED =
  /(?<!\p{L})(?!a ?(?:≠ ?0|[>≠] ?1)|d)[a-zх] ?(?:[<>≤≥≠]=? ?[-−\d]|∈ ?[ℕℤℚNZQ[\]])|[\d ][<>≤≥] ?[a-zх](?!\p{L})/u;
const UNKNOWN = /(?<!\p{L})[xхtn](?![\p{L}'])/u;
/** A set of numbers, an interval, or words in a script whose meaning is not known here. */
const SET =
  /[ℕℤℚ]|(?![ºª])\p{Lo}|ℝ ?[-+*⁺⁻₊]|(?<!\p{L})(?:[Ii]n|[Dd]ans|[Ee][mn]|=) (?:I?[NZQ](?![\p{L}\d])|R[-+*]|[[\](] ?[-−\d])/u;
const FIND = startOf(
  raw`(?:find|work out|evaluate|what is|calcul[ae][rz]?|calculate|d[eé]termin[ae][rz]?|berechnen?|bestimmen?|trouve[rz]?|halla|encuentra|encontre|знайд(?:и|іть)|обчисліть)(?!\p{L})`,
);
const ANY_ROOT = startOf(raw`${ROOT}|(?<!\d)[xх](?: \p{L}|,)`);
const OF_VALUES = startOf(`${SIGN}|${SIZE}|${KIND}`);
const SOME_ROOTS = startOf(raw`(?:${SIGN}|${SIZE})\p{L}* (?:${ROOT})|(?:${ROOT})\p{L}* (?:${SIGN}|${SIZE})`);
const NARROWING = startOf(
  raw`${SIGN}|${SIZE}|${KIND}|${OTHER_ASK}|(?:odd|even|highe(?:r|st)|lowe(?:r|st)|prime|rational|first|second) (?:${ROOT})`,
);
const OF_EQUATION =
  /\p{L}+ (?:leading )?(?:[ck]oeff?i[cz]ient|dis[ck]riminant)\p{L}*(?: (?:positi|n[eé]gati)\p{L}+)?/giu;

/** Whether text says which values the unknown may have: `x > 0`, `n ∈ ℕ`, "x is positive". */
export const statesCondition = (text: string): boolean =>
  LIMITED.test(text) || (UNKNOWN.test(text) && OF_VALUES.test(text));

/** Whether a title does that, or asks for "the positive root". "Negative coefficients" is only a topic. */
export const picksRoots = (title: string): boolean => statesCondition(title) || SOME_ROOTS.test(title);

/** Whether the words that lead to an equation may ask for something other than all its roots. */
export const mayNarrow = (label: string): boolean =>
  LIMITED.test(label) ||
  (FIND.test(label) && !ANY_ROOT.test(label)) ||
  SET.test(label) ||
  NARROWING.test(label.replace(OF_EQUATION, ''));
