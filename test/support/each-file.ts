import fc from 'fast-check';
import { afterAll } from 'vitest';
import { restoreTime } from './bot/time.js';

// Property tests draw the same cases on every run. Set LABMATE_SEED to explore others.
fc.configureGlobal({ seed: Number(process.env.LABMATE_SEED ?? 2026) });

afterAll(restoreTime);
