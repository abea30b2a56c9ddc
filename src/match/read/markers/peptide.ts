// A peptide as search engines and suppliers write it. Each step takes one kind of thing off, until letters are left.
import { THREE_LETTER_CODE } from '../residue-names.js';
import { holding, replaceBrackets, residueIn } from './brackets.js';
import {
  type Certainty,
  type Trimmed,
  withoutCharge,
  withoutEndGroups,
  withoutFlanks,
  withoutRing,
} from './ends.js';
import { fromThreeLetters } from './three-letter.js';

/** What may be done to a peptide to leave its letters. */
export type PeptideLiberty = 'charge' | 'flanks' | 'modifications' | 'end-groups' | 'three-letter';

/** A peptide's letters, still small where they may be prefixes, or a pattern if its three-letter codes had a choice. */
export interface Peptide extends Trimmed {
  readonly liberties: readonly PeptideLiberty[];
  /** What its notation shows small letters to be. */
  readonly shows?: 'prefixes' | 'residues' | undefined;
}

/** Stands where a modification was, until those at the ends have taken their punctuation with them. */
const SPOT = '\0';

/** Mascot lists them afterwards: `PEPMK + 2 Oxidation (M)`. */
export const LISTED_MODIFICATIONS = /\s\+\s(?=[^+]*[A-Za-z]{2}[A-Za-z(]).*$/;
/** MS-GF+ writes masses with no brackets, and SEQUEST a symbol after the residue. */
const MASS_OR_SYMBOL = /[+-]\d+\.\d+|(?<=^|[A-Z])(\+\d+|-\d\d+(?=[A-Z]))|(?<=[A-Z])([#@^]|\$(?=.))/g;
/** SEQUEST's first symbol is also a stop, but only these residues are commonly modified. */
const STAR = /(?<=[MSTYCKNQ])\*(?=.)/g;
/** ProForma's `[Acetyl]-` and `[Phospho]^2?`, TPP's `n[43]` and `c[17]`, OpenMS's `.(Acetyl)`. */
const AT_THE_ENDS = /^(n(?=\0.*[A-Z])|\.)?(\0(\^\d+)?\??-?)+|([-.]|(?<=[A-Z\0])c)\0+$/g;
/** Small letters beside capitals, as papers write them: `pS`, `oxM`, `Kme3`. */
const TAG =
  /(?<![a-z])(ox(?=[MWP])|(ac|me[123]?|ub)(?=[KR])|ph(?=[STY])|cam(?=C)|(?<=[MWP])ox|(?<=[KR])(ac|me[123]?|ub)|(?<=[STY])ph|(?<=C)cam|^ac(?=[A-Z]))(?=p[STY]|[^a-z]|$)/g;
const BRACKETED_CHOICE = new RegExp(`[([](${THREE_LETTER_CODE}(/${THREE_LETTER_CODE})+)[)\\]]`, 'g');
/** ProForma puts round brackets about a stretch when it is not known which residue there is modified. */
const STRETCH = /\(([A-Z]{2,})\)(?=\[[^\]]*[a-z\d])/g;

function withoutModifications(written: string): Trimmed | undefined {
  const text = written.replace(STRETCH, '$1');
  let isSure = false;
  const spotted = replaceBrackets(text, (bracket) => {
    const holds = holding(bracket, text);
    isSure ||= holds === 'modification' || holds === 'residue';
    if (holds === 'residue') return residueIn(bracket) ?? '';
    return holds === 'modification' || holds === 'either' ? SPOT : text.slice(bracket.start, bracket.end);
  });
  const unmarked = spotted.replace(MASS_OR_SYMBOL, SPOT).replace(TAG, SPOT);
  const bare = unmarked
    .replace(STAR, SPOT)
    .replace(AT_THE_ENDS, '')
    .replace(/ ?\0( (?![A-Z][a-z]{2}))?/g, '');
  return bare === written
    ? undefined
    : { text: bare, certainty: isSure || unmarked !== spotted ? 'sure' : 'possible' };
}

/** Between flanks in brackets a small letter is a modified residue, and in a ring it is a mirrored one. */
const SMALL_ARE_RESIDUES = /^[[(][A-Z-]+[\])].*[[(][A-Z-]+[\])]|^c(yclo)?[- ]?[([].*[)\]]$/;
/** DNA, or a whole protein, whose repeats are masked with small letters. */
const SOFT_MASKED = /^[ACGTUNacgtun]+$|^(?=.*[a-z]{5})[A-Za-z]{60,}$/;

/** Whether letters have small ones among capitals, other than after a word's first capital or as the x of `CxxC`. */
export const hasSmallLetters = (text: string): boolean =>
  /^[A-Za-z]+$/.test(text) && /[a-wyz]/.test(text) && /.[A-Z]/.test(text);

/** Reads a peptide that has more than its letters. Undefined if it has nothing more, or is no peptide. */
export function parsePeptide(written: string): Peptide | undefined {
  let text = written.replace(LISTED_MODIFICATIONS, '').replace(BRACKETED_CHOICE, '$1');
  const liberties = new Set<PeptideLiberty>(LISTED_MODIFICATIONS.test(written) ? ['modifications'] : []);
  const certainties = new Set<Certainty>(liberties.size > 0 ? ['sure'] : []);
  function take(liberty: PeptideLiberty, trimmed: Trimmed | undefined): void {
    if (!trimmed) return;
    text = trimmed.text;
    liberties.add(liberty);
    certainties.add(trimmed.certainty);
  }

  let shows: Peptide['shows'] = written.search(TAG) >= 0 ? 'prefixes' : undefined;
  take('end-groups', withoutRing(text));
  take('charge', withoutCharge(text));
  take('flanks', withoutFlanks(text));
  take('modifications', withoutModifications(text));
  // Pyroglutamate and a mirrored residue look like end groups, so codes are tried first.
  if (!fromThreeLetters(text)) take('end-groups', withoutEndGroups(text));
  const spelt = fromThreeLetters(text);
  if (spelt) {
    take('three-letter', { text: spelt.text, certainty: 'sure' });
    if (spelt.isModified) liberties.add('modifications');
  } else {
    text = text.replace(/(?<=^|[A-Z])\*$/, '');
    if (/^[A-Z](-[A-Z])+$/.test(text)) text = text.replaceAll('-', '');
    if (!/^[A-Za-z]{2,}$/.test(text) || /^[A-Z][a-z]{2,}$/.test(text)) return undefined;
    if (hasSmallLetters(text) && SMALL_ARE_RESIDUES.test(written)) shows = 'residues';
    if (shows === 'residues' || !hasSmallLetters(text) || SOFT_MASKED.test(text)) text = text.toUpperCase();
    else certainties.add('sure');
  }
  const certainty = (['sure', 'likely', 'possible'] as const).find((level) => certainties.has(level));
  return certainty && { text, certainty, liberties: [...liberties], shows };
}
