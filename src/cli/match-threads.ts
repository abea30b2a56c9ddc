import { on } from 'node:events';
import { Worker } from 'node:worker_threads';
import { packageFile } from '../assets.js';
import type { OnProgress } from '../core/match/matcher.js';
import { type Part, partsOf } from '../core/match/parts.js';
import type { Query, Result, Search } from '../core/match/search.js';

/** What is wanted of the threads: the results written out, the results themselves, or both. */
export interface Wanted {
  readonly written?: { readonly format: 'text' | 'csv' | 'json'; readonly aligned: boolean } | undefined;
  readonly results: boolean;
}

/** All that one thread is given. The arrays of one number are shared with it. */
export interface Assignment extends Wanted {
  readonly query: Query;
  readonly parts: readonly Part[];
  /** How many pieces it has sent that have not been taken. It waits while they are many. */
  readonly waiting: Int32Array;
  /** How many of its parts it has done, with the share of the one in hand. */
  readonly done: Float64Array;
}

/** A run of results, in the forms that are wanted. */
export interface Piece {
  readonly text: string;
  readonly results: readonly Result[];
  readonly endsPart: boolean;
}

const PROGRESS_MS = 100;

/** The search as data for threads, which all read the one copy of its residues. */
function sharedQuery({ proteins, markers, options }: Search): Query {
  const residues = new Uint8Array(new SharedArrayBuffer(proteins.residues.length));
  residues.set(proteins.residues);
  return { proteins: { ...proteins, residues, descriptions: [] }, markers, options };
}

/** Searches in up to so many threads, which take the parts in turn. The pieces come in the order of the results. */
export async function* inThreads(
  search: Search,
  most: number,
  wanted: Wanted,
  onProgress: OnProgress,
): AsyncGenerator<Piece> {
  const query = sharedQuery(search);
  const parts = partsOf(search, most);
  const count = Math.min(most, parts.length);
  const threads = Array.from({ length: count }, (_, thread) => {
    const workerData: Assignment = {
      ...wanted,
      query,
      parts: parts.filter((_, part) => part % count === thread),
      waiting: new Int32Array(new SharedArrayBuffer(4)),
      done: new Float64Array(new SharedArrayBuffer(8)),
    };
    const worker = new Worker(packageFile('dist/src/cli/match-worker.js'), { workerData });
    return { ...workerData, worker, messages: on(worker, 'message') };
  });
  const share = (): number => threads.reduce((sum, { done }) => sum + (done[0] ?? 0), 0) / parts.length;
  const timer = setInterval(() => onProgress(share()), PROGRESS_MS).unref();
  try {
    for (let part = 0; part < parts.length;) {
      const thread = threads[part % count];
      if (!thread) return;
      const [piece] = (await thread.messages.next()).value as [Piece];
      yield piece;
      Atomics.sub(thread.waiting, 0, 1);
      Atomics.notify(thread.waiting, 0);
      if (piece.endsPart) part++;
    }
  } finally {
    clearInterval(timer);
    await Promise.all(threads.map(({ worker }) => worker.terminate()));
  }
}
