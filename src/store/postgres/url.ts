// PostgreSQL's URLs, by libpq's grammar. The web's grammar refuses an empty host, and a list of hosts.
import { unescape } from 'node:querystring';

/** A connection's settings, under libpq's and Prisma's names. `host` and `port` may be lists, with commas. */
export type Settings = Readonly<Partial<Record<string, string>>>;

const URL_PARTS =
  /^(?<scheme>postgres(?:ql)?:\/\/)(?:(?<user>[^:/]*)(?::(?<password>[^/]*))?@)?(?<hosts>[^/?]*)(?<path>\/[^?]*)?(?:\?(?<query>.*))?$/s;
const HOST_AND_PORT = /^(?:\[(?<address>[^\]]+)\]|(?<name>[^:[\]]*))(?::(?<port>\d*))?$/;

function splitPair(pair: string): [name: string, value: string] {
  const [name = '', ...value] = pair.split('=');
  // A plus is itself, as in a password, except where `URLSearchParams` has written it for the spaces of `options`.
  return [
    unescape(name),
    unescape(name === 'options' ? value.join('=').replaceAll('+', ' ') : value.join('=')),
  ];
}

/** The settings that a URL gives, or nothing if it is not one of PostgreSQL's. */
export function parseUrl(url: string): Settings | undefined {
  const parts = URL_PARTS.exec(url)?.groups;
  if (!parts) return undefined;
  const { user, password = '', hosts = '', path = '', query = '' } = parts;
  const servers = hosts.split(',').map((server) => HOST_AND_PORT.exec(server)?.groups);
  // A slash in a password ends the host, and the rest of the password would be shown as the database's name.
  if (servers.includes(undefined) || (user === undefined && hosts.includes(':') && path.includes('@')))
    return undefined;
  const settings = [
    ['user', unescape(user ?? '')],
    ['password', unescape(password)],
    ['host', servers.map((server) => unescape(server?.address ?? server?.name ?? '')).join()],
    ['port', servers.map((server) => server?.port).join()],
    ['dbname', unescape(path.slice(1))],
    ...query.split('&').map(splitPair),
  ];
  return Object.fromEntries(settings.filter(([, value]) => value)) as Settings;
}

/** A URL without some of its parameters. */
export function withoutParameters(url: string, ...names: string[]): string {
  const query = URL_PARTS.exec(url)?.groups?.query;
  if (query === undefined) return url;
  const pairs = query.split('&').filter((pair) => !names.includes(splitPair(pair)[0]));
  return url.slice(0, -query.length - 1) + (pairs.length > 0 ? `?${pairs.join('&')}` : '');
}

/** A URL that may be shown or logged. */
export function withoutPasswords(url: string): string {
  const { scheme, user, password } = URL_PARTS.exec(url)?.groups ?? {};
  const shown =
    password === undefined ? url : url.replace(`${scheme}${user}:${password}@`, () => `${scheme}${user}@`);
  return withoutParameters(shown, 'password', 'sslpassword');
}
