import { build, type Plugin } from 'esbuild';
import type { Step } from './step.js';

const output = 'dist/assets/match.cjs';

/** What every search loads. Other packages are loaded when needed, from where they are installed. */
const INCLUDED = ['commander', '@fluent/bundle'];

/** Leaves out the other commands, which the program loads only when they run, and the packages that are not included. */
const onlyMatch: Plugin = {
  name: 'only-match',
  setup(bundler) {
    bundler.onResolve({ filter: /./ }, ({ path, kind, importer }) => {
      const isCommand = kind === 'dynamic-import' && /cli[\\/](program|file-commands)\.ts$/.test(importer);
      const external = isCommand
        ? path !== './match.js'
        : kind !== 'entry-point' && /^[\w@]/.test(path) && !INCLUDED.includes(path);
      return external ? { external } : undefined;
    });
  },
};

/** Puts `labmate match` into one file, for a quick start. As CommonJS, it requires a package only when that is used. */
export const step: Step = {
  inputs: ['src'],
  outputs: [output],
  async run() {
    await build({
      entryPoints: ['src/cli/program.ts'],
      outfile: output,
      bundle: true,
      platform: 'node',
      format: 'cjs',
      target: 'node20',
      minifyWhitespace: true,
      lineLimit: 200,
      banner: {
        js: '// Includes Commander (MIT licence, copyright TJ Holowaychuk) and Fluent (Apache 2.0 licence, Mozilla).',
      },
      plugins: [onlyMatch],
      define: { 'import.meta.url': '__filename' },
    });
  },
};
