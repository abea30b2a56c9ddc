import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Mistake } from '../language/mistake.js';
import { parseUrl, withoutPasswords } from './postgres/url.js';

export const PROVIDERS = ['sqlite', 'postgresql'] as const;
export type Provider = (typeof PROVIDERS)[number];

/** Where a database is. */
export type Location =
  | { readonly provider: 'sqlite'; readonly path: string }
  | { readonly provider: 'postgresql'; readonly url: string };

/** Reads a DATABASE_URL. A relative path starts at the working folder. */
export function parseLocation(url: string): Location {
  if (parseUrl(url)) return { provider: 'postgresql', url };
  if (url.startsWith('file:///')) return { provider: 'sqlite', path: fileURLToPath(url) };
  if (/^file:./.test(url)) return { provider: 'sqlite', path: resolve(url.slice('file:'.length)) };
  throw new Mistake('database-url-unknown');
}

/** The location as it may be shown or logged: with no password. */
export function describeLocation(location: Location): string {
  return location.provider === 'sqlite' ? location.path : withoutPasswords(location.url);
}
