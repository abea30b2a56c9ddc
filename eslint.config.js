import { readdirSync } from 'node:fs';
import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import { createTypeScriptImportResolver } from 'eslint-import-resolver-typescript';
import { importX } from 'eslint-plugin-import-x';
import ts from 'typescript-eslint';

/** What any part may import. */
const EVERYONE = ['language', 'assets.ts', 'caller.ts', 'config.ts', 'log.ts', 'random.ts'];
/** What features stand on. */
const BASE = ['database', 'discord', 'files', 'jobs', 'plots', 'terminal'];
/** What all games share. Every other folder in `games` is a game. */
const GAMES = ['definition.ts', 'play', 'rules', 'store', 'views'].map((name) => `games/${name}`);
const EACH_GAME = readdirSync('src/games')
  .map((name) => `games/${name}`)
  .filter((path) => !GAMES.includes(path));

/** Parts of `src`, and what else each may import. Only the wiring, which is not listed, may import anything. */
const PARTS = [
  [['language'], []],
  [BASE, BASE],
  [GAMES, BASE],
  ...EACH_GAME.map((game) => [[game], [...BASE, ...GAMES, 'classroom/decks']]),
  [['classroom/decks'], BASE],
  [['classroom/study'], [...BASE, ...GAMES, 'classroom/decks', 'games/quiz', 'quadratic/questions']],
  [['classroom/classes'], [...BASE, ...GAMES]],
  [['classroom/challenges'], [...BASE, ...GAMES, 'classroom/classes']],
  [['classroom/reports'], [...BASE, ...GAMES, 'classroom/classes', 'classroom/challenges']],
  [['quadratic'], [...BASE, ...GAMES]],
  [['match'], BASE],
  [['servers'], [...BASE, ...GAMES, 'classroom']],
  [['privacy'], [...BASE, ...GAMES, 'classroom']],
  [['playground'], []],
];

const only = (targets, allowed, message) => ({
  target: targets.map((path) => `./src/${path}`),
  from: './src',
  except: [...new Set(allowed)].map((path) => `./${path}`),
  message,
});

const zones = [
  ...PARTS.map(([parts, others]) =>
    only(parts, [...parts, ...others, ...EVERYONE], 'See docs/architecture.md.'),
  ),
  only(['playground/standin'], ['playground/standin'], 'The stand-in imports nothing else of ours.'),
  { target: './src', from: './commands', except: ['./command.ts', './index.ts'] },
  {
    target: ['./src/!(playground)/**/rules/**', './src/language/**'],
    from: './src/**',
    except: ['**/rules/**', '**/src/language/**', '**/src/{caller,random,files/cell}.ts'],
    message: 'Rules are pure.',
  },
];

const PRISMA = { group: ['@prisma/*'], message: 'Only the database and the stores know Prisma.' };
const IMPURE = { regex: '^(node:|discord|@discordjs/)', message: 'Rules are pure.' };
const SOURCE = ['src/**/*.{ts,tsx}', 'commands/**/*.ts'];

export default defineConfig(
  globalIgnores(['dist', '.cache', '**/generated']),
  js.configs.recommended,
  ts.configs.recommended,
  {
    files: SOURCE,
    extends: [ts.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    plugins: { 'import-x': importX },
    settings: {
      'import-x/extensions': ['.ts', '.tsx'],
      'import-x/ignore': ['/generated/'],
      'import-x/resolver-next': [createTypeScriptImportResolver()],
    },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
      'import-x/no-cycle': ['error', { includeTypes: true, ignoreExternal: true }],
      'import-x/no-restricted-paths': ['error', { zones }],
      'import-x/order': [
        'error',
        { groups: ['builtin', 'external', 'parent', 'sibling'], alphabetize: { order: 'asc' } },
      ],
    },
  },
  {
    files: SOURCE,
    ignores: ['src/database/**', 'src/**/store/**'],
    rules: { 'no-restricted-imports': ['error', { patterns: [PRISMA] }] },
  },
  {
    files: ['src/**/rules/**', 'src/language/**'],
    ignores: ['src/playground/**'],
    rules: { 'no-restricted-imports': ['error', { patterns: [PRISMA, IMPURE] }] },
  },
);
