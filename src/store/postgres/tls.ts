import { readFileSync } from 'node:fs';
import { checkServerIdentity, type ConnectionOptions, type PeerCertificate } from 'node:tls';
import { Mistake } from '../../core/mistake.js';
import { homeFile } from './settings.js';
import type { Settings } from './url.js';

const MODES = ['disable', 'allow', 'prefer', 'require', 'verify-ca', 'verify-full'];

/** What node-postgres' and JDBC's `ssl` parameter stands for. */
const SSL_AS_MODE: Settings = {
  true: 'require',
  1: 'require',
  'no-verify': 'no-verify',
  false: 'disable',
  0: 'disable',
};

const contents = (file: string | undefined): Buffer | undefined => (file ? readFileSync(file) : undefined);
const usualFile = (name: string): string | undefined => homeFile(`.postgresql/${name}`, name);

/** The certificates and keys. With no key beside it, `sslcert` is the authority's certificate, as it is to Prisma. */
function credentials(settings: Settings): ConnectionOptions {
  const key = settings.sslkey ?? usualFile('postgresql.key');
  const authority = settings.sslrootcert ?? (key ? undefined : settings.sslcert) ?? usualFile('root.crt');
  return {
    ca: authority === 'system' ? undefined : contents(authority),
    crl: contents(settings.sslcrl ?? usualFile('root.crl')),
    cert: key && contents(settings.sslcert ?? usualFile('postgresql.crt')),
    key: contents(key),
    pfx: contents(settings.sslidentity),
    passphrase: settings.sslpassword,
  };
}

/** Checks a certificate's name. libpq, unlike Node, also takes an address as the common name. */
const checkName = (host: string, certificate: PeerCertificate): Error | undefined =>
  !certificate.subjectaltname && certificate.subject.CN === host
    ? undefined
    : checkServerIdentity(host, certificate);

/** The ways to try a host, in order, where false is without TLS. Each `sslmode` means what it does to psql. */
export function tlsWays(settings: Settings, host: string): (ConnectionOptions | false)[] {
  const { sslaccept, sslrootcert } = settings;
  const mode =
    settings.sslmode ??
    SSL_AS_MODE[settings.ssl ?? ''] ??
    (sslrootcert === 'system' ? 'verify-full' : 'prefer');
  if (![...MODES, 'no-verify'].includes(mode))
    throw new Mistake('database-sslmode-unknown', { mode, modes: MODES });
  if (mode === 'disable') return [false];

  const files = credentials(settings);
  const isStrict = mode.startsWith('verify') || sslaccept === 'strict' || sslrootcert === 'system';
  const takesAny = mode === 'no-verify' || sslaccept === 'accept_invalid_certs';
  // Anyone can get a certificate from a public authority, so with those the name is always checked.
  const checksName = mode === 'verify-full' || sslaccept === 'strict' || !files.ca;
  const tls: ConnectionOptions = {
    ...files,
    rejectUnauthorized: isStrict || (Boolean(files.ca) && !takesAny),
    checkServerIdentity: (_, certificate) => (checksName ? checkName(host, certificate) : undefined),
  };
  if (mode === 'allow' && !isStrict) return [false, tls];
  // 1.0.0 never went without TLS once a URL named a certificate, and whoever named one does not expect it.
  const namesFile = Boolean(sslrootcert ?? settings.sslcert);
  return mode === 'prefer' && !isStrict && (settings.sslmode || !namesFile) ? [tls, false] : [tls];
}
