// The page in a real browser, against a bot that it has never heard of.
import { readFileSync } from 'node:fs';
import type { Locator } from 'playwright-core';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { scratchFile } from '../support/scratch.js';
import { needChromium, openTab } from './browser.js';
import type { Tab } from './driver.js';
import { startTeaShop } from './tea-bot.js';

let shop: Awaited<ReturnType<typeof startTeaShop>>;
beforeEach(async (context) => {
  needChromium(context);
  shop = await startTeaShop();
});
afterEach(() => shop?.stop());

const textOf = (locator: Locator) => expect.poll(() => locator.innerText(), { timeout: 20_000 });
const offered = ({ page }: Tab) => page.getByRole('option').locator('b').allInnerTexts();

async function keys({ page }: Tab, ...presses: string[]) {
  for (const key of presses) await page.keyboard.press(key);
}

test('a command is put together by keyboard alone, from what the bot registered', async () => {
  const tab = await openTab(shop.url);
  const { keyboard } = tab.page;
  await keyboard.type('/');
  expect(await offered(tab)).toEqual(['/ping', '/order tea', '/order cake', '/close', '/say']);
  await keys(tab, 'ArrowDown', 'Enter');
  expect(await offered(tab)).toEqual(['blend', 'cups', 'milk', 'for']);
  await keyboard.type('earl grey m');
  await keys(tab, 'Tab', 'Tab', 'f', 'Tab', 'ArrowDown', 'Enter');
  const line = '/order tea earl grey milk:true for:@Ben ';
  expect(await tab.box.inputValue()).toBe(line);
  await tab.answerTo(() => keys(tab, 'Enter'));
  await textOf(tab.last).toContain('milk=true for=@Ben blend=earl grey');
  await keys(tab, 'ArrowUp');
  expect(await tab.box.inputValue()).toBe(line);
});

test('a line that cannot be sent is explained and kept, and so is one that the bot ignores', async () => {
  const tab = await openTab(shop.url);
  await tab.type('/order tea mint cups:12');
  await textOf(tab.page.getByRole('alert')).toBe('The option "cups" needs at most 9.');
  expect(await tab.box.inputValue()).toBe('/order tea mint cups:12');
  await tab.type('/close');
  await textOf(tab.page.getByRole('alert')).toBe('The application did not respond.');
});

test('buttons, selects and forms work by keyboard, and edits appear in place', async () => {
  const tab = await openTab(shop.url);
  const title = tab.messages.first().getByRole('heading', { level: 3 });
  await tab.type('/ping');
  await tab.last.getByRole('button', { name: 'Pour' }).focus();
  await tab.answerTo(() => keys(tab, 'Enter'));
  await textOf(title).toBe('Poured');
  expect(await tab.last.getByRole('button', { name: 'Pay' }).isDisabled()).toBe(true);
  await tab.answerTo(() => keys(tab, 'Tab', 'Tab', 'Tab', 'Enter', 'o', 'Enter'));
  await textOf(title).toBe('Chose oolong');
  await tab.answerTo(() => keys(tab, 'Tab', 'ArrowDown', ' ', 'ArrowDown', ' ', 'Tab'));
  await textOf(title).toBe('Chose assam and mint');
  expect(await tab.messages.count()).toBe(1);

  await tab.press('Review');
  await keys(tab, 'Escape');
  await tab.answerTo(() => keys(tab, 'Enter'));
  await tab.page.keyboard.type('Too hot');
  await tab.answerTo(() => keys(tab, 'Tab', 'Tab', 'Enter'));
  await textOf(tab.last).toContain('Verdict: Too hot');
  await tab.page.getByRole('dialog').waitFor({ state: 'detached' });
  await tab.page.keyboard.type('/p');
  expect(await tab.box.inputValue()).toBe('/p');
});

test.for([
  { way: 'Escape', closing: ['Escape'] },
  { way: 'Cancel', closing: ['Tab', 'Enter'] },
])('the very next key after a form’s $way reaches the button that opened it', async ({ closing }) => {
  const tab = await openTab(shop.url);
  await tab.type('/ping');
  await tab.press('Review');
  await tab.page.keyboard.type('Too hot');
  await Promise.all([...closing, 'Enter'].map((key) => keys(tab, key)));
  await expect.poll(() => tab.page.getByLabel('Verdict').inputValue(), { timeout: 20_000 }).toBe('');
});

test('a picked file reaches the bot, which thinks, then shows a picture and a file that downloads', async () => {
  const tab = await openTab(shop.url);
  await tab.page.keyboard.type('/order cake r');
  const [chooser] = await Promise.all([tab.page.waitForEvent('filechooser'), keys(tab, 'Tab')]);
  await chooser.setFiles(scratchFile('crème #1.txt', 'two eggs'));
  await textOf(tab.page.getByRole('list', { name: 'Attached files' })).toContain('recipe: crème #1.txt');
  await keys(tab, 'Enter');
  await textOf(tab.last).toContain('is thinking…');

  shop.oven.open();
  const picture = tab.last.getByRole('img', { name: 'A cake' });
  await expect
    .poll(() => picture.evaluate((it: HTMLImageElement) => it.naturalWidth), { timeout: 20_000 })
    .toBe(600);
  expect(await tab.messages.count()).toBe(1);
  const link = tab.last.getByRole('link', { name: 'copy.txt' });
  const [download] = await Promise.all([tab.page.waitForEvent('download'), link.click()]);
  expect(download.suggestedFilename()).toBe('copy.txt');
  expect(readFileSync(await download.path(), 'utf8')).toBe('TWO EGGS');
});

test('a dropped file offers the commands that take one, and an example is one click', async () => {
  const tab = await openTab(shop.url);
  const dataTransfer = await tab.page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(['flour'], 'dropped.txt'));
    return transfer;
  });
  await tab.page.dispatchEvent('main', 'drop', { dataTransfer });
  await expect.poll(() => offered(tab)).toEqual(['/order cake']);
  await keys(tab, 'Enter', 'Enter');
  await textOf(tab.last).toContain('/order cake recipe:dropped.txt');

  const examples = tab.page.getByRole('group', { name: 'Examples' }).getByRole('button');
  expect(await examples.allInnerTexts()).toEqual(['Cake']);
  await examples.click();
  await textOf(tab.last).toContain('/order cake recipe:test.txt');
});

test('each tab is its own person: private replies, admin commands and direct messages stay apart', async () => {
  const [ann, ben] = [await openTab(shop.url), await openTab(shop.url)];
  await ben.become('Ben');
  await ann.type('/say psst private:true');
  await textOf(ann.last).toContain('Only you can see this');
  await ann.type('/say hello');
  await textOf(ben.messages).toContain('hello');
  await ben.box.fill('/');
  expect(await offered(ben)).toEqual(['/ping', '/order tea', '/order cake', '/say']);

  await ben.answerTo(() => ben.page.reload());
  expect(await ben.messages.count()).toBe(1);
  await ben.answerTo(() => ben.page.getByRole('button', { name: 'Direct messages' }).click());
  expect(await ben.messages.count()).toBe(0);
  await ann.press('Dismiss message', ann.messages.first());
  await textOf(ann.messages).toContain('hello');
});

test("people's text stays text, a spoiler hides until it is pressed, and no picture loads from elsewhere", async () => {
  const tab = await openTab(shop.url);
  const html = '<img src=x onerror=alert(1)><script>alert(2)</script>';
  await tab.type(`/say ${html} **bold** ||secret||`);
  const description = tab.last.locator('.embed .markdown');
  await textOf(description).toMatch(/^<img src=x onerror=alert\(1\)><script>alert\(2\)<\/script> bold\s*$/);
  await textOf(tab.last.locator('.embed-footer')).toBe(`${html} **bold** ||secret||`);
  expect(await tab.last.locator('.body :is(img, script)').count()).toBe(0);
  await tab.last.getByRole('button', { name: 'Spoiler' }).press('Enter');
  await textOf(description).toContain('bold secret');
});

test.each([
  ['light', 'rgb(255, 255, 255)'],
  ['dark', 'rgb(49, 51, 56)'],
] as const)(
  'on a small %s phone nothing runs off the screen, and the theme can be switched',
  async (theme, colour) => {
    const tab = await openTab(shop.url, { width: 320, height: 568, theme });
    await tab.type('/ping');
    await tab.type(`/say ${'W'.repeat(200)} \`\`\`${'W'.repeat(200)}\`\`\``);
    await tab.box.fill('/');
    const outside = await tab.page
      .locator('.app *:not(.examples *)')
      .evaluateAll((all) =>
        all.filter((it) => it.getBoundingClientRect().right > innerWidth).map((it) => it.outerHTML),
      );
    expect(outside).toEqual([]);

    const background = () => tab.page.locator('.app').evaluate((it) => getComputedStyle(it).backgroundColor);
    expect(await background()).toBe(colour);
    await tab.page.getByRole('button', { name: 'Dark theme' }).click();
    expect(await background()).not.toBe(colour);
  },
);

test('a role is named, and several people are chosen in a select', async () => {
  const tab = await openTab(shop.url);
  await tab.type('/say invite');
  await textOf(tab.last).toContain('For @Year 9');
  await tab.last.getByRole('combobox', { name: 'Guests' }).click();
  for (const name of ['Cleo', 'Ben']) await tab.last.getByRole('option', { name }).click();
  await tab.answerTo(() => keys(tab, 'Escape'));
  await textOf(tab.last).toContain('Invited @Cleo and @Ben');
});

test('a tall answer is shown from its start, and an edit does not pull back someone who has scrolled away', async () => {
  const tab = await openTab(shop.url, { height: 500 });
  const channel = tab.page.getByRole('main');
  const topOf = async (it: Locator) => Math.round((await it.boundingBox())!.y);
  await tab.type(`/say ${'word '.repeat(200)}`);
  expect(Math.abs((await topOf(tab.last)) - (await topOf(channel)))).toBeLessThan(2);

  await tab.type('/ping');
  expect(await topOf(tab.last.getByRole('combobox', { name: 'Mix' }))).toBeLessThan(await topOf(tab.box));
  await channel.evaluate((it) => it.scrollTo(0, 0));
  await tab.page.setViewportSize({ width: 320, height: 400 });
  await tab.answerTo(() => tab.last.getByRole('button', { name: 'Pour' }).dispatchEvent('click'));
  expect(await channel.evaluate((it) => it.scrollTop)).toBe(0);
});

test('the page says when the playground has stopped, and carries on when it is back', async () => {
  const tab = await openTab(shop.url);
  await shop.stop();
  const alerts = tab.page.getByRole('alert');
  await textOf(alerts).toContain('The playground has stopped');
  await tab.box.fill('/ping');
  await keys(tab, 'Enter');
  await textOf(alerts.last()).toContain('not running');
  await tab.answerTo(async () => (shop = await startTeaShop(Number(new URL(shop.url).port))));
  await expect.poll(() => alerts.allInnerTexts()).toEqual([]);
  expect(await tab.box.inputValue()).toBe('/ping');
  await tab.type('/say again');
  await textOf(tab.last).toContain('again');
  // The browser logs each attempt that found no server.
  expect(tab.faults.splice(0).filter((it) => !it.includes('ERR_CONNECTION_REFUSED'))).toEqual([]);
});

test.each(['Submit', 'Cancel', 'Escape'])(
  'the message box takes typing after a form ends with %s',
  async (end) => {
    const tab = await openTab(shop.url);
    const form = tab.page.getByRole('dialog');
    for (let round = 0; round < 3; round++) {
      await tab.type('/say review');
      await tab.page.keyboard.type('Too hot');
      await (end === 'Escape' ? keys(tab, end) : form.getByRole('button', { name: end }).click());
      await form.waitFor({ state: 'detached' });
      await tab.page.keyboard.type('/p');
      expect(await tab.box.inputValue()).toBe('/p');
    }
  },
);

test('the focus stays in a message whose button goes, and returns to the box when the message does', async () => {
  const tab = await openTab(shop.url);
  const focused = tab.page.locator(':focus');
  await tab.type('/say till');
  for (const caption of ['A', 'B', 'C', 'Pay']) await tab.press(caption);
  expect(await focused.allInnerTexts()).toEqual(['Again']);
  await tab.type('/say psst private:true');
  await tab.press('Dismiss message');
  expect(await focused.getAttribute('aria-label')).toBe('Command');
});

test('quick taps are all played, in order, each on the message as the one before left it', async () => {
  const tab = await openTab(shop.url);
  await tab.type('/say till');
  await tab.last.getByRole('button').evaluateAll((buttons: HTMLElement[]) => {
    // The last finds its button gone, and must not land on the one that has taken its place.
    for (const index of [2, 0, 0, 1, 3, 0]) buttons[index].click();
  });
  await textOf(tab.last).toContain('Paid for CAAB');
  await tab.page.locator('[aria-busy=true]').waitFor({ state: 'detached' });
  expect(await tab.last.innerText()).toContain('Paid for CAAB');
});

test("another person's message is followed only by someone who is at the end", async () => {
  const [ann, ben] = [await openTab(shop.url, { height: 400 }), await openTab(shop.url)];
  const channel = ann.page.getByRole('main');
  const belowView = () => channel.evaluate((it) => it.scrollHeight - it.scrollTop - it.clientHeight);
  await ben.become('Ben');
  for (const text of ['one', 'two', 'three']) await ann.type(`/say ${text}`);
  await channel.evaluate((it) => it.scrollTo(0, 0));
  await ben.type('/say four');
  await textOf(ann.last).toContain('four');
  expect(await channel.evaluate((it) => it.scrollTop)).toBe(0);

  await channel.evaluate((it) => it.scrollTo(0, it.scrollHeight));
  await ben.type('/say five');
  await textOf(ann.last).toContain('five');
  expect(await belowView()).toBeLessThan(2);

  await channel.evaluate((it) => it.scrollTo(0, 0));
  await ann.type('/say six');
  expect(await belowView()).toBeLessThan(2);
});

test('the up arrow brings back only the last command of the person whom the visitor is being', async () => {
  const tab = await openTab(shop.url);
  async function recalled() {
    await tab.box.fill('');
    await tab.box.press('ArrowUp');
    return tab.box.inputValue();
  }
  await tab.type('/say psst private:true');
  await tab.become('Ben');
  expect(await recalled()).toBe('');
  await tab.type('/ping');
  await tab.become('Ann');
  expect(await recalled()).toBe('/say psst private:true');
});

test('an option with autocomplete offers what the bot suggests for what has been typed', async () => {
  const tab = await openTab(shop.url);
  await tab.page.keyboard.type('/say voice:');
  await expect.poll(() => offered(tab)).toEqual(['Low growl', 'Slow drawl', 'Squeak']);
  await tab.page.keyboard.type('low');
  await expect.poll(() => offered(tab)).toEqual(['Low growl', 'Slow drawl']);
  await keys(tab, 'ArrowDown', 'ArrowDown', 'Enter');
  expect(await tab.box.inputValue()).toBe('/say voice:slow drawl ');
  await expect.poll(() => offered(tab)).toEqual(['text', 'private']);

  await tab.box.fill('/say hello voice:low');
  await expect.poll(() => offered(tab)).toHaveLength(2);
  await tab.answerTo(() => keys(tab, 'Enter'));
  await textOf(tab.last).toContain('hello');
});

test('a follow-up does not show the command that led to it', async () => {
  const tab = await openTab(shop.url);
  await tab.type('/say twice');
  await textOf(tab.last).toContain('Twice');
  expect(await tab.messages.first().innerText()).toContain('/say twice');
  expect(await tab.last.innerText()).not.toContain('/say');
});
