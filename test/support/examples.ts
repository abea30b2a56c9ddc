import { fileURLToPath } from 'node:url';

/** The path of a file in examples/. */
export const example = (name: string) => fileURLToPath(new URL(`../../examples/${name}`, import.meta.url));

/** The answer to examples/test.txt. */
export const SIX_SENTENCES = [
  'Sequence 1 has 2 errors at position 2.',
  'Sequence 2 has 4 errors at position 14.',
  'Sequence 3 has 0 errors at position 1.',
  'Sequence 4 has 0 errors at position 18.',
  'Sequence 5 has 3 errors at position 0.',
  'Sequence 6 has 5 errors at position 5.',
];
