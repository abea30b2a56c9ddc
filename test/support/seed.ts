import fc from 'fast-check';

// Property tests draw the same cases on every run. Set LABMATE_SEED to explore others.
fc.configureGlobal({ seed: Number(process.env.LABMATE_SEED ?? 2026) });
