import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Gives the run one folder for its scratch files, and removes it afterwards. */
export default function setup() {
  const folder = mkdtempSync(join(tmpdir(), 'labmate-test-'));
  process.env.LABMATE_SCRATCH = folder;
  return () => rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
}
