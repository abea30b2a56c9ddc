import { existsSync } from 'node:fs';
import { userInfo } from 'node:os';
import type { ClientConfig } from 'pg';
import { passwordFor } from './settings.js';
import { tlsWays } from './tls.js';
import type { Settings } from './url.js';

/** Where the builds of PostgreSQL put their socket. */
const SOCKET_FOLDERS = ['/var/run/postgresql', '/tmp'];

const localHost = (port: string): string =>
  SOCKET_FOLDERS.find((folder) => existsSync(`${folder}/.s.PGSQL.${port}`)) ?? 'localhost';

/** For each server that the settings name, in order, the ways to try it. */
export function routesOf(settings: Settings): ClientConfig[][] {
  const [hosts = [], addresses = [], ports = []] = ['host', 'hostaddr', 'port'].map((name) =>
    (settings[name] ?? '').split(','),
  );
  const user = settings.user ?? userInfo().username;
  const database = settings.dbname ?? user;

  return Array.from({ length: Math.max(hosts.length, addresses.length) }, (_, index) => {
    const port = ports[ports.length > 1 ? index : 0] || '5432';
    const name = hosts[index] || addresses[index] || localHost(port);
    const host = addresses[index] || name;
    const login = [SOCKET_FOLDERS.includes(name) ? 'localhost' : name, port, database, user];
    return (host.startsWith('/') ? [false] : tlsWays(settings, name)).map((ssl) => ({
      host,
      port: Number(port),
      user,
      database,
      password: () => passwordFor(settings, login),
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
