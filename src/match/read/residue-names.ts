/* prettier-ignore */
const LETTERS: Readonly<Record<string, string>> = {
  Ala: 'A', Arg: 'R', Asn: 'N', Asp: 'D', Cys: 'C', Gln: 'Q', Glu: 'E', Gly: 'G', His: 'H', Ile: 'I',
  Leu: 'L', Lys: 'K', Met: 'M', Phe: 'F', Pro: 'P', Ser: 'S', Thr: 'T', Trp: 'W', Tyr: 'Y', Val: 'V',
  Sec: 'U', Pyl: 'O', Asx: 'B', Glx: 'Z', Xle: 'J', Xaa: 'X',
};

/** A regular expression for an amino acid's code of three letters, written like Ala. */
export const THREE_LETTER_CODE = `(?:${Object.keys(LETTERS).join('|')})`;

/** Residues of synthetic peptides that have no letter. Taking one for a modification would shorten the peptide. */
export const UNLETTERED =
  /^(Aib|Abu|Nle|Nva|Orn|Cit|Hyp|Sar|Da[bp]|Ch[ag]|[12]?-?Nal|Pen|Tic|Tle|Hcy|Hse|Gla|Phg|Pip|Bpa|Sta|Dha|[bβ]-?Ala)$/i;

/** The letter for a code of three letters, in any case. */
export const letterFor = (code: string): string | undefined =>
  code.length === 3 ? LETTERS[code.charAt(0).toUpperCase() + code.slice(1).toLowerCase()] : undefined;
