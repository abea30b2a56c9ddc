// V8 spends memory freely to gain speed, and a small host has 256 MB. Its flags are set here, so that nobody has to.
import { setFlagsFromString as setFlags } from 'node:v8';
import { optimiseLater } from '../terminal/optimiser.js';

/** Each thread's space for new objects would grow from 2 MB to 32. V8 undoes this flag whenever a thread starts. */
const keepNewSpaceSmall = (): void => setFlags('--semi-space-growth-factor=1');

/** Runs `start`, which loads the bot and logs in, with V8 set to use little memory from then on. */
export async function withLittleMemory<T>(start: () => Promise<T>): Promise<T> {
  keepNewSpaceSmall();
  process.on('worker', (worker) => worker.once('online', keepNewSpaceSmall));
  // On a large machine, garbage may otherwise grow to three times what is in use.
  setFlags('--heap-growing-percent=25');

  optimiseLater();

  // Optimising the WebAssembly of Prisma and of the plots takes 100 MB, and gains nothing. With this budget, a
  // function is optimised only once it has run for a good part of a second, as the search's does in a large job.
  setFlags('--wasm-tiering-budget=2000000000');
  // The HTTP parser is one huge function, which soon spends any budget. Logging in compiles it, so it is left out.
  setFlags('--no-wasm-tier-up --no-wasm-dynamic-tiering');
  return start().finally(() => setFlags('--wasm-tier-up --wasm-dynamic-tiering'));
}
