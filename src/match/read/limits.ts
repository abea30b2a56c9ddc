// The limits on the input of a search.
import { Mistake } from '../../language/mistake.js';
import { type Marker, weight } from '../rules/marker.js';
import type { Size } from '../rules/proteins.js';

/** They are checked before any work starts. */
export interface Limits {
  readonly proteins: number;
  readonly markers: number;
  /** The most that the residues times the letters of all markers may come to. */
  readonly work: number;
  /** How many letters a marker counts for against `work`. */
  readonly weigh?: (marker: Marker, size: Size, dna: boolean) => number;
  /** Whether both strands are searched. */
  readonly dna?: boolean;
}

/** For a person's own computer. */
export const NO_LIMITS: Limits = { proteins: Infinity, markers: Infinity, work: Infinity };

/** Refuses more proteins than the limit. */
export function checkProteins(count: number, limit: number): void {
  if (count > limit) throw new Mistake('sequences-too-many-proteins', { limit });
}

/**
 * Gives a function that takes each marker in turn, as all that it may stand for, and refuses the first that makes too much
 * work in proteins of this size.
 */
export function workMeter(
  size: Size,
  { work, weigh = weight, dna = false }: Limits,
): (choices: readonly Marker[]) => void {
  const { residues } = size;
  let [marker, letters] = [0, 0];
  return (choices) => {
    marker++;
    if (work === Infinity || choices.length === 0) return;
    letters += Math.min(...choices.map((choice) => weigh(choice, size, dna)));
    if (letters * residues > work)
      throw new Mistake('sequences-too-much-work', { limit: work, residues, marker });
  };
}

/** Refuses markers that are too much work in proteins of this size. */
export function checkWork(markers: readonly Marker[], size: Size, limits: Limits): void {
  const meter = workMeter(size, limits);
  for (const marker of markers) meter([marker]);
}
