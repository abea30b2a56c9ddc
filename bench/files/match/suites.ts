import { dna } from './dna.js';
import { gaps } from './gaps.js';
import { patterns, scale, threads } from './growth.js';
import { match } from './mismatches.js';

/** The suites of `labmate match`. */
export const matchSuites = { match, gaps, dna, scale, patterns, threads };
