// Small letters among capitals are residues in `PEPmIK` and prefixes in `GLcCDK` or `ACGrAT`. Few markers tell which.
import type { Oligo } from './oligo.js';
import type { Peptide } from './peptide.js';
import {
  asPlain,
  type MarkerLiberty,
  type MarkerReading,
  type Readings,
  type SmallLetters,
} from './reading.js';

/** Search engines write a modified residue small. No prefix is written like these. */
const SMALL_RESIDUE = /(?<![a-z])([cm](?=[^CKRa-z])|[sty](?=[^KYa-z])|(?<=[A-Z]{2})[kr]$)/;
/** Phosphate and pyroglutamate, which are prefixes unless the list is against it. */
const PHOSPHO = /(?<![a-z])p(?=[STY])|^p(?=[EQ])/g;

/** A sugar or a bond: rA, mA, fU, dT, ddC, and +A for a locked base. */
const SUGAR = /(?:[+rmfles]|dd?)(?=[ACGTU])/g;
/** Some of those are IUPAC codes too, but no primer has such a code before every base, or in RNA. */
const SURE_SUGAR = /([rmds])[ACGTU]\1[ACGTU]|[rmd]U|ddC$|[+fle][ACGTU]/;
const SMALL_IUPAC = /[ykwbhv]|[rmds](?![ACGTU]|d[ACGTU])/;

function asSmall(style: SmallLetters, text: string, liberties: readonly MarkerLiberty[]): MarkerReading {
  return { ...asPlain(text.toUpperCase()), style, liberties };
}

/** The two readings of a peptide that has small letters among its capitals. */
export function smallLetterReadings({ text, liberties, shows }: Peptide): Readings {
  const residues = asSmall('residues', text, liberties);
  const bare = asSmall('prefixes', text.replace(/[a-wyz]+x?/g, ''), [
    ...new Set([...liberties, 'modifications' as const]),
  ]);
  const all = [residues, bare] as const;
  const unknown = text.replace(PHOSPHO, '').replace(/(?<![a-z])c(?=C)/g, shows ? '' : 'c');
  if (!/[a-wyz]/.test(unknown)) return { all, usual: bare, shows: 'prefixes' };
  if (SMALL_RESIDUE.test(text)) return { all, shows: 'residues' };
  return { all, shows: /(?<![a-z])cC/.test(text) ? 'prefixes' : shows };
}

/** An oligo's bases from 5′ to 3′. Soft-masked bases are bases, and `rA` may be one or two. */
export function oligoReadings({ text, isBackwards }: Oligo, written: string): Readings {
  function reading(style: SmallLetters, letters: string): MarkerReading {
    if (isBackwards) return asSmall(style, [...letters].reverse().join(''), ['reversed']);
    return asSmall(style, letters, letters === written ? [] : ['oligo']);
  }
  const [whole, bare] = [
    reading('residues', text.replaceAll('+', '')),
    reading('prefixes', text.replace(SUGAR, '')),
  ];
  const [hasSugars, hasCodes] = [SURE_SUGAR.test(text), /[A-Z]/.test(text) && SMALL_IUPAC.test(text)];
  if (hasSugars && !hasCodes) return { all: [bare] };
  if (whole.sequence !== bare.sequence && (hasSugars || !/[ykwbhv]/.test(text)))
    return { all: [whole, bare] };
  return { all: [hasCodes ? whole : { ...whole, style: 'plain' }] };
}
