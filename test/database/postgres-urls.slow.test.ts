import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  afterAll,
  afterEach,
  beforeAll,
  beforeEach,
  describe,
  expect,
  onTestFinished,
  test,
  vi,
} from 'vitest';
import { describeLocation, parseLocation } from '../../src/database/location.js';
import { makeCertificates } from '../support/certificates.js';
import { freePort } from '../support/port.js';
import { hasPostgres, startPostgres } from '../support/postgres.js';
import { need } from '../support/programs.js';
import { query } from '../support/stored.js';

const WHO = `SELECT concat_ws(' ', current_user, current_database(), ssl, client_addr IS NULL, current_schema()) AS who
  FROM pg_stat_ssl JOIN pg_stat_activity USING (pid) WHERE pid = pg_backend_pid()`;

describe('against a server with a private authority', () => {
  let server;
  let values: Record<string, string>;

  beforeAll(async () => {
    if (!hasPostgres) return;
    const files = makeCertificates();
    const read = (name: string) => readFileSync(join(files, name));
    server = await startPostgres({
      'server.crt': read('server.crt'),
      'server.key': read('server.key'),
      'ca.crt': read('ca.crt'),
      'postgresql.auto.conf': `ssl = on\nssl_ca_file = 'ca.crt'\n`,
      'pg_hba.conf': [
        'local all all trust',
        'hostssl all certified all cert',
        'hostssl all secure all trust',
        'hostnossl all plain all trust',
        'host all ann all scram-sha-256',
        'host all open all password',
        'host all labmate all trust',
      ].join('\n'),
    });
    for (const role of [
      'certified',
      'secure',
      'plain',
      `open PASSWORD 'sesame'`,
      `ann PASSWORD 'a+b#c?d:e/f@g%h é'`,
    ])
      await query(server.url, `CREATE USER ${role}`);
    await query(server.url, 'CREATE DATABASE "my class"');
    const { port, socketFolder } = server;
    writeFileSync(join(files, 'passwords'), `*:*:*:ben:no\n127.0.0.1:${port}:*:ann:a+b#c?d\\:e/f@g%h é\n`, {
      mode: 0o600,
    });
    writeFileSync(
      join(files, 'services'),
      `[school]\nhost=127.0.0.1\nport=${port}\nuser=secure\n[other]\nuser=plain\n`,
    );
    values = {
      FILES: files,
      PORT: String(port),
      CLOSED: String(await freePort()),
      SOCKET: socketFolder,
      ESCAPED: encodeURIComponent(socketFolder),
      SERVER: `127.0.0.1:${port}`,
    };
  });
  afterAll(() => server?.remove());
  beforeEach((context) => {
    need(context, hasPostgres, 'PostgreSQL');
    vi.stubEnv('HOME', values.FILES);
    vi.stubEnv('PGPASSFILE', '');
    vi.stubEnv('PGSERVICEFILE', join(values.FILES, 'services'));
  });
  afterEach(() => void vi.unstubAllEnvs());

  const fill = (text: string) => text.replace(/[A-Z]{4,}/g, (name) => values[name]);
  const ours = async (rest: string) => (await query(`postgresql://${fill(rest)}`, WHO))[0].who;
  function psql(rest: string) {
    const { stdout, status } = spawnSync('psql', ['-XAtw', '-c', WHO, `postgresql://${fill(rest)}`]);
    return status === 0 ? String(stdout).trim() : 'refused';
  }

  test.each([
    'labmate@SERVER/postgres',
    'labmate@SERVER/my%20class',
    ...['disable', 'prefer', 'require'].map((mode) => `labmate@SERVER/postgres?sslmode=${mode}`),
    'secure@SERVER/postgres',
    'secure@SERVER/postgres?sslmode=allow',
    'secure@SERVER/postgres?ssl=true',
    'plain@SERVER/postgres?sslmode=prefer',
    'secure@SERVER/postgres?sslmode=require&sslrootcert=FILES/ca.crt',
    'secure@SERVER/postgres?sslmode=verify-ca&sslrootcert=FILES/ca.crt',
    'secure@localhost:PORT/postgres?sslmode=verify-full&sslrootcert=FILES/ca.crt',
    'secure@localhost:PORT/postgres?hostaddr=127.0.0.1&sslmode=verify-full&sslrootcert=FILES/ca.crt',
    'certified@SERVER/postgres?sslcert=FILES/client.crt&sslkey=FILES/client.key',
    'ann:a+b#c?d:e%2Ff%40g%25h%20é@SERVER/postgres?sslmode=require&channel_binding=require',
    'SERVER/postgres?user=ann&password=a+b%23c%3Fd:e/f@g%25h%20é',
    'ann@SERVER/postgres?passfile=FILES/passwords',
    'labmate@/postgres?host=SOCKET&port=PORT',
    'labmate@/postgres?host=SOCKET&port=PORT&sslmode=require',
    'labmate@localhost:PORT/postgres?host=SOCKET',
    'labmate@ESCAPED:PORT/postgres',
    '?host=SOCKET&port=PORT&user=plain&dbname=postgres',
    'labmate@127.0.0.1:CLOSED,SERVER/postgres?target_session_attrs=read-write&connect_timeout=5',
    'labmate@SERVER/postgres?options=-c%20search_path%3Dinformation_schema&application_name=bot',
    '/postgres?service=school',
  ])('%s leads where it leads psql', async (url) => {
    expect(await ours(url)).toBe(psql(url));
  });

  test('the environment fills in what a URL leaves out', async () => {
    const settings = { PGHOST: '127.0.0.1', PGPORT: values.PORT, PGUSER: 'labmate', PGSSLMODE: 'require' };
    for (const [name, value] of Object.entries(settings)) vi.stubEnv(name, value);
    expect(await ours('/postgres')).toBe(psql('/postgres'));
  });

  test.each([
    ['secure@SERVER/postgres?sslmode=disable', 'pg_hba.conf'],
    ['plain@SERVER/postgres?sslmode=require', 'pg_hba.conf'],
    ['labmate@SERVER/postgres?sslmode=require&sslrootcert=FILES/other.crt', 'certificate'],
    ['labmate@SERVER/postgres?sslmode=verify-ca&sslrootcert=FILES/other.crt', 'certificate'],
    ['labmate@SERVER/postgres?sslmode=verify-ca', 'certificate'],
    ['labmate@localhost:PORT/postgres?sslmode=verify-full', 'certificate'],
    ['labmate@SERVER/postgres?sslmode=verify-full&sslrootcert=FILES/ca.crt', 'does not match'],
    ['labmate@SERVER/postgres?sslmode=verify-ca&sslrootcert=FILES/none.crt', 'none.crt'],
    ['labmate@SERVER/postgres?sslmode=required', 'sslmode must be'],
    ['labmate@SERVER/postgres?channel_binding=require', 'channel_binding=require'],
    ['open:sesame@SERVER/postgres?channel_binding=require', 'channel_binding=require'],
    [
      'ann@SERVER/postgres?passfile=FILES/passwords&sslmode=disable&channel_binding=require',
      'channel_binding=require',
    ],
    ['ann:wrong@SERVER/postgres', 'password authentication failed'],
    ['ann@SERVER/postgres', 'asks for a password'],
    ['secure@SERVER/none', '"none" does not exist'],
    ['/postgres?service=none', 'no PostgreSQL service called none'],
  ])('%s is refused, as by psql, with the cause', async (url, cause) => {
    await expect(ours(url)).rejects.toThrow(cause);
    expect(psql(url)).toBe('refused');
  });

  test.each([
    'secure@SERVER/postgres?sslmode=no-verify',
    'secure@SERVER/postgres?sslmode=require&sslaccept=accept_invalid_certs&sslcert=FILES/other.crt',
    'secure@localhost:PORT/postgres?sslaccept=strict&sslcert=FILES/ca.crt&connection_limit=3&pool_timeout=5',
    'certified@SERVER/postgres?sslcert=FILES/ca.crt&sslidentity=FILES/client.p12&sslpassword=open',
  ])('%s, as Prisma or node-postgres would have it, connects with TLS', async (url) => {
    expect(await ours(url)).toBe(`${url.split('@')[0]} postgres t f public`);
  });

  test.each(['sslaccept=strict', 'sslcert=FILES/other.crt', 'sslrootcert=FILES/other.crt'])(
    'with %s an unknown authority is refused, and TLS is not dropped',
    async (parameter) => {
      await expect(ours(`labmate@localhost:PORT/postgres?${parameter}`)).rejects.toThrow('certificate');
    },
  );

  // The server is on loopback, but this spelling of its address is not one that Labmate knows for its own host.
  describe('on another host', () => {
    const elsewhere = (parameters: string) => ours(`labmate@127.1:PORT/postgres?${parameters}`);

    test.each(['', 'sslmode=allow', 'sslmode=prefer', 'sslmode=require', 'ssl=true'])(
      'with "%s" an unknown authority is refused, with what to add',
      (parameters) => expect(elsewhere(parameters)).rejects.toThrow(/sslrootcert=FILE.*sslmode=no-verify/),
    );

    test('a certificate for another name is refused, unless the mode is verify-ca', async () => {
      await expect(elsewhere('sslmode=require&sslrootcert=FILES/ca.crt')).rejects.toThrow('does not match');
      expect(await elsewhere('sslmode=verify-ca&sslrootcert=FILES/ca.crt')).toBe(
        'labmate postgres t f public',
      );
    });

    test.each([
      ['host=localhost&hostaddr=127.1&sslrootcert=FILES/ca.crt', 't'],
      ['sslmode=no-verify', 't'],
      ['sslmode=disable', 'f'],
    ])('%s connects', async (parameters, encrypted) => {
      expect(await elsewhere(parameters)).toBe(`labmate postgres ${encrypted} f public`);
    });

    test('a server with no TLS is refused, with what to add', async () => {
      const plain = await startPostgres();
      onTestFinished(plain.remove);
      const url = plain.url.replace('127.0.0.1', '127.1');
      await expect(query(url, 'SELECT 1')).rejects.toThrow('add sslmode=disable');
      expect(await query(`${url}?sslmode=disable`, 'SELECT 1 AS one')).toEqual([{ one: 1 }]);
    });
  });
});

test.each([
  ['postgresql://ann:hunter2@host/db', 'postgresql://ann@host/db'],
  ['postgres://ann@cloud:hun#t?er@2@a:1,b:2/db?schema=s', 'postgres://ann@cloud@a:1,b:2/db?schema=s'],
  ['postgresql:///db?password=hunter2&host=/run&sslpassword=hunter2', 'postgresql:///db?host=/run'],
  ['postgresql://[::1]:5433/db?pass%77ord=hunter2', 'postgresql://[::1]:5433/db'],
])('%s is shown without its passwords', (url, shown) => {
  expect(describeLocation(parseLocation(url))).toBe(shown);
});

test.each([
  'postgresql://ann:hun/ter2@host/db',
  'postgresql://ann:123/hunter2@host/db',
  'mysql://ann:hunter2@host/db',
])('%s is refused, and not repeated', (url) => {
  expect(() => parseLocation(url)).toThrow(/^DATABASE_URL must look like(?!.*ter2)/);
});
