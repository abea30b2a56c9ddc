import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import { createTypeScriptImportResolver } from 'eslint-import-resolver-typescript';
import { importX } from 'eslint-plugin-import-x';
import ts from 'typescript-eslint';

/** Which parts each part may import, beside `core`. See docs/architecture.md. */
const layers = {
  core: [],
  store: [],
  files: [],
  plots: [],
  views: [],
  standin: [],
  play: ['store'],
  pipelines: ['files'],
  jobs: ['pipelines', 'files', 'plots'],
  discord: ['views'],
  playground: ['standin'],
  commands: ['discord', 'views', 'play', 'jobs'],
  cli: ['playground', 'play', 'store', 'pipelines', 'files', 'plots'],
};

function boundary([part, allowed]) {
  const barred = Object.keys(layers).filter((other) => ![part, 'core', ...allowed].includes(other));
  const patterns = [
    { regex: `^(\\.\\./)+(src/)?(${barred.join('|')})/`, message: `${part} may not import this part.` },
  ];
  if (part !== 'store') patterns.push({ group: ['@prisma/*'], message: 'Only the store knows Prisma.' });
  if (part === 'core') {
    patterns.push({ regex: '^node:|discord|/(assets|config|log)\\.js$', message: 'The core is pure.' });
  }
  if (part === 'standin') {
    patterns.push({ regex: '^(\\.\\./)+core/', message: 'The stand-in imports nothing else of ours.' });
  }
  return {
    files: [part === 'commands' ? 'commands/**' : `src/${part}/**`],
    rules: { 'no-restricted-imports': ['error', { patterns }] },
  };
}

export default defineConfig(
  globalIgnores(['dist', '.cache', '**/generated']),
  js.configs.recommended,
  ts.configs.recommended,
  {
    files: ['src/**/*.{ts,tsx}', 'commands/**/*.ts'],
    extends: [ts.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  Object.entries(layers).map(boundary),
  {
    files: ['src/**/*.{ts,tsx}', 'commands/**/*.ts'],
    plugins: { 'import-x': importX },
    settings: {
      'import-x/extensions': ['.ts', '.tsx'],
      'import-x/ignore': ['/generated/'],
      'import-x/resolver-next': [createTypeScriptImportResolver()],
    },
    rules: { 'import-x/no-cycle': ['error', { includeTypes: true, ignoreExternal: true }] },
  },
);
