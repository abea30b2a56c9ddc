import type { Browser } from 'playwright-core';
import { afterAll, expect, onTestFinished, type TestContext } from 'vitest';
import { launchChromium, reasonToSkip } from './chromium.js';
import { Tab, type Screen } from './driver.js';

let browser: Promise<Browser> | undefined;
afterAll(async () => (await browser)?.close());

// Vitest's usual reporter does not print why a test was skipped.
if (reasonToSkip) process.stderr.write(`Skipping the browser tests. ${reasonToSkip}.\n`);

/** For `beforeEach`: skips a test, and says why, where there is no Chromium. */
export function needChromium({ skip }: TestContext) {
  if (reasonToSkip) skip(reasonToSkip);
}

/** Opens a tab that closes with the test, and fails it on an error in the console or a load from elsewhere. */
export async function openTab(url: string, screen?: Screen) {
  const tab = await Tab.open(await (browser ??= launchChromium()), url, screen);
  onTestFinished(async () => {
    const faults = [...tab.faults];
    await tab.page.close();
    expect(faults).toEqual([]);
  });
  return tab;
}
