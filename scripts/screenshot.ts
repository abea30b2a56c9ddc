// Makes the README's picture: plays in the real playground, in Chromium, and traces the page as SVG.
import { writeFileSync } from 'node:fs';
import { buildSync } from 'esbuild';
import { tour, type Tab } from '../test/playground/driver.js';
import { scratchFile } from '../test/support/scratch.js';

const OUTPUT = 'docs/playground.svg';
const PHONE = { width: 390, height: 790 };
const GAP = 24;

const STYLE = `
text { font-family: 'Segoe UI', Roboto, Helvetica, Arial, sans-serif; white-space: pre }
.mono { font-family: Consolas, Menlo, 'DejaVu Sans Mono', monospace }
.icon { fill: none; stroke-width: 2; stroke-linecap: round; stroke-linejoin: round }
`;

const SCENES: Record<'dark' | 'light', (tab: Tab) => Promise<void>> = {
  async dark(tab) {
    for (const code of ['RRGG', 'BBYY', 'PORB', 'YGOP', 'OBPR', 'GYRO'])
      await tab.type(`/mastermind guess ${code}`);
    for (const colour of 'BO') await tab.press(colour);
  },
  async light(tab) {
    await tab.become('Ben');
    await tab.type('/hangman');
    for (const letter of 'elast') await tab.type(`/hangman ${letter}`);
  },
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
const phones: string[] = [];
for (const theme of ['dark', 'light'] as const) {
  await tour({ ...PHONE, theme, env }, async (tab) => {
    await SCENES[theme](tab);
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

const size = `width="${2 * width + GAP + 2}" height="${height + 2}"`;
writeFileSync(
  OUTPUT,
  `<svg xmlns="http://www.w3.org/2000/svg" ${size} viewBox="0 0 ${2 * width + GAP + 2} ${height + 2}" role="img">
<title>Mastermind and Hangman in Labmate's playground</title>
<style>${STYLE}</style>
<clipPath id="phone"><rect ${frame}/></clipPath>
${phones.join('\n')}
</svg>
`,
);
console.log(`Wrote ${OUTPUT}`);
