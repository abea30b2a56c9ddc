import { copyFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Step } from './step.js';

const copies = {
  'dist/assets/inter-regular.ttf': '400Regular/Inter_400Regular.ttf',
  'dist/assets/inter-semibold.ttf': '600SemiBold/Inter_600SemiBold.ttf',
  'dist/assets/inter-licence.txt': 'LICENSE_FONT',
};

/** Copies the plots' two weights of Inter out of a package of eighteen, so that an install gets only those. */
export const step: Step = {
  inputs: [],
  outputs: Object.keys(copies),
  run() {
    const { resolve } = createRequire(import.meta.url);
    for (const [to, from] of Object.entries(copies))
      copyFileSync(resolve(`@expo-google-fonts/inter/${from}`), to);
  },
};
