import type { QueryConfig, QueryResult } from 'pg';

/** With this many statements waiting, the rest go in the next batch. */
const MOST_STATEMENTS = 64;

/** How statements reach the server. */
export interface Sender {
  readonly alone: (query: QueryConfig) => Promise<QueryResult>;
  /** Runs all of them, or gives nothing if the server refused one and so undid them all. */
  readonly together: (queries: QueryConfig[]) => Promise<QueryResult[] | undefined>;
}

interface Waiting {
  readonly query: QueryConfig;
  readonly resolve: (result: QueryResult | Promise<QueryResult>) => void;
  readonly reject: (error: unknown) => void;
}

/**
 * Lets statements that come at about the same time share one round trip and one commit. Those that come while a
 * batch is away form the next. If the server refuses one, each is sent again alone, so none fails for another's sake.
 */
export class Batcher {
  private readonly waiting: Waiting[] = [];
  private isBusy = false;

  constructor(private readonly sender: Sender) {}

  run(query: QueryConfig): Promise<QueryResult> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ query, resolve, reject });
      this.schedule();
    });
  }

  private schedule(): void {
    if (this.isBusy || this.waiting.length === 0) return;
    this.isBusy = true;
    setImmediate(() => void this.send(this.waiting.splice(0, MOST_STATEMENTS)));
  }

  private async send(batch: readonly Waiting[]): Promise<void> {
    try {
      const results = await this.sender.together(batch.map(({ query }) => query));
      batch.forEach(({ query, resolve }, at) => resolve(results?.[at] ?? this.sender.alone(query)));
    } catch (error) {
      for (const { reject } of batch) reject(error);
    }
    this.isBusy = false;
    this.schedule();
  }
}
