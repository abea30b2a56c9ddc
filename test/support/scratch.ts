import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** A new empty folder. */
export const scratchFolder = () => mkdtempSync(join(process.env.LABMATE_SCRATCH ?? tmpdir(), 'labmate-'));

/** Writes a file in a new folder and returns its path. */
export function scratchFile(name: string, contents: string | Uint8Array) {
  const path = join(scratchFolder(), name);
  writeFileSync(path, contents);
  return path;
}
