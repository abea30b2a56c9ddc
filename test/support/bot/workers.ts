import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { scratchFile } from '../scratch.js';
import { startProcessLab } from './lab.js';

/** The setting that runs one of the scripts beside this file in the bot, before anything else. */
export const preloading = (script: string) => ({
  NODE_OPTIONS: `--require ${JSON.stringify(fileURLToPath(new URL(script, import.meta.url)))}`,
});

/** A lab whose new workers have some trouble, until `mend` is called. worker-trouble.cjs lists the troubles. */
export async function labWith(trouble: string, { env = {}, start = true } = {}) {
  const WORKER_TROUBLE = scratchFile('trouble', trouble);
  const lab = await startProcessLab({
    start,
    env: { ...env, JOB_WORKERS: '1', WORKER_TROUBLE, ...preloading('worker-trouble.cjs') },
  });
  return { lab, mend: () => writeFileSync(WORKER_TROUBLE, '') };
}
