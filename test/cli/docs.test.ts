// The manual says what the program does. In a `console` block, "…" stands for any text that was left out.
import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe, expect, test } from 'vitest';
import { needData } from '../support/data.js';
import { scratchFolder } from '../support/scratch.js';
import { program } from '../support/terminal.js';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const PAGES = [
  'README.md',
  'CHANGELOG.md',
  ...readdirSync(join(ROOT, 'docs')).map((name) => `docs/${name}`),
].filter((path) => path.endsWith('.md'));
const PROTEOME = 'ecoli.fasta.gz';

const read = (path: string) => readFileSync(resolve(ROOT, path), 'utf8');
const outsideBlocks = (page: string) => read(page).replace(/^ *```[^]*?```/gm, '');

/** The anchors that GitHub gives to a page's headings. */
const anchors = (page: string) =>
  Array.from(outsideBlocks(page).matchAll(/^#+ (.*)/gm), ([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );

const links = (page: string) =>
  Array.from(
    outsideBlocks(page).matchAll(/\]\((?!https?:)([^\s)#]*)(?:#([^)]+))?\)/g),
    ([, path, anchor]) => ({
      target: path ? resolve(ROOT, dirname(page), path) : resolve(ROOT, page),
      anchor,
    }),
  );

/** Each `console` block, as its commands and what it shows under them. */
const sessions = (page: string) =>
  Array.from(read(page).matchAll(/^```console\n([^]*?)^```/gm), ([, block]) =>
    block
      .split(/^\$ /m)
      .slice(1)
      .map((step) => {
        const [command, ...shown] = step.trimEnd().split('\n');
        return { command, shown: shown.join('\n') };
      }),
  );

function patternOf(shown: string) {
  const parts = shown.split('…').map((part) => part.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
  return new RegExp(`^${parts.join('[^]*')}$`);
}

/** What a shell prints for a command, with the notes after the results. */
function run(command: string, cwd: string) {
  const { stdout, stderr } = spawnSync('sh', ['-c', `labmate() { "$NODE" "$PROGRAM" "$@"; }; ${command}`], {
    cwd,
    env: { PATH: process.env.PATH, HOME: cwd, NODE: process.execPath, PROGRAM: program },
    encoding: 'utf8',
  });
  return (stdout + stderr).trimEnd();
}

describe.each(PAGES)('%s', (page) => {
  test('links only to files and headings that exist', () => {
    const broken = links(page).filter(
      ({ target, anchor }) => !existsSync(target) || (anchor && !anchors(target).includes(anchor)),
    );
    expect(broken).toEqual([]);
  });

  for (const steps of sessions(page))
    test(`shows what is printed by: ${steps.at(-1)!.command}`, (context) => {
      if (process.platform === 'win32') context.skip('the examples are written for a POSIX shell');
      const folder = scratchFolder();
      cpSync(join(ROOT, 'examples'), join(folder, 'examples'), { recursive: true });
      for (const { command, shown } of steps) {
        if (command.includes(PROTEOME))
          cpSync(needData(context, 'proteins/ecoli-k12.fasta.gz'), join(folder, PROTEOME));
        // A page gives an example's input by showing it with `cat`.
        const input = /^cat ([\w.]+)$/.exec(command)?.[1];
        if (input) writeFileSync(join(folder, input), `${shown}\n`);
        else expect(run(command, folder)).toMatch(patternOf(shown));
      }
    });
});

test('the README links to every page, and the pages have examples to run', () => {
  const linked = links('README.md').map(({ target }) => target);
  expect(PAGES.slice(1).filter((page) => !linked.includes(resolve(ROOT, page)))).toEqual([]);
  expect(PAGES.flatMap(sessions).length).toBeGreaterThan(0);
});
