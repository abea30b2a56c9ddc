// Preloaded into the bot. The file WORKER_TROUBLE says what a new worker does.
/* global require, process, WebAssembly */
/* eslint-disable @typescript-eslint/no-require-imports */
const { readFileSync } = require('node:fs');
const { isMainThread } = require('node:worker_threads');

const trouble = () => (isMainThread ? '' : readFileSync(process.env.WORKER_TROUBLE, 'utf8'));

if (trouble() === 'dies as it starts') process.exit(1);
if (trouble() === 'dies in a search')
  WebAssembly.Instance = function () {
    process.exit(1);
  };
while (trouble() === 'waits') Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20);
