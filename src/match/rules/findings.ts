import { clip } from '../../language/prose.js';
import { CHANCE_LEVEL } from './chance.js';
import { descriptionOf, NAME_LENGTH } from './overview.js';
import { proteinCount, proteinName, spell } from './proteins.js';
import type { Found, Search } from './search.js';
import { roundedChance } from './sentences.js';
import { Shortlist } from './shortlist.js';
import type { HitLine, Totals } from './summary.js';
import { labelOf, totalsOf } from './totals.js';

/** The lines of a phone's screen that hits may take: if that shows them all, and if they need their file anyway. */
const LINES = { all: 50, sample: 20 };
const [PROTEIN_LINES, ALIGNMENT_LINES] = [3, 4];
const MATCHED_LENGTH = 30;

/** A place, ready to show. */
export function hitLine(search: Search, found: Found): HitLine {
  const { proteins, options } = search;
  const { number, match } = found;
  const isAlone = proteinCount(proteins) === 1;
  return {
    marker: labelOf(search, number),
    match,
    protein: isAlone ? '' : clip(proteinName(proteins, match.protein), NAME_LENGTH),
    description: isAlone ? '' : descriptionOf(proteins, match.protein),
    matched: search.marker(number).pattern ? clip(spell(search.residues(match)), MATCHED_LENGTH) : '',
    expected: options.chance ? roundedChance(search.expected(found)) : undefined,
    alignment: match.errors > 0 ? search.align(found) : undefined,
  };
}

/** The first hits that fit in so many lines. */
function within(lines: number, hits: readonly Found[]): Found[] {
  const proteins = new Set<number>();
  let used = 0;
  return hits.filter(({ match }) => {
    used += match.errors > 0 ? 1 + ALIGNMENT_LINES : 1;
    return used + PROTEIN_LINES * proteins.add(match.protein).size <= lines;
  });
}

/** Says which markers were found, and keeps the best hits. */
export class Findings {
  readonly #search: Search;
  /** The best place of each marker that was found, by its number. */
  readonly #best = new Map<number, Found>();
  readonly #others = new Shortlist<Found>(LINES.all);

  constructor(search: Search) {
    this.#search = search;
  }

  /** Every marker has a best match. Unless a limit on errors was asked for, an inexact one that chance explains is no hit. */
  isHit(found: Found): boolean {
    const { options, proteins } = this.#search;
    if (options.maxErrors !== undefined || found.match.errors === 0) return true;
    // With `each`, chance has a try in every protein.
    return this.#search.expected(found) * (options.each ? proteinCount(proteins) : 1) < CHANCE_LEVEL;
  }

  add(hit: Found): void {
    const best = this.#best.get(hit.number);
    const isBest = !best || hit.match.errors < best.match.errors;
    if (isBest) this.#best.set(hit.number, hit);
    const other = isBest ? best : hit;
    // A former best was the first with so many errors, and stays ahead of its equals.
    if (other) this.#others.add(other.match.errors - Number(isBest) / 2, other);
  }

  /** The hits to show, those with the fewest errors first. Every marker's best place gets room before any second one. */
  hits(): HitLine[] {
    const byErrors = (one: Found, other: Found): number => one.match.errors - other.match.errors;
    const all = [...[...this.#best.values()].sort(byErrors), ...this.#others.items];
    const shown = within(LINES.all, all).length === all.length ? all : within(LINES.sample, all);
    return shown
      .sort(
        (one, other) =>
          byErrors(one, other) ||
          one.match.protein - other.match.protein ||
          one.number - other.number ||
          one.match.position - other.match.position,
      )
      .map((hit) => hitLine(this.#search, hit));
  }

  totals(): Totals {
    return totalsOf(this.#search, (number) => this.#best.get(number)?.match.errors);
  }
}
