// V8 spends memory freely to gain speed, and a small host has 256 MB. Its flags are set here, so that nobody has to.
import { setFlagsFromString as setFlags } from 'node:v8';

/** How fast the spaces for new objects and for old ones grow. Small heaps save 40 MB, and make moves a third slower. */
const HEAPS = {
  small: '--semi-space-growth-factor=1 --heap-growing-percent=25',
  roomy: '--semi-space-growth-factor=2 --heap-growing-percent=50',
};
/** A process that uses most of a core for this long has hundreds of moves a second or a large file, and no small host. */
const BUSY = { seconds: 10, cores: 0.75 };

function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

function keepHeapsSmallUnlessBusy(): void {
  let [heaps, used] = [HEAPS.small, cpuSeconds()];
  setFlags(heaps);
  // V8 resets the first flag whenever a thread starts.
  process.on('worker', (worker) => worker.once('online', () => setFlags(heaps)));
  setInterval(() => {
    const cores = (cpuSeconds() - used) / BUSY.seconds;
    [heaps, used] = [cores > BUSY.cores ? HEAPS.roomy : HEAPS.small, cpuSeconds()];
    setFlags(heaps);
  }, BUSY.seconds * 1000).unref();
}

/** Runs `start`, which loads the bot and logs in, with V8 set to use little memory from then on. */
export async function withLittleMemory<T>(start: () => Promise<T>): Promise<T> {
  keepHeapsSmallUnlessBusy();
  // Optimising the WebAssembly of Prisma and of the plots takes 100 MB, and gains nothing. With this budget, a
  // function is optimised only once it has run for a good part of a second, as the search's does in a large job.
  setFlags('--wasm-tiering-budget=2000000000');
  // The HTTP parser is one huge function, which soon spends any budget. Logging in compiles it, so it is left out.
  setFlags('--no-wasm-tier-up --no-wasm-dynamic-tiering');
  return start().finally(() => setFlags('--wasm-tier-up --wasm-dynamic-tiering'));
}
