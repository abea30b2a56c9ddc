// Checks the limits on a search before a large file of proteins is read.
import { Mistake } from '../../core/mistake.js';
import { leastSize } from './least-size.js';
import { checkProteins, checkWork } from './limits.js';
import { type MarkerSource, readList } from './markers/list.js';
import { listReading, type ReadingOptions } from './markers/list-reading.js';
import { Notes } from './notes.js';

/** A shorter file of proteins is soon read, and its mistakes are told before those of the markers. */
const LONG_TEXT = 2 ** 20;

/**
 * Refuses a search that is surely over a limit, without reading its proteins if they are many. They are given as the
 * parts of a file, none of which ends inside an entry.
 */
export function refuseEarly(
  parts: readonly string[],
  lists: readonly MarkerSource[],
  options: ReadingOptions,
): void {
  if (parts.reduce((sum, { length }) => sum + length, 0) < LONG_TEXT) return;
  const size = leastSize(parts, options.proteins);
  checkProteins(Math.max(size.proteins, size.lines), options.proteins);
  const mayHaveStops = parts.some((text) => text.includes('*'));
  let stopsMatter = false;
  function refusalIf(hasStops: boolean): Mistake | undefined {
    function askForStops(): boolean {
      stopsMatter = mayHaveStops;
      return hasStops;
    }
    const reading = listReading(size, askForStops, new Notes(), options);
    try {
      checkWork(
        lists.flatMap((list) => readList(list, reading).markers),
        size,
        options,
      );
    } catch (error) {
      if (error instanceof Mistake) return error;
      throw error;
    }
    return undefined;
  }
  // How a marker's `*` is read depends on the proteins, so a refusal is sure only if it holds either way.
  const refusal = refusalIf(false);
  if (refusal && (!stopsMatter || refusalIf(true)?.code === refusal.code)) throw refusal;
}
