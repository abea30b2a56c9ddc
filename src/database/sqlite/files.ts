import { chmodSync, closeSync, existsSync, mkdirSync, openSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { DATA_FOLDER } from '../../config.js';

/** Takes all but some permissions from a file or folder, if it is there and this user may. */
function restrict(path: string, allowed: number): void {
  const found = statSync(path, { throwIfNoEntry: false });
  if (found && found.uid === process.getuid?.()) chmodSync(path, found.mode & (0o7000 | allowed));
}

/**
 * Makes a database's file if it is missing, and keeps other users out, since it holds names and the secrets of open games.
 * SQLite gives its log the file's permissions. Where the operator chose the place, a group that they let in stays.
 */
export function makePrivateFile(path: string): void {
  const folder = dirname(path);
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  // Closing a file drops every lock that the process has on it, so one that is there is not opened.
  if (!existsSync(path)) closeSync(openSync(path, 'a', 0o600));
  const allowed = folder === DATA_FOLDER ? 0o700 : 0o770;
  if (folder === DATA_FOLDER) restrict(folder, allowed);
  for (const file of [path, `${path}-wal`, `${path}-shm`]) restrict(file, allowed);
}
