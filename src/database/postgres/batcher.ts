import { DatabaseError, type QueryConfig, type QueryResult } from 'pg';

/** With this many groups waiting, the rest go in the next batch. */
const MOST_GROUPS = 64;

/** Runs statements in one transaction. One that holds several people's work must not wait long for a lock. */
export type Sender = (queries: readonly QueryConfig[], isShared: boolean) => Promise<QueryResult[]>;

interface Waiting {
  readonly queries: readonly QueryConfig[];
  readonly resolve: (results: QueryResult[] | Promise<QueryResult[]>) => void;
  readonly reject: (error: unknown) => void;
}

/**
 * Lets groups of statements that come at about the same time share one round trip and one commit. Those that come while
 * a batch is away form the next. If the server refuses one, each is sent again alone, so none fails for another's sake.
 */
export class Batcher {
  private readonly waiting: Waiting[] = [];
  private isBusy = false;

  constructor(private readonly sender: Sender) {}

  run(queries: readonly QueryConfig[]): Promise<QueryResult[]> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ queries, resolve, reject });
      this.schedule();
    });
  }

  private schedule(): void {
    if (this.isBusy || this.waiting.length === 0) return;
    this.isBusy = true;
    setImmediate(() => void this.send(this.waiting.splice(0, MOST_GROUPS)));
  }

  private async send(batch: readonly Waiting[]): Promise<void> {
    try {
      const results = await this.sender(
        batch.flatMap(({ queries }) => queries),
        true,
      );
      for (const { queries, resolve } of batch) resolve(results.splice(0, queries.length));
    } catch (error) {
      // A connection that was cut, or a server that is going down, may have committed the batch.
      const isUndone = error instanceof DatabaseError && !/^(08|57P)/.test(error.code ?? '');
      for (const { queries, resolve, reject } of batch) {
        if (isUndone) resolve(this.sender(queries, false));
        else reject(error);
      }
    }
    this.isBusy = false;
    this.schedule();
  }
}
