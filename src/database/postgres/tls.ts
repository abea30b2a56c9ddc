import { existsSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { checkServerIdentity, type ConnectionOptions } from 'node:tls';
import { Mistake } from '../../language/mistake.js';
import type { PostgresSettings } from './url.js';

const MODES = ['disable', 'allow', 'prefer', 'require', 'verify-ca', 'verify-full', 'no-verify'];

/** The modes that node-postgres' `ssl` and Prisma's `sslaccept` stand for. */
const SSL: PostgresSettings = {
  true: 'require',
  1: 'require',
  'no-verify': 'no-verify',
  false: 'disable',
  0: 'disable',
};
const SSLACCEPT: PostgresSettings = { strict: 'verify-full', accept_invalid_certs: 'no-verify' };

const LOOPBACK = /^(localhost|127(\.\d+){3}|::1)$/;

/** What node-postgres says of a server that has no TLS. */
export const NO_TLS = 'The server does not support SSL connections';

/** The file that a setting names, or else the one that psql would find. */
function contents(file: string | undefined, usualName?: string): Buffer | undefined {
  const usual = usualName && join(homedir(), '.postgresql', usualName);
  const found = file ?? (usual && existsSync(usual) ? usual : undefined);
  return found ? readFileSync(found) : undefined;
}

/** The certificates and keys. With no key beside it, `sslcert` is the authority's certificate, as it is to Prisma. */
function credentials(settings: PostgresSettings): ConnectionOptions {
  const key = contents(settings.sslkey, 'postgresql.key');
  const authority = settings.sslrootcert ?? (key ? undefined : settings.sslcert);
  return {
    ca: authority === 'system' ? undefined : contents(authority, 'root.crt'),
    crl: contents(settings.sslcrl, 'root.crl'),
    cert: key && contents(settings.sslcert, 'postgresql.crt'),
    key,
    pfx: contents(settings.sslidentity),
    passphrase: settings.sslpassword,
  };
}

/**
 * The ways to try the server called `name` at `address`, in order, where false is without TLS. One on another host must
 * show a valid certificate, unless the mode is `disable` or `no-verify`. Nobody can come between two ends on this host.
 */
export function tlsFor(
  settings: PostgresSettings,
  name: string,
  address: string,
): (ConnectionOptions | false)[] {
  const { sslmode = SSL[settings.ssl ?? ''] ?? 'prefer', sslaccept = '', sslrootcert } = settings;
  if (!MODES.includes(sslmode))
    throw new Mistake('database-sslmode-unknown', { mode: sslmode, modes: MODES });
  if (sslmode === 'disable' || address.startsWith('/')) return [false];
  const mode = sslmode.startsWith('verify') ? sslmode : (SSLACCEPT[sslaccept] ?? sslmode);

  const files = credentials(settings);
  const unchecked = { ...files, rejectUnauthorized: false };
  if (mode === 'no-verify') return [unchecked];
  const isLocal = LOOPBACK.test(address) && !mode.startsWith('verify');
  if (isLocal && !files.ca && !sslrootcert) return mode === 'require' ? [unchecked] : [unchecked, false];
  // Anyone can get a certificate from a public authority, so with those the name is always checked.
  const takesAnyName = files.ca && (isLocal || mode === 'verify-ca');
  const checkName: typeof checkServerIdentity = (_, certificate) =>
    takesAnyName ? undefined : checkServerIdentity(name, certificate);
  return [{ ...files, rejectUnauthorized: true, checkServerIdentity: checkName }];
}

/** A failure to connect, with what to add to the URL if TLS was its cause. */
export function withAdvice(error: NodeJS.ErrnoException): Error {
  if (error.message === NO_TLS) return new Mistake('database-no-tls');
  const isCertificate = /CERT|UNABLE_TO_VERIFY/.test(error.code ?? '');
  return isCertificate ? new Mistake('database-certificate', { cause: error.message }) : error;
}
