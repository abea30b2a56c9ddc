// For the places where words are let by unread: a name before a colon, a table's other columns, talk around code.

/** A pattern for the start of "positive", "negative", "natural" and "integer" in Labmate's languages. */
export const KIND_OF_NUMBER =
  "(?:positi|n[eé]gati|natur[ae]l|natürlich|integer|ganzzahl|entier|entero|inteir|додатн|від['ʼ’]ємн|натуральн)";

const LIMITED = /(?<!\p{L})[a-z] ?(?:[<>≤≥≠]=? ?[-−\d]|∈ ?[ℕℤℚNZQ])|[\d ][<>≤≥] ?[a-z](?!\p{L})/u;

/** Whether text says which values the unknown may have: `x > 0`, `n ∈ ℕ`, "x is positive". */
export const statesCondition = (text: string): boolean =>
  LIMITED.test(text) ||
  (/(?<!\p{L})[xхtn](?![\p{L}'])/u.test(text) && new RegExp(KIND_OF_NUMBER, 'iu').test(text));
