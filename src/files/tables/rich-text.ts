// read-excel-file joins a cell's runs of text, whatever their style, which would make 32 of 3².

const RUN = /<((?:\w+:)?r)>(?:(?!<\/?\1>).)*<\/\1>/gs;
const POSITION = /<(?:\w+:)?vertAlign\s[^<>]*["'](superscript|subscript)["']/;
const TEXT = /(<(?:\w+:)?t(?:\s[^<>]*)?>)([^<]+)/;

const LEVEL = '0123456789+-−–';
const SCRIPTS = {
  superscript: { characters: '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻', sign: '^' },
  subscript: { characters: '₀₁₂₃₄₅₆₇₈₉₊₋₋₋', sign: '_' },
};
/** The end of 1st, Mme or XIXe, which is typed level too. */
const ENDING = /^(?:\p{L}{2,}|[eoº°®™]|)$/u;

function shifted(text: string, { characters, sign }: { characters: string; sign: string }): string {
  const core = text.trim();
  if (ENDING.test(core)) return text;
  const small = [...core].map((character) => characters[LEVEL.indexOf(character)]);
  return text.replace(core, () => (small.every(Boolean) ? small.join('') : `${sign}(${core})`));
}

/** A part's XML, as Latin-1, with raised and lowered runs spelt as plain text shows them: `3²`, `H₂O`, `2^(n)`. */
export function withScriptsSpelt(xml: string): string {
  if (!xml.includes('vertAlign')) return xml;
  const spelt = Buffer.from(xml, 'latin1')
    .toString()
    .replace(RUN, (run) => {
      const position = POSITION.exec(run)?.[1] as keyof typeof SCRIPTS | undefined;
      return position
        ? run.replace(TEXT, (_, tag: string, text: string) => tag + shifted(text, SCRIPTS[position]))
        : run;
    });
  return Buffer.from(spelt).toString('latin1');
}
