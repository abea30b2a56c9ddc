import { packageFile } from '../assets.js';
import { Jobs, type PersonalJobs } from '../jobs/jobs.js';
import type * as file from './file.js';
import type * as quick from './quick.js';

/** The bot's tasks, as one person has them. */
export type Tasks = PersonalJobs<typeof file, typeof quick>;

/** Makes the lanes in which the bot's tasks run. */
export const createJobs = (workers: number): Jobs<typeof file, typeof quick> =>
  new Jobs(workers, {
    file: packageFile('dist/src/tasks/file.js'),
    quick: packageFile('dist/src/tasks/quick.js'),
  });
