import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, type Browser } from 'playwright-core';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

const onPath = (process.env.PATH ?? '')
  .split(delimiter)
  .flatMap((folder) => NAMES.map((it) => join(folder, it)));
const executablePath = process.env.LABMATE_BROWSER || [...onPath, ...USUAL_PLACES].find(existsSync);

const NO_CHROMIUM = 'Chromium was not found: install it, or set LABMATE_BROWSER to its path';

/** Why the browser tests are skipped, if they are. With CI set they never are: they fail instead. */
export const reasonToSkip = executablePath || process.env.CI ? undefined : NO_CHROMIUM;

/** Starts a headless Chromium. */
export function launchChromium(): Promise<Browser> {
  if (!executablePath) throw new Error(NO_CHROMIUM);
  return chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
}
