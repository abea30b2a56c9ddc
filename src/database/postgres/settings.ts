// From a URL to node-postgres' settings. This adds what that lacks: several hosts, a service, and the usual socket.
import { existsSync, readFileSync } from 'node:fs';
import { homedir, userInfo } from 'node:os';
import { join } from 'node:path';
import type { ClientConfig } from 'pg';
import pgpass from 'pgpass';
import { Mistake } from '../../language/mistake.js';
import { tlsFor } from './tls.js';
import { parseUrl, type PostgresSettings } from './url.js';

/** Where the builds of PostgreSQL put their socket. */
const SOCKET_FOLDERS = ['/var/run/postgresql', '/tmp'];

function serviceSettings(service: string, file = join(homedir(), '.pg_service.conf')): PostgresSettings {
  const sections = existsSync(file) ? readFileSync(file, 'utf8').split(/^\s*(?=\[)/m) : [];
  const section = sections.find((each) => each.startsWith(`[${service}]`));
  if (!section) throw new Mistake('database-service-unknown', { service });
  const pairs = [...section.matchAll(/^\s*(\w+)=(.*?)\s*$/gm)];
  return Object.fromEntries(pairs.map(([, name = '', value]) => [name, value]));
}

/** All the settings of a connection: the URL's, then those of its service, then the `PG` variables. */
export function settingsOf(url: string): PostgresSettings {
  const variables = Object.entries(process.env).filter(([name, value]) => name.startsWith('PG') && value);
  const environment: PostgresSettings = Object.fromEntries(
    variables.map(([name, value]) => [name.slice(2).toLowerCase(), value]),
  );
  const given = parseUrl(url);
  const service = given?.service ?? environment.service;
  return {
    ...environment,
    ...{ schema: undefined, dbname: environment.database, channel_binding: environment.channelbinding },
    ...(service && serviceSettings(service, environment.servicefile)),
    ...given,
  };
}

function passwordInFile({ passfile }: PostgresSettings, login: ClientConfig): Promise<string> {
  if (passfile) process.env.PGPASSFILE = passfile;
  return new Promise((resolve, reject) =>
    pgpass(login, (password) =>
      password ? resolve(password) : reject(new Mistake('database-password-missing')),
    ),
  );
}

/** For each server that the settings name, in order, the ways to try it. */
export function serversOf(settings: PostgresSettings): ClientConfig[][] {
  const [hosts = [], addresses = [], ports = []] = ['host', 'hostaddr', 'port'].map((name) =>
    (settings[name] ?? '').split(','),
  );
  const user = settings.user ?? userInfo().username;
  return Array.from({ length: Math.max(hosts.length, addresses.length) }, (_, index) => {
    const port = Number(ports[ports.length > 1 ? index : 0] || 5432);
    const socket = SOCKET_FOLDERS.find((folder) => existsSync(`${folder}/.s.PGSQL.${port}`));
    const name = hosts[index] || addresses[index] || socket || 'localhost';
    const login = {
      host: name === socket ? 'localhost' : name,
      port,
      user,
      database: settings.dbname ?? user,
    };
    const host = addresses[index] || name;
    return tlsFor(settings, name, host).map((ssl) => ({
      ...login,
      host,
      password: settings.password ?? (() => passwordInFile(settings, login)),
      ssl,
      sslnegotiation: ssl && settings.sslnegotiation === 'direct' ? 'direct' : 'postgres',
      enableChannelBinding: settings.channel_binding !== 'disable',
      options: settings.options,
      application_name: settings.application_name,
      fallback_application_name: 'labmate',
      keepAlive: true,
      keepAliveInitialDelayMillis: 60_000,
    }));
  });
}
