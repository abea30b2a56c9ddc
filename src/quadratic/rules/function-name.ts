/** What a function's value is called: `h =`, `p(x) =`, `y₁ =`, `Area =`; or `= y` at the end. */
const NAME_FIRST = /^((\p{L}+)(?:[₀-₉]|_\{?\w\}?|(?<=[yfgY])[\d'′])?(?: ?\((\p{L})\))?) *=(?!=)/u;
const NAME_LAST = /= *((y|[fgh](?= ?\())(?: ?\((\p{L})\))?)$/u;

const hasLetter = (text: string, letter: string): boolean =>
  new RegExp(String.raw`(?<![\p{L}\\])${letter}(?!\p{L})`, 'iu').test(text);

/** Takes a function's name off its formula, so that the formula's zeros are sought. */
export function splitName(text: string): { name?: string; formula: string } {
  const [found, name, letters = '', argument] = NAME_FIRST.exec(text) ?? NAME_LAST.exec(text) ?? [];
  if (!found || !name) return { formula: text };
  const formula = text.startsWith(found) ? text.slice(found.length) : text.slice(0, -found.length);
  // `xy` is a product and `sin(x)` no name, and `x = x²` is an equation in x.
  const isName = letters.length === 1 || (letters.length > 3 && !argument);
  const ofAnother =
    hasLetter(formula, argument ?? String.raw`(?!e[-+]?\d)\p{L}`) && !hasLetter(formula, letters);
  return isName && ofAnother ? { name, formula: formula.trim() } : { formula: text };
}
