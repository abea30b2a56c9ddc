// Each export is a task for `Jobs.file`: it takes one plain value and a `Progress`, and may run for a minute.
import { lazy } from '../jobs/lazy.js';

export const match = lazy('match', () => import('../match/job.js'));
export const quadratic = lazy('quadratic', () => import('../quadratic/job.js'));
