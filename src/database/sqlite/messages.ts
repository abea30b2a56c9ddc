// What passes between a `SqliteThread` and its worker.

export interface Statement {
  readonly sql: string;
  readonly args: readonly unknown[];
}

export interface SqliteRequest {
  readonly id: number;
  /** A `write` is committed, whole or not at all, with any others that wait. A `script` is any SQL, and gives no rows. */
  readonly kind: 'query' | 'write' | 'script';
  readonly statements: readonly Statement[];
}

/** What a statement gave, in the form that Prisma's adapter takes. */
export interface SqliteResult {
  readonly columns: string[];
  readonly columnTypes: string[];
  readonly rows: unknown[][];
  readonly rowsAffected: number;
}

/** The rows of a result as objects, with numbers in place of big integers. */
export function objectsOf<Row>({ columns, rows }: SqliteResult): Row[] {
  return rows.map((values) => {
    const row: Record<string, unknown> = {};
    columns.forEach(
      (name, at) => (row[name] = typeof values[at] === 'bigint' ? Number(values[at]) : values[at]),
    );
    return row as Row;
  });
}

/** The fields of one of libsql's errors, which an `Error` would lose between threads. */
export interface SqliteFailure {
  readonly message: string;
  readonly code: string;
  readonly rawCode: number | undefined;
}

export type SqliteAnswer =
  | { readonly id: number; readonly results: SqliteResult[] }
  | { readonly id: number; readonly failure: SqliteFailure };

/** Whether an error says that another connection holds a lock. */
export const isLocked = (error: unknown): boolean => String(error).includes('database is locked');
