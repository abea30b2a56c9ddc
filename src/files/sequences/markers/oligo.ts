// A primer or probe as papers and suppliers write it: 5'-FAM-ACG TTG CA-BHQ1-3'.
import { replaceBrackets } from './brackets.js';

/** An oligonucleotide's bare letters, from 5′ to 3′. */
export interface Oligo {
  readonly text: string;
  readonly wasReversed: boolean;
}

const BASES = /^[ACGTURYSWKMBDHVNI]+$/i;
const ENDS = /^([53])['′’`´][-\s]*(.*?)(?:[-\s]*[53]['′’`´])?$/;
/** A supplier's codes, such as /5Phos/, and the * of a protected bond. */
const CODES = /\/[\w-]{3,}\/|\*/g;
/** The quencher MGB is spelt in letters that are bases too. */
const isLabel = (part: string): boolean => !BASES.test(part) || part === 'MGB';

/** Reads bases that have more than their letters. Without `isExpected`, only if their ends are marked 5′ and 3′. */
export function parseOligo(written: string, isExpected: boolean): Oligo | undefined {
  const [, firstEnd, inside = written] = ENDS.exec(written) ?? [];
  if (!firstEnd && !isExpected) return undefined;
  const coded = inside.replace(CODES, '');
  const unlabelled = replaceBrackets(coded, ({ start, end, inside }) =>
    /^[\d,]+$|^\^|^\w([/|]\w)+$/.test(inside) || !isLabel(inside) ? coded.slice(start, end) : '',
  );
  const parts = unlabelled.replace(/\s/g, '').split('-').filter(Boolean);
  const isEndLabel = (part: string | undefined): boolean =>
    parts.length > 1 && /^\w{1,10}$/.test(part ?? '') && isLabel(part ?? '');
  while (isEndLabel(parts[0])) parts.shift();
  while (isEndLabel(parts.at(-1))) parts.pop();
  const bases = parts.join('').toUpperCase();
  if (!BASES.test(bases) || bases === written.replace(/-/g, '').toUpperCase()) return undefined;
  return firstEnd === '3'
    ? { text: [...bases].reverse().join(''), wasReversed: true }
    : { text: bases, wasReversed: false };
}
