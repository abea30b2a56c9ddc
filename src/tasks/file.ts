// Each export is a task for `Jobs.file`: it takes one plain value and a `Progress`, and may run for a minute.
export { match } from '../match/job.js';
export { quadratic } from '../quadratic/job.js';
