import { expect, test } from 'vitest';
import { sharedLab } from '../../../support/bot/playing.js';
import { skipTime } from '../../../support/bot/time.js';

const lab = sharedLab();
const TERMS = {
  flower: 'die Blume',
  girl: 'das Mädchen',
  door: 'die Tür',
  school: 'die Schule',
  cat: 'die Katze',
  'to run': 'laufen',
};
const DECK = Object.entries(TERMS).map(([clue, term]) => `${term},${clue}`);

async function learnerIn(server: string, rows = DECK) {
  const data = ['term,clue', ...rows].join('\n');
  await lab
    .user('Ann', { server, admin: true })
    .type('/deck add name:German', { file: { name: 'a.csv', data } });
  return lab.user(`Ben of ${server}`, { server });
}
const promptOf = (page) => /^#+ (.*)/m.exec(page.text)?.[1];
const send = async (person, page, answer) => person.submit(await person.press(page, 'Answer'), { answer });
function know(person, page, answer = TERMS[promptOf(page)!]) {
  skipTime(1000);
  return page.buttons.includes('Answer') ? send(person, page, answer) : person.press(page, answer);
}

test('a sitting is one private message: choices, then typing, and then when to come back', async () => {
  const ben = await learnerIn('Sitting', [...DECK, 'leer,']);
  let page = await ben.type('/study deck:German');
  expect(page.private).toBe(true);
  expect(page.text).toContain('0 due, 0 learned · 6 new');
  expect(page.buttons.slice(0, 4).sort()).toEqual(['die Blume', 'die Katze', 'die Schule', 'die Tür']);
  const asked = [];
  while (promptOf(page)) {
    asked.push(page.buttons.includes('Answer'));
    page = await know(ben, page);
    expect(page.inPlace).toBe(true);
  }
  expect([asked.length, asked.filter(Boolean).length]).toEqual([12, 6]);
  expect(page.text).toMatch(/Come back <t:\d+:R> for 6 cards\.\n1 card has no clue.*\n0 due, 6 learned/);
  expect((await ben.type('/study')).text).toContain('**German**\n0 due, 6 learned');
});

test('a slip is shown and comes back, and a learner can overrule a wrong answer', async () => {
  const ben = await learnerIn('Slips', ['das Mädchen,girl']);
  let page = await send(ben, await ben.type('/study deck:German'), 'das Madchen');
  expect(page.text).toMatch(/das M__ä__dchen[^]*## girl\n1 due, 0 learned/);
  expect(page.buttons).not.toContain('I was right');
  page = await ben.press(await send(ben, page, 'die Kleine'), 'I was right');
  expect(page.text).toMatch(/all for today[^]*0 due, 1 learned/);
});

test('cards with the same clue are never each other’s wrong choice, and either answer is right', async () => {
  const ben = await learnerIn('Twins', ['das Sofa,couch', 'die Couch,Couch']);
  let page = await ben.type('/study deck:German');
  page = await send(ben, await send(ben, page, 'die Couch'), 'das Sofa');
  expect(page.text).toContain('0 due, 2 learned');
});

test('the other side can be asked, and a deck with no clues says what to do', async () => {
  const ben = await learnerIn('Sides');
  const page = await ben.type('/study deck:German answer:clue');
  expect([promptOf(page), page.buttons]).toEqual(['die Blume', expect.arrayContaining(['flower'])]);
  expect(promptOf(await ben.press(page, 'Swap sides'))).toBe('flower');
  const cleo = await learnerIn('Clueless', ['eins,', 'zwei,']);
  expect((await cleo.type('/study deck:German')).text).toContain('No card in “German” has a clue');
});

test('a double tap and a second delivery count once, and /privacy exports and deletes the reviews', async () => {
  const ben = await learnerIn('Once');
  const reviews = async () =>
    JSON.parse((await ben.type('/privacy export')).files[0].text).studies.flatMap((it) => it.reviews);
  const page = await ben.type('/study deck:German');
  const first = page.frozen();
  await Promise.all([know(ben, first), know(ben, first)]);
  await know(ben.with({ delivery: 'twice' }), page);
  await ben.press(first, 'Don’t know');
  expect(await reviews()).toMatchObject([{ verdict: 'right' }, { verdict: 'right' }]);
  const question = await ben.type('/privacy delete');
  await ben.press(question, /^Delete/);
  expect(await reviews()).toEqual([]);
  expect((await ben.press(page, 'Don’t know')).text).toContain('no longer stored');
});

test('the second click of a double-click does not answer the next card', async () => {
  const ben = await learnerIn('Clicks');
  const page = await know(ben, await ben.type('/study deck:German'));
  const [next, { custom_id }] = [promptOf(page), page.controls.at(-1)];
  // However slow the machine, the click is as old as the buttons.
  await ben.pressId(page, custom_id.replace(/\d+$/, String(Date.now() + 60_000)));
  expect([Number(custom_id.split(':').at(-1)) > 0, promptOf(page)]).toEqual([true, next]);
  expect(promptOf(await know(ben, page))).not.toBe(next);
});

test('a hidden deck cannot be studied, even from a page that was open', async () => {
  const ben = await learnerIn('Hidden');
  const page = await ben.type('/study deck:German');
  const ann = lab.user('Ann', { server: 'Hidden', admin: true });
  await ann.press(await ann.type('/deck show name:German'), /^Hide/);
  for (const reply of [await ben.press(page, 'Don’t know'), await ben.type('/study deck:German')])
    expect([reply.text, reply.text.includes('Blume')]).toEqual([expect.stringContaining('hidden'), false]);
});

test('with no deck, even in direct messages, /study offers pictured words', async () => {
  const dan = lab.user('Dan', { server: null });
  const page = await dan.choose(await dan.type('/study'), 'Spanish in pictures');
  expect(promptOf(page)).toMatch(/\p{Emoji}/u);
  await dan.press(page, 'Don’t know');
  const shelf = await dan.type('/study');
  expect(shelf.text).toContain('1 due, 0 learned · 9 new');
  expect((await dan.press(shelf, 'Spanish in pictures')).inPlace).toBe(true);
});

test('a topic names the slip, shows the working, and offers Next', async () => {
  const eve = lab.user('Eve');
  const discriminant = (page) => {
    const terms = promptOf(page)!.replace(/[\\ ]/g, '').replaceAll('−', '-');
    const [a, b, c] = /^(.*)x²(.*)x(.*)=0$/
      .exec(terms)!
      .slice(1)
      .map((it) => Number(/\d/.test(it) ? it : `${it}1`));
    return b * b - 4 * a * c;
  };
  let page = await eve.type('/study topic:discriminant');
  const value = discriminant(page);
  page = await send(eve, page, 'no idea');
  expect([page.private, page.inPlace, discriminant(page)]).toEqual([true, true, value]);
  page = await send(eve, page, String(value));
  expect(page.text).toMatch(/1 of 1 right[^]*✅[^]*Working/);
  do
    page = await eve.press(
      page.buttons.includes('Next') ? page : await eve.press(page, 'Don’t know'),
      'Next',
    );
  while (discriminant(page) === 0);
  page = await send(eve, page, String(-discriminant(page)));
  expect(page.text).toMatch(/1 of \d right[^]*order of the subtraction[^]*Working/);
});
