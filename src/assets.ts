import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

const root = dirname(createRequire(import.meta.url).resolve('#package'));

/** The path of a file that ships with Labmate, whether it runs from its sources, its build or an install. */
export const packageFile = (path: string): string => join(root, path);

/** The path of a file that the build made. */
export const asset = (name: string): string => packageFile(join('dist/assets', name));
