import { Mistake } from '../language/mistake.js';
import { describeLocation, type Location } from './location.js';

/** What went wrong, in one line of the database's or the system's own words. */
export function causeOf(error: Error): string {
  // A host with several addresses fails with a code and no message. Prisma puts the cause last.
  return error.message.trim().split('\n').at(-1) || String((error as NodeJS.ErrnoException).code);
}

/** Runs work on a database, and turns a failure to use it into one sentence for whoever runs Labmate. */
export async function explained<T>(location: Location, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof Mistake || !(error instanceof Error)) throw error;
    throw new Mistake('database-unusable', { database: describeLocation(location), cause: causeOf(error) });
  }
}
