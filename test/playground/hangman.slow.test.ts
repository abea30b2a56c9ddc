// How Hangman's board looks on a phone, in a real browser.
import { beforeEach, expect, onTestFinished, test } from 'vitest';
import { needChromium, openTab } from './browser.js';
import { runPlayground } from './process.js';
import { scratchFile } from '../support/scratch.js';

beforeEach(needChromium);

/** How many lines the boxes of some elements stand on. */
const linesOf = (elements: Element[]) =>
  new Set(elements.flatMap((it) => [...it.getClientRects()].map(({ top }) => Math.round(top)))).size;

test('at 320 px a word keeps to one line and the keys to five rows, and a phrase breaks between words', async () => {
  const playground = await runPlayground({ env: { WORDS_FILE: scratchFile('words.txt', 'mitochondrion') } });
  onTestFinished(async () => void (await playground.stop()));
  const tab = await openTab(playground.url, { width: 320 });
  await tab.type('/hangman');
  for (const letter of 'OTA') {
    await tab.press(letter);
    expect(await tab.last.locator('.h3 code').evaluateAll(linesOf)).toBe(1);
    expect(await tab.last.locator('.row .button').evaluateAll(linesOf)).toBe(5);
  }

  await tab.type('/deck add name:Spanish language:es');
  await tab.submit({ Cards: 'el año del kiwi - the year of the kiwi' });
  await tab.become('Ben');
  await tab.type('/hangman deck:Spanish');
  await tab.press('Ñ');
  await tab.press(/…$/);
  await tab.press('K');
  const words = tab.last.locator('.h1 code');
  expect((await words.allTextContents()).map((it) => it.replace(/\s/g, ''))).toEqual([
    '__',
    '_Ñ_',
    '___',
    'K___',
  ]);
  expect(await words.evaluateAll(linesOf)).toBe(2);
  for (const word of await words.all()) expect(await word.evaluateAll(linesOf)).toBe(1);
  expect(await tab.last.locator('.embed').innerText()).toMatch(/^[^`]*Clue: the year[^`]*$/);
});
