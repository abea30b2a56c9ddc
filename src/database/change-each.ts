import type { Session } from './access.js';
import { literal } from './statement.js';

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

/** Runs the statement that `change` gives for each row that a query finds. */
export async function changeEach<Row extends { id: string }>(
  session: Session,
  query: string,
  change: (row: Row) => string,
): Promise<void> {
  for await (const rows of pagesOf<Row>(session, query))
    await session.run(rows.map((row) => `${change(row)} WHERE "id" = ${literal(row.id)}`).join(';'));
}
