import { afterAll, beforeAll, expect, test } from 'vitest';
import { provedAnswers } from '../../support/answers.js';
import { example } from '../../support/examples.js';
import { type Lab, startLab } from '../../support/bot/lab.js';

let lab: Lab;
beforeAll(async () => void (lab = await startLab()));
afterAll(() => lab.close());

const ann = () => lab.user('Ann');
const solve = (data: string) => ann().type('/quadratic', { file: { name: 'rows.csv', data } });

test('all 300 proved answers come back exactly', async (context) => {
  const { path, expectAllIn } = provedAnswers(context);
  const reply = await ann().type('/quadratic', { file: path });
  expect(reply.text).toContain('Showing 8 of 300 results.');
  expectAllIn(reply.files[0].text);
});

test('the example has its kinds counted, its roots in exact form too, and a plot', async () => {
  const reply = await ann().type('/quadratic', { file: example('quadratics.csv') });
  expect(reply.text).toContain('- 4 with two roots\n- 2 with one root\n- 1 with no real roots\n- 1 linear');
  expect(reply.text).toContain(
    'Line 3: x² − x − 1 = 0\nTwo roots: (1 ± √5)/2.\nRounded: −0.6180339887 and 1.618033989.',
  );
  expect(reply.text).toContain('Line 5: x² + 2x + 5 = 0\nNo real roots.\n');
  expect(reply.pictures).toHaveLength(1);
});

test.for(['1, 2, 5', 'x^2 + 2x = -5'])('the single equation %s gets its working', async (equation) => {
  const { text } = await ann().type(`/quadratic equation:${equation}`);
  for (const step of [
    'No real roots.',
    '2² − 4 × 1 × 5 = −16',
    '(−2 ± √(−16))/2',
    'x = −1 ± 2i',
    '(−1, 4)',
  ]) {
    expect(text).toContain(step);
  }
});

test('anyone may press for a school method, and only they see its steps', async () => {
  const reply = await ann().type('/quadratic equation:2t^2 + 5t = 3');
  expect(reply.text).toContain('Two roots: −3 and 1/2.\nIn decimals: −3 and 0.5.');
  const factorised = await lab.user('Bob').press(reply, 'Factorise');
  expect(factorised.text).toContain('Factorise: 2t² + 5t − 3 = 0');
  expect(factorised.text).toContain('(t + 3)(2t − 1) = 0');
  expect(factorised.private).toBe(true);
  expect((await ann().press(reply, 'Complete the square')).text).toContain('(t + 5/4)² = 49/16');
});

test.for([
  ['1, -1, -1', 'its discriminant, 5, is not a square number'],
  ['1/2, 0.25, 1e1', 'is negative: it has no real roots'],
  ['1, -1e8, 1', 'too large to work out by hand'],
])('Factorise says why %s does not', async ([equation, why]) => {
  const reply = await ann().type(`/quadratic equation:${equation}`);
  expect((await ann().press(reply, 'Factorise')).text).toContain(why);
});

test.for(['factorise:1:2', 'guess:1:2:1:x:=', 'factorise:1:2:1/0:x:=', 'factorise:1:2:1:**:='])(
  'a method’s button with the arguments %s is refused',
  async (args) => {
    const reply = await ann().type('/quadratic equation:1, 2, 1');
    expect((await ann().pressId(reply, `1:quadratic:method:${args}`)).text).toContain(
      'do not know that button',
    );
  },
);

test('an inequality is solved exactly and then in decimals, and its methods end with the solution', async () => {
  const reply = await ann().type('/quadratic equation:x^2 >= 2');
  expect(reply.text).toContain('Solution: x ≤ −√2 or x ≥ √2.\nRounded: x ≤ −1.414213562 or x ≥ 1.414213562.');
  expect((await ann().press(reply, 'Complete the square')).text).toContain('Answer: x ≤ −√2 or x ≥ √2');
});

test('inequalities and equations share a form', async () => {
  const reply = await ann().submit(await ann().type('/quadratic'), {
    Equations: '1) x^2 < 4\n2) x^2 = 4\n3) 4x² + 4x + 1 ≥ 0',
  });
  expect(reply.text).toContain('- 1 with two roots\n- 2 inequalities');
  expect(reply.text).toContain('Line 1: x² − 4 < 0\nSolution: −2 < x < 2.');
  expect(reply.text).toMatch(/Solution: every real x\.$/m);
});

test('a bad row is named, and hides no other', async () => {
  const reply = await solve('a,b,c\n1,-3,2\n1,0,-4\n1,2\n1,2,1');
  expect(reply.text).toContain('Line 4 has two values; a row needs a, b and c.');
  expect(reply.text).toContain('Line 5: x² + 2x + 1 = 0\nOne root: −1.');
  expect(reply.files[0].text).toContain('4,,,,invalid,,,,,"Line 4 has two values; a row needs a, b and c."');
});

test('run bare it opens a form, which keeps the private option', async () => {
  const reply = await ann().submit(await ann().type('/quadratic private:true'), {
    Equations: 'x^2 = 4\n1\t-3\t2',
  });
  expect(reply.text).toContain('Two roots: −2 and 2.');
  expect(reply.text).toContain('Two roots: 1 and 2.');
  expect(reply.private).toBe(true);
});

test.for([
  ['equation:1, 2', {}, 'What you typed has two values; a row needs a, b and c.'],
  ['equation:hello', {}, 'There are no equations.'],
  ['equation:1, 2, 3', { file: example('quadratics.csv') }, 'not both'],
])('the slip in %s is explained in private', async ([options, files, message]) => {
  const reply = await ann().type(`/quadratic ${options}`, files);
  expect(reply.text).toContain(message);
  expect(reply.private).toBe(true);
});

test('titles and bad values stay text', async () => {
  const { text } = await solve('**Hi** @everyone\n1,2,3\n1,||x||,3');
  expect(text).toContain('"\\*\\*Hi\\*\\* @\u200Beveryone"');
  expect(text).toContain('"\\|\\|x\\|\\|"');
});

test('the longest numbers, titles and bad values fit in an embed', async () => {
  const long = `${'7'.repeat(200)}e-900/${'3'.repeat(199)}1e-900`;
  const [row, noise] = [`${long},-${long},-${long}\n`, '_*'.repeat(300)];
  const many = await solve(`${`${noise}\n`.repeat(9)}${`${row}1,2,${noise}\n`.repeat(20)}`);
  expect(many.text).toContain('Showing 13 of 40 results.');
  expect((await solve(row)).text).toContain('Vertex');
});
