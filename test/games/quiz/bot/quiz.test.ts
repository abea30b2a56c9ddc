import { expect, test, vi } from 'vitest';
import { sharedLab } from '../../../support/bot/playing.js';

const lab = sharedLab();
const TERMS = { flower: 'die Blume', girl: 'das Mädchen', couch: 'das Sofa' };
const DECK = 'term,clue\n"die Blume, -n",flower\ndas Mädchen,girl\ndas Sofa,couch\ndie Couch,Couch\nleer,\n';

async function classIn(server: string) {
  const [ann, ben] = [lab.user('Ann', { server, admin: true }), lab.user('Ben', { server })];
  await ann.type('/deck add name:German', { file: { name: 'deck.csv', data: DECK } });
  return { ann, ben };
}
const promptOf = (board) => /## (.*)/.exec(board.text)![1].toLowerCase();
const send = async (person, board, answer) => person.submit(await person.press(board, 'Answer'), { answer });

test('homework gives two tries, hides the answer after a slip, and names each card in the results', async () => {
  const { ann, ben } = await classIn('Homework');
  const notice = await ann.type('/challenge start game:quiz deck:German due:Friday');
  await ann.press(notice, 'Hide until the deadline');
  expect((await ben.type('/study deck:German')).buttons).toEqual([]);
  const list = await ben.type('/challenge list');
  let board = await ben.choose(list, list.choices[0]);
  expect(board.text).toContain('Question 1 of 3');
  for (let round = 0; round < 3; round++) {
    const prompt = promptOf(board);
    if (prompt === 'girl') {
      board = await send(ben, board, 'das Madchen');
      expect(board.text).toMatch(/check the accents[^]*1 try left/);
      expect(board.text).not.toContain('Mädchen');
      board = await send(ben, board, 'das madchen');
      expect(board.text).toContain('cost nothing');
    }
    board = await send(ben, board, prompt === 'girl' ? 'der Junge' : TERMS[prompt]);
  }
  expect(board.text).toContain('**2 of 3** solved');
  const results = await ann.type('/challenge results');
  expect(results.text).toContain('das Mädchen (× 1)');
  expect(results.text).toContain('die Blume, -n 1/1');
  expect(results.files[0].text).toMatch(/q\d: das Mädchen/);
});

test('a race from /quiz loses its Play button when it is ended before anyone joins', async () => {
  const { ann } = await classIn('Unjoined');
  const card = await ann.type('/quiz deck:German');
  expect(card.buttons).toContain('Play');
  await ann.type('/challenge end');
  await vi.waitFor(() => expect(card.buttons).not.toContain('Play'), { timeout: 15_000, interval: 100 });
});

test('/quiz starts a race, whose answers not even a teacher’s results give away', async () => {
  const { ann, ben } = await classIn('Race');
  expect((await ben.type('/quiz')).text).toContain('A quiz needs a deck');
  const board = await ben.press(await ben.type('/quiz deck:German'), 'Play');
  const form = await ben.press(board, 'Answer');
  const next = await ben.with({ delivery: 'twice' }).submit(form, { answer: TERMS[promptOf(board)] });
  expect(next.text).toMatch(/solved in 1 guess[^]*Puzzle 2 of 3/);
  const results = await ann.type('/challenge results');
  expect(results.text + results.files[0].text).not.toContain('Blume');
});

test('a duel ends when both have answered, and the better one wins', async () => {
  const { ann, ben } = await classIn('Duel');
  const card = await ann.type('/challenge start game:quiz deck:German rounds:1 opponent:Ben');
  const [anns, bens] = [await ann.press(card, 'Play'), await ben.press(card, 'Play')];
  for (const answer of ['eins', 'zwei']) await send(ann, anns, answer);
  await send(ben, bens, TERMS[promptOf(bens)]);
  expect((await lab.lab().posts(ann))[0].text).toMatch(/🥇\W+Ben/);
});
