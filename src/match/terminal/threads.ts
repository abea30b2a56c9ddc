import { on } from 'node:events';
import { Worker } from 'node:worker_threads';
import { asset } from '../../assets.js';
import type { OnProgress } from '../rules/matcher.js';
import { type Part, partsOf } from '../rules/parts.js';
import type { Query, SearchResult, Search } from '../rules/search.js';

/** What is wanted of the threads: the results written out, the results themselves, or both. */
export interface Wanted {
  readonly written?: { readonly format: 'text' | 'csv' | 'json'; readonly aligned: boolean } | undefined;
  readonly results: boolean;
}

/** All that one thread is given. The arrays of one number are shared with it. */
export interface Assignment extends Wanted {
  readonly query: Query;
  readonly parts: readonly Part[];
  /** The index of the part that it begins with. */
  readonly first: number;
  /** How many parts have been taken by any thread. One that finishes a part takes the next that is free. */
  readonly taken: Int32Array;
  /** How many pieces it has sent that have not been read. It waits while they are many. */
  readonly waiting: Int32Array;
  /** How many parts it has done, with the share of the one in hand. */
  readonly done: Float64Array;
}

/** A run of results, in the forms that are wanted. */
export interface Piece {
  readonly text: string;
  readonly results: readonly SearchResult[];
  /** With the last piece of a part: the index of the thread's next, which may be past the end. */
  readonly next?: number;
}

const PROGRESS_MS = 100;

/** The search as data for threads, which all read the one copy of its residues. */
function sharedQuery({ proteins, markers, options }: Search): Query {
  const residues = new Uint8Array(new SharedArrayBuffer(proteins.residues.length));
  residues.set(proteins.residues);
  return { proteins: { ...proteins, residues }, markers, options };
}

/** Searches in up to so many threads. The pieces come in the order of the results. */
export async function* inThreads(
  search: Search,
  most: number,
  wanted: Wanted,
  onProgress: OnProgress,
): AsyncGenerator<Piece> {
  const query = sharedQuery(search);
  const parts = partsOf(search, most);
  const count = Math.min(most, parts.length);
  const taken = new Int32Array(new SharedArrayBuffer(4)).fill(count);
  const threads = Array.from({ length: count }, (_, first) => {
    const workerData: Assignment = {
      ...wanted,
      query,
      parts,
      first,
      taken,
      waiting: new Int32Array(new SharedArrayBuffer(4)),
      done: new Float64Array(new SharedArrayBuffer(8)),
    };
    const worker = new Worker(asset('match-worker.cjs'), { workerData });
    return { ...workerData, worker, messages: on(worker, 'message') };
  });
  const share = (): number => threads.reduce((sum, { done }) => sum + (done[0] ?? 0), 0) / parts.length;
  const timer = setInterval(() => onProgress(share()), PROGRESS_MS).unref();
  const threadOfPart = [...threads];
  try {
    for (let part = 0; part < parts.length;) {
      const thread = threadOfPart[part];
      if (!thread) return;
      const [piece] = (await thread.messages.next()).value as [Piece];
      yield piece;
      Atomics.sub(thread.waiting, 0, 1);
      Atomics.notify(thread.waiting, 0);
      if (piece.next === undefined) continue;
      threadOfPart[piece.next] = thread;
      part++;
    }
  } finally {
    clearInterval(timer);
    await Promise.all(threads.map(({ worker }) => worker.terminate()));
  }
}
