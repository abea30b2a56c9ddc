const LEVEL = '0123456789+-−–';
const SCRIPTS = {
  superscript: { characters: '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻', sign: '^' },
  subscript: { characters: '₀₁₂₃₄₅₆₇₈₉₊₋₋₋', sign: '_' },
};
/** The end of 1st, Mme or XIXe, which is typed level too. */
const ENDING = /^(?:\p{L}{2,}|[eoªº°®™]|)$/u;

/** Whether text is raised or lowered. */
export type Script = keyof typeof SCRIPTS;

/** Raised or lowered text as plain text shows it: `3²`, `H₂O`, `2^(n)`. */
export function spelt(text: string, script: Script): string {
  const { characters, sign } = SCRIPTS[script];
  const core = text.trim();
  if (ENDING.test(core)) return text;
  const small = [...core].map((character) => characters[LEVEL.indexOf(character)]);
  return text.replace(core, () => (small.every(Boolean) ? small.join('') : `${sign}(${core})`));
}
