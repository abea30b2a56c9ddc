// Makes the docs' pictures. It plays in the real playground, in Chromium, and traces the page as SVG.
import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { buildSync } from 'esbuild';
import { tour, type Tab } from '../test/playground/driver.js';
import { scratchFile } from '../test/support/scratch.js';
import { program } from '../test/support/terminal.js';

const PHONE = { width: 390, height: 790 };
const GAP = 24;

const STYLE = `
text { font-family: 'Segoe UI', Roboto, Helvetica, Arial, sans-serif; font-variant-emoji: unicode; white-space: pre }
.mono { font-family: Consolas, Menlo, 'DejaVu Sans Mono', monospace }
.icon { fill: none; stroke-width: 2; stroke-linecap: round; stroke-linejoin: round }
`;

/** What is done on one phone before it is traced. */
type Scene = (tab: Tab) => Promise<void>;

const mastermind: Scene = async (tab) => {
  for (const code of ['RRGG', 'BBYY', 'PORB', 'YGOP']) await tab.type(`/mastermind guess ${code}`);
  for (const colour of 'BO') await tab.press(colour);
};

const hangman: Scene = async (tab) => {
  await tab.become('Ben');
  await tab.type('/hangman');
  for (const letter of 'elast') await tab.type(`/hangman ${letter}`);
};

const deck: Scene = async (tab) => {
  await tab.type('/deck add name:Unit 3 language:Spanish');
  await tab.submit({ Cards: 'el año - the year\nla niña - the girl' });
};

const race: Scene = async (tab) => {
  await tab.type('/challenge start game:quadratic');
  await tab.become('Ben');
  await tab.press('Play');
};

const [tracer] = buildSync({
  entryPoints: ['scripts/screenshot/trace.ts'],
  bundle: true,
  globalName: 'tracer',
  write: false,
}).outputFiles;

const { width, height } = PHONE;
const frame = `width="${width}" height="${height}" rx="16"`;
const env = { WORDS_FILE: scratchFile('words.txt', 'molecule') };

/** Draws a dark phone and a light one, side by side. */
async function drawPhones(
  path: string,
  title: string,
  scenes: Record<'dark' | 'light', Scene>,
): Promise<void> {
  const phones: string[] = [];
  for (const theme of ['dark', 'light'] as const) {
    await tour({ ...PHONE, theme, env }, async (tab) => {
      await scenes[theme](tab);
      await tab.page.mouse.move(0, 0);
      const traced = await tab.page.evaluate<string>(
        `${tracer?.text}; tracer.trace(document.querySelector('.app'))`,
      );
      phones.push(`<g transform="translate(${1 + phones.length * (width + GAP)} 1)">
<g clip-path="url(#phone)">\n${traced}</g>
<rect ${frame} fill="none" stroke="#80848e"/>
</g>`);
    });
  }
  const [across, down] = [2 * width + GAP + 2, height + 2];
  writeFileSync(
    path,
    `<svg xmlns="http://www.w3.org/2000/svg" width="${across}" height="${down}" viewBox="0 0 ${across} ${down}" role="img">
<title>${title}</title>
<style>${STYLE}</style>
<clipPath id="phone"><rect ${frame}/></clipPath>
${phones.join('\n')}
</svg>
`,
  );
  console.log(`Wrote ${path}`);
}

/** A reply's plot is a PNG, which cannot be traced. The terminal draws the same plot as SVG. */
function drawPlot(path: string, args: string[], input = ''): void {
  execFileSync(process.execPath, [program, ...args, '--plot', path], { input, stdio: 'pipe' });
  console.log(`Wrote ${path}`);
}

drawPlot('docs/match.svg', ['match', 'examples/test.txt']);
drawPlot('docs/quadratic.svg', ['quadratic', '-'], 'x^2 - x = 1');
await drawPhones('docs/playground.svg', 'Mastermind and Hangman', { dark: mastermind, light: hangman });
await drawPhones('docs/teaching.svg', 'A new deck, and a race', { dark: deck, light: race });
