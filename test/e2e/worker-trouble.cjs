// Preloaded into the bot. A worker that starts while the file WORKER_TROUBLE holds "die" or "wait" does just that.
/* global require, process, SharedArrayBuffer, Atomics */
/* eslint-disable @typescript-eslint/no-require-imports */
const { readFileSync } = require('node:fs');
const { isMainThread } = require('node:worker_threads');

const trouble = () => (isMainThread ? '' : readFileSync(process.env.WORKER_TROUBLE, 'utf8'));

if (trouble() === 'die') process.exit(1);
while (trouble() === 'wait') Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20);
