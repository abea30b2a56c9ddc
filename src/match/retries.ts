import { findResults } from './pipeline.js';
import { hitLine } from './rules/findings.js';
import { weightWith } from './rules/options.js';
import { sizeOf } from './rules/proteins.js';
import { type Found, isPlace, Search } from './rules/search.js';
import type { Retry, Totals } from './rules/summary.js';

const MOST_RETRIES = 3;
/** Residues times letters for all the tries together, as in the limit on work: a small part of a second. */
const MOST_WORK = 12e9;
/** Several markers are tried unasked, so a place with gaps must be well beyond chance to be worth a word. */
const CHANCE_LEVEL = 0.005;

/** Tries `il` and then `gaps` on the first few markers that were missed or have errors, and gives those that gain by it. */
export function retriesOf(search: Search, doubtful: Totals['doubtful']): Retry[] {
  const { proteins } = search;
  const { dna, maxErrors } = search.options;
  const size = sizeOf(proteins);
  let spareWork = MOST_WORK;

  /** A marker's best place with one more option, if that is cheap to find. */
  function bestWith(number: number, option: 'il' | 'gaps'): { trial: Search; best: Found } | undefined {
    const marker = search.marker(number);
    const options = { ...search.options, maxErrors: undefined, each: false, chance: false, [option]: true };
    const work = weightWith(options, marker, size) * size.residues;
    if (search.options[option] || work > spareWork) return undefined;
    spareWork -= work;
    const trial = new Search({ proteins, markers: [marker], options });
    const [best] = findResults(trial);
    return best && isPlace(best) ? { trial, best } : undefined;
  }

  function retryOf(number: number, errorsNow = Infinity): Retry | undefined {
    const alike = dna ? undefined : bestWith(number, 'il');
    if (alike && alike.best.match.errors <= Math.min(maxErrors ?? 0, errorsNow - 1))
      return { options: 'il:true', hit: hitLine(alike.trial, alike.best) };
    const gapped = search.marker(number).pattern ? undefined : bestWith(number, 'gaps');
    if (!gapped) return undefined;
    const { trial, best } = gapped;
    const { errors, gaps } = best.match;
    if (!gaps || errors >= errorsNow || trial.expected(best) >= CHANCE_LEVEL) return undefined;
    const options = errors > (maxErrors ?? errors) ? `gaps:true max-errors:${errors}` : 'gaps:true';
    return { options, hit: hitLine(trial, best) };
  }

  const retries: Retry[] = [];
  for (const { number, errors } of doubtful) {
    const retry = retryOf(number, errors);
    if (retry && retries.push(retry) === MOST_RETRIES) break;
  }
  return retries;
}
