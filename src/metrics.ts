import { collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import type { RouterOptions } from './discord/router.js';
import type { Checkup } from './health.js';
import type { Jobs } from './jobs/jobs.js';

/** What Prometheus is told, and the function that counts an interaction. */
export interface Metrics extends Pick<RouterOptions<unknown>, 'observe'> {
  readonly registry: Registry;
}

/** Sets up the metrics. No label holds a person or a server, so their number stays small. */
export function createMetrics(jobs: Pick<Jobs<unknown, unknown>, 'depth'>, checkup: Checkup): Metrics {
  const registry = new Registry();
  const registers = [registry];
  collectDefaultMetrics({ register: registry });

  const interactions = new Histogram({
    name: 'labmate_interaction_seconds',
    help: 'The time from receiving an interaction to the end of its answer.',
    labelNames: ['command', 'ending'],
    buckets: [0.01, 0.05, 0.1, 0.25, 0.5, 1, 2, 3, 10, 60],
    registers,
  });
  new Gauge({
    name: 'labmate_jobs',
    help: 'The jobs in each lane of workers.',
    labelNames: ['lane', 'state'],
    registers,
    collect() {
      for (const [lane, { running, waiting }] of Object.entries(jobs.depth)) {
        this.set({ lane, state: 'running' }, running);
        this.set({ lane, state: 'waiting' }, waiting);
      }
    },
  });
  new Gauge({
    name: 'labmate_up',
    help: 'Whether a part that the bot needs is working.',
    labelNames: ['part'],
    registers,
    async collect() {
      for (const [part, up] of Object.entries(await checkup())) this.set({ part }, Number(up));
    },
  });
  return {
    registry,
    observe: (command, ending, seconds) => interactions.observe({ command, ending }, seconds),
  };
}
