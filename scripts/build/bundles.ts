import { build, type Plugin } from 'esbuild';
import type { Step } from './step.js';

/** Each bundle's entry, by its name. */
const ENTRIES = {
  match: 'src/cli/program.ts',
  'match-worker': 'src/match/terminal/worker.ts',
  quadratic: 'src/cli/program.ts',
};
const bundleOf = (name: string): string => `dist/assets/${name}.cjs`;

/** What every run loads. Other packages are loaded when needed, from where they are installed. */
const INCLUDED = /^(commander|@fluent\/bundle|encoding-sniffer|@exodus\/bytes)(\/|$)/;

/** Leaves out the other commands, which the program loads only when they run, and the packages that are not included. */
const only = (command: string): Plugin => ({
  name: 'only-one-command',
  setup(bundler) {
    bundler.onResolve({ filter: /./ }, ({ path, kind, importer }) => {
      const isCommand = kind === 'dynamic-import' && /cli[\\/](program|file-commands)\.ts$/.test(importer);
      const external = isCommand
        ? !path.startsWith(`../${command}/`)
        : kind !== 'entry-point' && /^[\w@]/.test(path) && !INCLUDED.test(path);
      return external ? { external } : undefined;
    });
  },
});

/** Puts each command on files into one file, for a quick start. As CommonJS, it requires a package only when that is used. */
export const step: Step = {
  inputs: ['src'],
  outputs: Object.keys(ENTRIES).map(bundleOf),
  async run() {
    for (const [name, entry] of Object.entries(ENTRIES)) {
      await build({
        entryPoints: [entry],
        outfile: bundleOf(name),
        bundle: true,
        platform: 'node',
        format: 'cjs',
        target: 'node20',
        minifyWhitespace: true,
        lineLimit: 200,
        banner: {
          js: '// Includes Commander (MIT licence, copyright TJ Holowaychuk), encoding-sniffer (MIT, Felix Boehm), @exodus/bytes (MIT, Exodus Movement) and Fluent (Apache 2.0, Mozilla).',
        },
        plugins: [only(name)],
        define: { 'import.meta.url': '__filename' },
      });
    }
  },
};
