import type { Session } from './access.js';
import { literal } from './statement.js';

const PAGE = 1000;

/** Runs the statement that `change` gives for each row that a query finds, a page at a time in the order of their ids. */
export async function changeEach<Row extends { id: string }>(
  session: Session,
  query: string,
  change: (row: Row) => string,
): Promise<void> {
  for (let after = ''; ;) {
    const rows = await session.rows<Row>(`${query} AND "id" > ${literal(after)} ORDER BY "id" LIMIT ${PAGE}`);
    const last = rows.at(-1);
    if (!last) return;
    await session.run(rows.map((row) => `${change(row)} WHERE "id" = ${literal(row.id)}`).join(';'));
    after = last.id;
  }
}
