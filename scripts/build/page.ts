import { build } from 'esbuild';
import type { Step } from './step.js';

const sources = ['main.tsx', 'main.css', 'index.html', 'icon.svg'];

/** Bundles the playground's page, so that Preact is no dependency of an install. */
export const step: Step = {
  inputs: ['src/playground'],
  outputs: sources.map((name) => `dist/assets/page/${name.replace('.tsx', '.js')}`),
  async run() {
    await build({
      entryPoints: sources.map((name) => `src/playground/page/${name}`),
      outdir: 'dist/assets/page',
      loader: { '.html': 'copy', '.svg': 'copy' },
      bundle: true,
      minify: true,
      format: 'esm',
      banner: { js: '// Includes Preact: MIT licence, copyright Jason Miller.' },
    });
  },
};
