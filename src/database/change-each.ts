import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Session } from './access.js';
import { identifier, literal } from './statement.js';

const PAGE = 1000;

/** The rows of a query that ends in its WHERE, a page at a time. They come as they are stored, which is quickest to read. */
export async function* pagesOf<Row extends { id: string }>(
  session: Session,
  query: string,
): AsyncGenerator<Row[]> {
  const found = await session.rows<{ id: string }>(`SELECT "id" FROM (${query}) AS found`);
  for (let from = 0; from < found.length; from += PAGE) {
    const ids = found.slice(from, from + PAGE).map(({ id }) => literal(id));
    yield await session.rows<Row>(`${query} AND "id" IN (${ids.join()})`);
  }
}

/** New text for some columns of a table. */
interface Change<Row> {
  readonly table: string;
  readonly columns: readonly string[];
  /** A row's new values, in the order of `columns`. */
  readonly values: (row: Row) => readonly string[];
}

/** Changes each row that a query finds. The database writes one page while the next is worked out. */
export async function changeEach<Row extends { id: string }>(
  session: Session,
  query: string,
  { table, columns, values }: Change<Row>,
): Promise<void> {
  // Both databases call the columns of a VALUES list column1, column2 and so on.
  const assignments = columns.map((column, at) => `${identifier(column)} = column${at + 2}`);
  const updateOf = (rows: readonly Row[]): string => `
    UPDATE ${identifier(table)} SET ${assignments.join()}
    FROM (VALUES ${rows.map((row) => `(${[row.id, ...values(row)].map(literal).join()})`).join()}) AS changed
    WHERE "id" = column1`;

  let update = '';
  for await (const rows of pagesOf<Row>(session, query))
    [, update] = await Promise.all([session.run(update), nextTurn(rows).then(updateOf)]);
  await session.run(update);
}
