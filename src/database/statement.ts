/** How long a short statement waits for a lock or a connection, which leaves time to apologise within Discord's 3 seconds. */
export const PATIENCE_MS = 1500;

/** Whether one of the store's statements changes anything. */
export const isWrite = (sql: string): boolean => /^\s*(INSERT|UPDATE|DELETE)/.test(sql);

/** Text as an SQL literal, for either database. */
export const literal = (text: string): string => `'${text.replaceAll("'", "''")}'`;

/** A name as an SQL identifier, for either database. */
export const identifier = (name: string): string => `"${name.replaceAll('"', '""')}"`;
