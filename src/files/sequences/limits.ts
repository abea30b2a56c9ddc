// The limits on the input of a search.
import { type Marker, weight } from '../../core/match/marker.js';
import type { Size } from '../../core/match/proteins.js';
import { Mistake } from '../../core/mistake.js';

/** They are checked before any work starts. */
export interface Limits {
  readonly proteins: number;
  readonly markers: number;
  /** The most that the residues times the letters of all markers may come to. */
  readonly work: number;
  /** How many letters a marker counts for against `work`. More proteins or residues must never make less work. */
  readonly weigh?: (marker: Marker, size: Size) => number;
}

/** For a person's own computer. */
export const NO_LIMITS: Limits = { proteins: Infinity, markers: Infinity, work: Infinity };

/** Refuses more proteins than the limit. */
export function checkProteins(count: number, limit: number): void {
  if (count > limit) throw new Mistake('sequences-too-many-proteins', { limit });
}

/** Refuses markers that are too much work in proteins of at least this size. */
export function checkWork(markers: readonly Marker[], size: Size, { work, weigh = weight }: Limits): void {
  if (work === Infinity) return;
  const { residues } = size;
  let letters = 0;
  const over = markers.findIndex((marker) => (letters += weigh(marker, size)) * residues > work);
  if (over >= 0) throw new Mistake('sequences-too-much-work', { limit: work, residues, marker: over + 1 });
}
