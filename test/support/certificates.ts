import { execFileSync } from 'node:child_process';
import { scratchFolder } from './scratch.js';

/**
 * Makes a folder of keys and certificates. The authority `ca` has signed `server`, which is for localhost, and
 * `client`, which is for the role "certified". The authority `other` has signed nothing.
 */
export function makeCertificates() {
  const cwd = scratchFolder();
  const openssl = (line: string) => execFileSync('openssl', line.split(' '), { cwd, stdio: 'pipe' });
  const issue = (name: string, subject: string, more = '') =>
    openssl(
      `req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256 -keyout ${name}.key -out ${name}.crt -subj /CN=${subject}${more}`,
    );
  const signed = ' -CA ca.crt -CAkey ca.key -addext basicConstraints=CA:FALSE';
  issue('ca', 'ca');
  issue('other', 'other');
  issue('server', 'localhost', signed);
  issue('client', 'certified', signed);
  openssl('pkcs12 -export -in client.crt -inkey client.key -out client.p12 -passout pass:open');
  return cwd;
}
