import { Mistake } from '../../language/mistake.js';
import type { Session } from '../access.js';
import { inSession } from '../session.js';
import { identifier, literal } from '../statement.js';
import { parseUrl, withoutParameters } from './url.js';

/** The schema that the URL would use with no `schema` parameter, if release 1.0.0 keeps games there. */
function schemaOfFirstRelease(url: string): Promise<string | undefined> {
  const look = async (session: Session): Promise<string | undefined> => {
    const [found] = await session.rows<{ schema: string }>(`
      SELECT current_schema() AS schema FROM "Game" WHERE (SELECT COUNT(*) FROM "_prisma_migrations") = 1
        AND to_regclass('"DailySecret"') IS NOT NULL LIMIT 1`);
    return found?.schema;
  };
  // It fails if there are no such tables, or they are not this role's.
  return inSession({ provider: 'postgresql', url: withoutParameters(url, 'schema') }, look).catch(
    () => undefined,
  );
}

/**
 * Makes the schema that a URL names, before Labmate's first migration there, as Prisma does. Release 1.0.0 ignored
 * that name, so an upgrade would seem to have lost every game, and is refused.
 */
export async function createSchema(session: Session, url: string): Promise<void> {
  const schema = parseUrl(url)?.schema;
  if (!schema) return;
  const earlier = await schemaOfFirstRelease(url);
  if (earlier) throw new Mistake('database-schema-was-ignored', { schema, earlier });
  // IF NOT EXISTS would need the right to create a schema even when it is there.
  const found = await session.rows(`SELECT 1 FROM pg_namespace WHERE nspname = ${literal(schema)}`);
  if (found.length === 0) await session.run(`CREATE SCHEMA ${identifier(schema)}`);
}
