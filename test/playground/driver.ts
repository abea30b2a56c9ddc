// Drives the playground in Chromium, for tests and for looking at replies. To look, run `npm run build`, save
// this as .cache/look.ts and run `npx tsx .cache/look.ts`:
//
//   import { tour } from '../test/playground/driver.js';
//   await tour({ width: 390, theme: 'dark' }, async (tab) => {
//     await tab.type('/mastermind guess RGBY');
//     await tab.press('Red');
//     await tab.shoot('.cache/board.png');
//     await tab.become('Ben');
//     await tab.type('/match', ['examples/test.txt']);
//     await tab.shoot('.cache/match.png');
//   });
import type { Browser, Locator, Page } from 'playwright-core';
import { launchChromium } from './chromium.js';
import { runPlayground, type Launch } from './process.js';

export interface Screen {
  /** 390, a phone's, by default. */
  width?: number;
  height?: number;
  theme?: 'light' | 'dark';
  /** The browser's language. */
  locale?: string;
}

/** A browser tab on the playground. Each action resolves once the bot has answered and the page has drawn it. */
export class Tab {
  /** Whatever went wrong: errors and warnings in the console, and requests to anywhere but the playground. */
  readonly faults: string[] = [];
  #answered = () => {};

  private constructor(readonly page: Page) {}

  static async open(browser: Browser, url: string, screen: Screen = {}): Promise<Tab> {
    const { width = 390, height = 844, theme = 'dark', locale = 'en-GB' } = screen;
    const page = await browser.newPage({ viewport: { width, height }, colorScheme: theme, locale });
    const tab = new Tab(page);
    page.setDefaultTimeout(20_000);
    page.on('console', (it) => ['error', 'warning'].includes(it.type()) && tab.faults.push(it.text()));
    page.on('pageerror', (error) => tab.faults.push(String(error)));
    page.on('request', (it) => it.url().startsWith(`${url}/`) || tab.faults.push(`Loaded ${it.url()}`));
    // Playwright starts to intercept the file picker some time after it gets its first listener.
    page.on('filechooser', () => {});
    page.on('websocket', (socket) =>
      socket.on('framereceived', ({ payload }) => payload.includes('{"kind":"done"') && tab.#answered()),
    );
    await tab.answerTo(() => page.goto(url));
    return tab;
  }

  /** The message box. */
  get box(): Locator {
    return this.page.getByRole('combobox', { name: 'Command' });
  }

  get messages(): Locator {
    return this.page.getByRole('article');
  }

  /** The newest message. */
  get last(): Locator {
    return this.messages.last();
  }

  /** Types a line, picks any files for it, and sends it. */
  async type(line: string, files: string[] = []): Promise<void> {
    await this.box.fill(line);
    if (files.length > 0) {
      const chooser = this.page.waitForEvent('filechooser');
      await this.page.getByRole('button', { name: 'Attach a file' }).click();
      await (await chooser).setFiles(files);
    }
    await this.answerTo(() => this.box.press('Enter'));
  }

  /** Presses a button of the newest message, or of another. Its emoji may be left out. */
  async press(caption: string | RegExp, message = this.last): Promise<void> {
    const name = typeof caption === 'string' ? new RegExp(`^(\\W+ )?${caption}$`) : caption;
    await this.answerTo(() => message.getByRole('button', { name }).click());
  }

  /** Chooses an option in the select with this placeholder. */
  async choose(placeholder: string | RegExp, option: string, message = this.last): Promise<void> {
    await message.getByRole('combobox', { name: placeholder }).click();
    await this.answerTo(() => message.getByRole('option', { name: option, exact: true }).click());
  }

  /** Fills in the open form, by its labels, and sends it. */
  async submit(answers: Record<string, string>): Promise<void> {
    const form = this.page.getByRole('dialog');
    for (const [label, text] of Object.entries(answers)) await form.getByLabel(label).fill(text);
    await this.answerTo(() => form.getByRole('button', { name: 'Submit' }).click());
  }

  /** Switches to Ann (the admin), Ben or Cleo. */
  async become(name: string): Promise<void> {
    await this.answerTo(() => this.page.getByRole('banner').getByRole('button', { name }).click());
  }

  /** Saves a PNG of the newest message, or of `tab.page` or any part of it. */
  async shoot(path: string, part: Locator | Page = this.last): Promise<void> {
    await this.page.mouse.move(0, 0);
    await part.screenshot({ path });
  }

  /** Does something that reaches the server, and waits for the answer, past "thinking", with its pictures. */
  async answerTo(action: () => Promise<unknown>): Promise<void> {
    await Promise.all([new Promise<void>((resolve) => (this.#answered = resolve)), action()]);
    await this.page.evaluate(() => new Promise(requestAnimationFrame));
    await this.page.locator('[aria-busy=true]').first().waitFor({ state: 'detached' });
    await this.page.evaluate(() => Promise.allSettled(Array.from(document.images, (it) => it.decode())));
  }
}

/** Starts the built playground on a new database, lets `visit` use it, and fails if the page had any fault. */
export async function tour(options: Screen & Launch, visit: (tab: Tab) => Promise<void>): Promise<void> {
  const playground = await runPlayground(options);
  let browser: Browser | undefined;
  try {
    browser = await launchChromium();
    const tab = await Tab.open(browser, playground.url, options);
    await visit(tab);
    if (tab.faults.length > 0) throw new Error(`The page had faults:\n${tab.faults.join('\n')}`);
  } finally {
    await Promise.all([browser?.close(), playground.stop()]);
  }
}
