import { findResults } from './pipeline.js';
import { weightWith } from './rules/options.js';
import { NAME_LENGTH } from './rules/overview.js';
import { proteinCount, residueCount } from './rules/proteins.js';
import { type Found, isPlace, Search } from './rules/search.js';
import { Sentences } from './rules/sentences.js';
import type { Retry } from './rules/summary.js';

const MARKERS_RETRIED = 3;
/** Residues times letters, as in the limit on work: a small part of a second. */
const MOST_WORK = 4e9;

/** A marker's best place with one more option, if that is cheap to find. */
function bestWith(
  search: Search,
  number: number,
  option: 'il' | 'gaps',
): (Found & { byChance: boolean }) | undefined {
  const { proteins } = search;
  const [marker, options] = [
    search.marker(number),
    { ...search.options, maxErrors: undefined, [option]: true },
  ];
  const size = { proteins: proteinCount(proteins), residues: residueCount(proteins) };
  if (search.options[option] || weightWith(options, marker, size) * size.residues > MOST_WORK)
    return undefined;
  const trial = new Search({ proteins, markers: [marker], options });
  const [best] = findResults(trial);
  return best && isPlace(best) ? { ...best, number, byChance: trial.isByChance(best) } : undefined;
}

function retryOf(search: Search, number: number): { options: string; found: Found } | undefined {
  const { dna, maxErrors } = search.options;
  const alike = dna ? undefined : bestWith(search, number, 'il');
  if (alike && alike.match.errors <= (maxErrors ?? 0)) return { options: 'il:true', found: alike };
  const gapped = search.marker(number).pattern ? undefined : bestWith(search, number, 'gaps');
  if (!gapped?.match.gaps || gapped.byChance) return undefined;
  const { errors } = gapped.match;
  return {
    options: errors > (maxErrors ?? errors) ? `gaps:true max-errors:${errors}` : 'gaps:true',
    found: gapped,
  };
}

/** Tries `il` and then `gaps` on the first few markers that were missed. */
export function retriesOf(search: Search, missed: readonly number[]): Retry[] {
  const sentences = new Sentences(search, NAME_LENGTH);
  return missed.slice(0, MARKERS_RETRIED).flatMap((number) => {
    const retry = retryOf(search, number);
    return retry ? { options: retry.options, sentence: sentences.place(retry.found) } : [];
  });
}
