// Labmate itself, played in the playground in a real browser. `openTab` fails a test on any error in the console.
import { readFileSync } from 'node:fs';
import type { Locator } from 'playwright-core';
import { beforeEach, expect, onTestFinished, test } from 'vitest';
import { sayIn } from '../../src/language/languages.js';
import { clueFor } from '../../src/games/mastermind/rules/code.js';
import { needChromium, openTab } from './browser.js';
import type { Tab } from './driver.js';
import { runPlayground } from './process.js';
import { scratchFile } from '../support/scratch.js';

const SMALL_PHONE = { width: 360, height: 740 };
const LINE_HEIGHT = 18;

beforeEach(needChromium);

/** Opens a new playground whose only word is "age". */
async function visit(screen = {}) {
  const playground = await runPlayground({ env: { WORDS_FILE: scratchFile('words.txt', 'age') } });
  onTestFinished(async () => void (await playground.stop()));
  return openTab(playground.url, { ...SMALL_PHONE, ...screen });
}

const seen = (tab: Tab) => tab.last.innerText();

/** Plays the first code that fits the clues on the screen, which takes 9 guesses at most. Gives how many it took. */
async function crackCode(tab: Tab) {
  const longer = (codes: string[]) => codes.flatMap((code) => [...'RGBYPO'].map((peg) => code + peg));
  let fits = longer(longer(longer(longer(['']))));
  for (let turn = 1; ; turn++) {
    const guess = turn === 1 ? 'RGBY' : fits[0];
    if (turn % 2) await tab.type(`/mastermind guess ${guess}`);
    else for (const caption of ['O', 'Undo', ...guess, 'Submit']) await tab.press(caption);

    const text = await seen(tab);
    if (text.includes('You win!')) return turn;
    const [, black, white] = /Not quite\. You get (\d) black pegs?, (\d) white/.exec(text)!.map(Number);
    fits = fits.filter((code) => {
      const clue = clueFor(code, guess);
      return clue.black === black && clue.white === white;
    });
  }
}

/** A message's tables and drawings in which the browser had to break a line. */
const wrapped = (message: Locator) =>
  message.locator('pre').evaluateAll((blocks) =>
    blocks.flatMap((block) => {
      const { height } = block.getBoundingClientRect();
      block.style.whiteSpace = 'pre';
      const unwrapped = block.getBoundingClientRect().height;
      block.style.whiteSpace = '';
      return height > unwrapped ? block.innerText : [];
    }),
  );

test('both games are played to the end by typing and clicking, and the leaderboard shows them', async () => {
  const tab = await visit();
  const turns = await crackCode(tab);
  expect(await tab.messages.count()).toBe(Math.ceil(turns / 2));
  await tab.press('Review');
  expect(await seen(tab)).toContain('Codes that fitted: 1,296 →');

  await tab.become('Ben');
  await tab.type('/hangman');
  expect(await seen(tab)).toContain('6 guesses left');
  for (const letter of 'AE') await tab.press(letter);
  await tab.type('/hangman e');
  expect(await seen(tab)).toContain("Oops! You've already guessed that letter:");
  await tab.type('/hangman guess:r');
  await tab.press('O');
  expect(await seen(tab)).toContain('3 guesses left');
  await tab.press('G');
  expect(await seen(tab)).toContain('Your total score for this game is: 9');
  await tab.press('Save score');

  await tab.type('/leaderboard');
  await tab.choose(/ranking|league/, 'The top of each game');
  const tables = await tab.last.locator('pre').allInnerTexts();
  expect(tables.map((table) => table.trim().split(/\s+/).join(' '))).toEqual([
    '# Score Name 1 9 Ben',
    `# Wins Avg Name 1 1 ${turns}.00 Ann`,
  ]);
});

test.each([
  ['/match', 'test.txt', 'Sequence 6 has 5 errors at position 5.', /^marker,name,/, 6],
  ['/quadratic', 'quadratics.csv', 'No real roots.', /^line,a,b,c,/, 8],
])('%s takes examples/%s, picked or with one click', async (command, example, sentence, header, rows) => {
  const tab = await visit();
  await tab.type(command, [`examples/${example}`]);
  const answer = await tab.last.locator('.body').innerText();
  expect(answer).toContain(sentence);
  expect(await wrapped(tab.last)).toEqual([]);
  const plot = tab.last.locator('.embed').getByRole('img');
  expect(await plot.evaluate((it: HTMLImageElement) => it.naturalWidth)).toBeGreaterThan(0);

  const link = tab.last.getByRole('link', { name: /\.csv$/ });
  const [download] = await Promise.all([tab.page.waitForEvent('download'), link.click()]);
  const table = readFileSync(await download.path(), 'utf8').trim();
  expect(table).toMatch(header);
  expect(table.split('\n')).toHaveLength(1 + rows);

  await tab.press(new RegExp(example), tab.page.getByRole('group', { name: 'Examples' }));
  expect(await tab.messages.count()).toBe(2);
  expect(await tab.last.locator('.body').innerText()).toBe(answer);
});

test('on a small phone the widest boards keep each row on one line', async () => {
  const tab = await visit();
  await tab.type('/mastermind start level:hard mode:practice');
  const guess = (await tab.last.textContent())!.includes('RGBYP') ? 'CTOPY' : 'RGBYP';
  for (let turn = 0; turn < 10; turn++) await tab.type(`/mastermind guess ${guess}`);
  const rows = tab.last.locator('code', { hasText: /^\w{5}$/ });
  // The first is the practice game's own code.
  const [, ...tops] = await rows.evaluateAll((all) => all.map((it) => it.getBoundingClientRect().top));
  expect(tops).toHaveLength(11);
  expect(tops.slice(1).map((top, index) => Math.round((top - tops[index]) / LINE_HEIGHT))).toEqual(
    Array(10).fill(1),
  );

  await tab.type('/hangman mode:host');
  await tab.submit({ 'Your secret word': 'deoxyribonucleic acid molecule' });
  await tab.become('Ben');
  await tab.type('/hangman ribonucleic acid molecule tubes');
  expect(await seen(tab)).toContain('Missed: RIBONUCLEIC ACID MOLECULE TUBES');
  expect(await wrapped(tab.last)).toEqual([]);
});

test('bare words fill several options, and the Mastermind example spends no guess', async () => {
  const tab = await visit();
  await tab.type('/mastermind start practice hard');
  expect(await seen(tab)).toContain('I have a 5 letter code');
  expect(await tab.last.getByRole('button', { name: 'Spoiler' }).count()).toBe(1);
  await tab.press('Mastermind', tab.page.getByRole('group', { name: 'Examples' }));
  expect(await tab.messages.count()).toBe(2);
  expect(await seen(tab)).toContain('12 guesses left');
});

test('in a server without the bot, someone’s message is solved from its Apps menu', async () => {
  const tab = await visit();
  await tab.answerTo(() => tab.page.getByRole('button', { name: 'Another server' }).click());
  await tab.type('Is 4 right for `x^2 = 9`?');
  await tab.press('Solve');
  await expect
    .poll(() => seen(tab), { timeout: 20_000 })
    .toMatch(/Ann\s+used\s+Solve[^]*x² − 9 = 0[^]*Only you can see this/);
});

test('direct messages and a server without the bot follow the browser’s language, after a reload too', async () => {
  const tab = await visit({ locale: 'de-AT' });
  const titleIn = async (place: string) => {
    await tab.answerTo(() => tab.page.getByRole('button', { name: place }).click());
    await tab.answerTo(() => tab.page.reload());
    await tab.type('/stats');
    return seen(tab);
  };
  expect(await titleIn('Direct messages')).toContain(sayIn('de')('stats-title') + '\n');
  expect(await titleIn('Another server')).toContain(sayIn('de')('stats-title') + '\n');
  expect(await titleIn('general')).toContain(sayIn('en')('stats-title') + '\n');
});

test.each([
  ['fr-CA', 'fr'],
  ['pt-BR', 'pt-BR'],
  ['it', 'en'],
])('a browser in %s is offered commands in %s', async (locale, language) => {
  const tab = await visit({ locale });
  await tab.box.fill('/sta');
  await tab.page.getByRole('option').getByText(sayIn(language)('stats-command')).waitFor();
  await tab.box.fill('/settings timezone:madr');
  expect(await tab.page.getByText(/^timezone: /).innerText()).toBe(
    `timezone: ${sayIn(language)('settings-option-timezone')}`,
  );
});

test('the whole list of a select at the foot of the page comes into view', async () => {
  const tab = await visit();
  await tab.type('/help');
  await tab.last.getByRole('combobox').click();
  const list = await tab.last.getByRole('listbox').boundingBox();
  const box = await tab.box.boundingBox();
  expect(list.y + list.height).toBeLessThan(box.y);
});
