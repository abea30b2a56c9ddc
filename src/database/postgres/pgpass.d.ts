declare module 'pgpass' {
  import type { ClientConfig } from 'pg';

  /** Looks a login up in the password file: `PGPASSFILE`, or else `~/.pgpass`. */
  export default function pgpass(login: ClientConfig, found: (password?: string) => void): void;
}
