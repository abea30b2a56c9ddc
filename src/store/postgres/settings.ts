// Where libpq looks for what a URL leaves out: a service file, the environment and a password file.
import { existsSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { Mistake } from '../../core/mistake.js';
import { parseUrl, type Settings } from './url.js';

const VARIABLES = {
  host: 'PGHOST',
  hostaddr: 'PGHOSTADDR',
  port: 'PGPORT',
  dbname: 'PGDATABASE',
  user: 'PGUSER',
  password: 'PGPASSWORD',
  passfile: 'PGPASSFILE',
  service: 'PGSERVICE',
  connect_timeout: 'PGCONNECT_TIMEOUT',
  sslmode: 'PGSSLMODE',
  sslrootcert: 'PGSSLROOTCERT',
  sslcert: 'PGSSLCERT',
  sslkey: 'PGSSLKEY',
  sslcrl: 'PGSSLCRL',
};

/** The path of one of libpq's files in the user's home, if it is there. Windows has its own name for each. */
export function homeFile(path: string, onWindows: string): string | undefined {
  const file =
    process.platform === 'win32'
      ? join(process.env.APPDATA ?? '', 'postgresql', onWindows)
      : join(homedir(), path);
  return existsSync(file) ? file : undefined;
}

const linesOf = (file: string | undefined): string[] =>
  file && existsSync(file) ? readFileSync(file, 'utf8').split(/\r?\n/) : [];

function serviceSettings(service: string): Settings {
  const file = process.env.PGSERVICEFILE ?? homeFile('.pg_service.conf', '.pg_service.conf');
  const lines = linesOf(file).map((line) => line.trim());
  if (!lines.includes(`[${service}]`)) throw new Mistake('database-service-unknown', { service });
  const settings: Record<string, string> = {};
  for (const line of lines.slice(lines.indexOf(`[${service}]`) + 1)) {
    if (line.startsWith('[')) break;
    const [, name, value = ''] = /^(\w+)=(.*)$/.exec(line) ?? [];
    if (name) settings[name] = value;
  }
  return settings;
}

/** All the settings of a connection: the URL's, then those of its service, then the environment's. */
export function settingsOf(url: string): Settings {
  const fromVariables = Object.entries(VARIABLES).map(([name, variable]) => [name, process.env[variable]]);
  const environment = Object.fromEntries(fromVariables.filter(([, value]) => value)) as Settings;
  const given = parseUrl(url);
  const service = given?.service ?? environment.service;
  return { ...environment, ...(service && serviceSettings(service)), ...given };
}

/** The password for a login, which is its host, port, database and user: the one given, or that in the password file. */
export function passwordFor({ password, passfile }: Settings, login: readonly string[]): string {
  if (password) return password;
  const unescaped = (field = ''): string => field.replace(/\\(.)/g, '$1');
  for (const line of linesOf(passfile ?? homeFile('.pgpass', 'pgpass.conf'))) {
    const fields = line.match(/(?:\\.|[^:\\])+/g) ?? [];
    if (login.every((part, at) => fields[at] === '*' || unescaped(fields[at]) === part))
      return unescaped(fields[login.length]);
  }
  throw new Mistake('database-password-missing');
}
