import { parse } from 'pg-connection-string';

/** A connection's settings, under libpq's and Prisma's names. `host` and `port` may be lists, with commas. */
export type PostgresSettings = Readonly<Partial<Record<string, string>>>;

/** node-postgres reads a URL with one host, so a list of them is taken apart first. */
const PARTS = /^(postgres(?:ql)?:\/\/)([^/]*@)?([^/?]*)(\/[^?]*)?(?:\?(.*))?$/s;

/** A plus is itself, as in a password, except where `URLSearchParams` has written it for the spaces of `options`. */
const parametersOf = (query: string): [name: string, value: string][] =>
  query
    .split('&')
    .flatMap((pair) => [
      ...new URLSearchParams(pair.startsWith('options=') ? pair : pair.replaceAll('+', '%2B')),
    ]);

/** The settings that a URL gives, or nothing if it is not one of PostgreSQL's. */
export function parseUrl(url: string): PostgresSettings | undefined {
  const [, scheme, login = '', hosts = '', path = '/', query = ''] = PARTS.exec(url) ?? [];
  // A slash in a password ends the host, and the rest of the password would be shown as the database's name.
  if (!scheme || (!login && hosts.includes(':') && path.includes('@'))) return undefined;
  try {
    const start = scheme + login.replace(/[#?]/g, encodeURIComponent);
    const servers = hosts.split(',').map((host) => parse(start + host + path));
    const settings = {
      user: servers[0]?.user,
      password: servers[0]?.password,
      dbname: servers[0]?.database,
      host: servers.map(({ host }) => host).join(),
      port: servers.map(({ port }) => port).join(),
    };
    const all = [...Object.entries(settings), ...parametersOf(query)];
    return Object.fromEntries(all.filter(([, value]) => value)) as PostgresSettings;
  } catch {
    return undefined;
  }
}

/** A URL without some of its parameters. */
export function withoutParameters(url: string, ...names: string[]): string {
  const query = PARTS.exec(url)?.[5];
  if (query === undefined) return url;
  const pairs = query.split('&').filter((pair) => !parametersOf(pair).some(([name]) => names.includes(name)));
  return url.slice(0, -query.length - 1) + (pairs.length > 0 ? `?${pairs.join('&')}` : '');
}

/** A URL that may be shown or logged. */
export const withoutPasswords = (url: string): string =>
  withoutParameters(url.replace(/^(\w+:\/\/[^:/]*):[^/]*@/s, '$1@'), 'password', 'sslpassword');
