import { identifier } from '../statement.js';
import { parseUrl, withoutParameters, withoutPasswords } from './url.js';

/** The parameters of Prisma and node-postgres, which pg_dump would refuse. */
const NOT_LIBPQ = [
  ...['schema', 'connection_limit', 'pool_timeout', 'socket_timeout', 'statement_cache_size', 'pgbouncer'],
  ...['sslaccept', 'sslidentity', 'uselibpqcompat'],
];

const quoted = (text: string): string => `'${text.replaceAll("'", `'\\''`)}'`;

/** The shell command that dumps a database, or the schema that its URL names, to a file. It holds no password. */
export function dumpCommand(url: string, file: string): string {
  const schema = parseUrl(url)?.schema;
  const only = schema ? [`--schema=${quoted(identifier(schema))}`] : [];
  const database = withoutParameters(withoutPasswords(url), ...NOT_LIBPQ);
  return ['pg_dump', '--format=custom', ...only, `--file=${quoted(file)}`, quoted(database)].join(' ');
}
