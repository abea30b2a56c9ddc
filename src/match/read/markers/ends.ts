// What search engines and suppliers write at a peptide's ends.

/** How sure it is that a part was meant so. A `likely` reading stands unless the rest of the file is against it. */
export type Certainty = 'possible' | 'likely' | 'sure';

/** A peptide without one kind of thing at its ends. */
export interface Trimmed {
  readonly text: string;
  readonly certainty: Certainty;
}

const FLANK = String.raw`[A-Za-z*_-]|\[[A-Z-]+\]`;
const DOTTED = new RegExp(String.raw`^(${FLANK})\.(?!\.)(.+)\.(${FLANK})$`);
const MARKED = /^\([A-Z-]\)(.+)\([A-Z-]\)$|^_(.+)_$|^[A-Z-]\|([^|]{5,})\|[A-Z-]$/;
/** Rarer forms count only where trypsin cuts: one flank, flanks of several residues, and hyphens for the dots. */
const TRYPTIC =
  /^[KR-]\.([A-Z]{5,})$|^([A-Z]{4,}[KR])\.[A-Z-]$|^[A-Z]{0,4}[KR][.-]([A-Z]{4,}[KR])[.-][A-Z*]{1,5}$/;

/** ProForma's /2, Spectronaut's .2, Skyline's ++, and a paper's 2+. */
const CHARGE = /(\/[+-]?\d(\[[^[]*\])?|(?<=_)\.\d|_\d|\+{2,6}|\+\d|[ (]\d\+\)?|(?<=[A-Z]{3})\d\+)$/;
/** DIA-NN puts the charge straight after the last residue. */
const BARE_CHARGE = /(?<=^[^-]{6,}[A-Z)\]])[1-6]$/;

const DYES = String.raw`FITC|FAM|TAMRA|Cy\d(?:\.5)?|Dnp|Mca|Dabcyl|Biotin|\d+`;
const N_GROUPS = String.raw`H|Z|N|Ac|Ace|Acetyl|H2N|NH2|NH3\+?|\+?H3N\+?|Boc|Fmoc|Cbz|Suc|MeOSuc|Bz|For|Myr|Pal|Bio|Abz|TMT\w*|iTRAQ\w*`;
const C_GROUPS = String.raw`C|OH|COOH|CO2H|COO-?|NH2|CONH2|amide|am|OMe|OEt|CHO|pNA|AMC|AFC|FMK|CMK|EDANS`;
const LINKERS = String.raw`(?:(?:Ahx|PEG\d+|LC(?=-[A-Z]{4}))-)*`;
const N_END = new RegExp(String.raw`^(?:[56]-(?=FAM|TAMRA))?(${N_GROUPS}|${DYES})-${LINKERS}`, 'i');
const C_END = new RegExp(`-(${C_GROUPS}|${DYES})$`, 'i');
/** Any other group shows itself as a word beside capitals, or by an O, as DOTA does. */
const WORD = '[A-Za-z][a-z]{3,}|[A-Z]{1,6}O[A-Z]{1,6}';
const N_WORD = new RegExp(`^(${WORD})-${LINKERS}(?=[A-Z])`);
const C_WORD = new RegExp(`(?<=[A-Z]{2}|[A-Z][a-z]{2})-(${WORD})$`);
const CAPITAL_WORDS = /^(?=.*-)(?:[A-Z]{3,5}-)?([A-Z]{6,})(?:-[A-Z]{3,5}|-OH)?$/;

/** A peptide without its charge, if it has one. */
export function withoutCharge(text: string): Trimmed | undefined {
  const at = Math.max(text.search(CHARGE), /[1-6]$/.test(text) ? text.search(BARE_CHARGE) : -1);
  return at > 0 ? { text: text.slice(0, at).trimEnd(), certainty: 'sure' } : undefined;
}

/** `K.PEPTIDER.G` is also a motif with two wildcards, but no motif is cut where trypsin cuts, or has a choice of one. */
function flankCertainty(before: string, peptide: string, after: string): Certainty {
  if (/[*_-]|\[.\]/.test(before + after)) return 'sure';
  if (peptide.length < 4) return 'possible';
  if (/[KR]$/i.test(peptide) || /^[KR]$/i.test(before)) return 'sure';
  return before.length + after.length > 2 ? 'possible' : 'likely';
}

/** A peptide without the residues beside it in its protein, or the marks that stand for them, if it has any. */
export function withoutFlanks(text: string): Trimmed | undefined {
  const [, before, peptide, after] = DOTTED.exec(text) ?? [];
  if (before && peptide && after) return { text: peptide, certainty: flankCertainty(before, peptide, after) };
  const marked = MARKED.exec(text)?.slice(1).find(Boolean);
  if (marked) return { text: marked, certainty: 'sure' };
  const rest = TRYPTIC.exec(text)?.slice(1).find(Boolean);
  return rest ? { text: rest, certainty: /\w-\w/.test(text) ? 'possible' : 'likely' } : undefined;
}

/** A cyclic peptide opened where it is written to start, if it is one: `cyclo(RGDfK)`. */
export function withoutRing(text: string): Trimmed | undefined {
  const inside = /^(?:cyclo|c(?=.[A-Z]))[- ]?[([]-?(.+?)-?[)\]]$/.exec(text)?.[1];
  return inside ? { text: inside, certainty: 'sure' } : undefined;
}

/** A peptide without its chemical end groups, if it has any. */
export function withoutEndGroups(text: string): Trimmed | undefined {
  const [start = '', first = ''] = N_END.exec(text) ?? N_WORD.exec(text) ?? [];
  const [end = '', last = ''] =
    C_END.exec(text.slice(start.length)) ?? C_WORD.exec(text.slice(start.length)) ?? [];
  // N and C name the ends only as a pair. Alone they are residues.
  const isPair = /^N$/i.test(first) && /^C$/i.test(last);
  const from = /^N$/i.test(first) && !isPair ? 0 : start.length;
  const to = /^C$/i.test(last) && !isPair ? text.length : text.length - end.length;
  const groups = [from > 0 ? first : '', to < text.length ? last : ''].filter(Boolean);
  const rest = text.slice(from, to);
  // In H-A-E-G-NH2, nothing tells a hydrogen from a histidine.
  if (groups.length === 0 || (first === 'H' && last !== 'OH' && /^[A-Z]-/.test(rest) && !/[a-z]/.test(rest)))
    return undefined;
  const couldBeResidues = (group: string): boolean =>
    /^[A-NP-Z]{1,2}$/.test(/[A-Z]/.test(text) ? group : group.toUpperCase());
  if (!groups.every(couldBeResidues)) return { text: rest, certainty: 'sure' };
  if (groups.length === 2) return { text: rest, certainty: 'likely' };
  return rest.length >= 4 ? { text: rest, certainty: 'possible' } : undefined;
}

/** A peptide without the short words in capitals at its ends, such as a carrier's name. They may be residues too. */
export function withoutCapitalWords(text: string): string | undefined {
  return /^[ACGTUN-]+$/.test(text) ? undefined : CAPITAL_WORDS.exec(text)?.[1];
}
