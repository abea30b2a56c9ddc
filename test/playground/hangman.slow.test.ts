// How Hangman's board looks on a phone, in a real browser.
import { beforeEach, expect, onTestFinished, test } from 'vitest';
import { needChromium, openTab } from './browser.js';
import { runPlayground } from './process.js';
import { scratchFile } from '../support/scratch.js';

/** The height in pixels of release 1.0.0's message for "molecule", at the start and after each of these letters. */
const BEFORE = { start: 623, E: 623, T: 641, A: 659 };

beforeEach(needChromium);

test('a board is a third shorter than it was, and a deck’s shows its word once, in its own letters', async () => {
  const playground = await runPlayground({ env: { WORDS_FILE: scratchFile('words.txt', 'molecule') } });
  onTestFinished(async () => void (await playground.stop()));
  const tab = await openTab(playground.url);
  for (const [step, height] of Object.entries(BEFORE)) {
    await (step === 'start' ? tab.type('/hangman') : tab.press(step));
    expect((await tab.last.boundingBox()).height, step).toBeLessThanOrEqual((2 / 3) * height);
  }

  await tab.type('/deck add name:Spanish language:es');
  await tab.submit({ Cards: 'el año - the year' });
  await tab.become('Ben');
  await tab.type('/hangman deck:Spanish');
  await tab.press('L');
  await tab.choose(/^More/, 'Ñ');
  expect(await tab.last.locator('code').allTextContents()).toEqual(['_ l  _ ñ_ ']);
  expect(await tab.last.locator('.embed').innerText()).toMatch(/^[^`]*Clue: the year[^`]*$/);
});
