import { setFlagsFromString } from 'node:v8';

/** Node 20 optimises a function that has run for a moment, which costs a short search a fifth of its time, and the bot 10 MB. */
export function optimiseLater(): void {
  // Later versions wait of their own accord, and do not know this flag.
  if (process.versions.node.startsWith('20.')) setFlagsFromString('--interrupt-budget=1000000');
}
