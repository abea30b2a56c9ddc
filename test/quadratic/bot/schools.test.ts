import { expect, test } from 'vitest';
import { sharedLab } from '../../support/bot/playing.js';

const { user } = sharedLab();

test('German has intervals, D, a dot and the p-q formula', async () => {
  const ann = user('Ann', { server: null, locale: 'de' });
  const reply = await ann.type('/quadratic equation:2x^2 - 3x + 1 < 0');
  expect(reply.text).toContain('Lösungsmenge: L = ]1/2; 1[.\nDezimal: L = ]0,5; 1[.');
  expect(reply.text).toContain('D = b² − 4ac = (−3)² − 4 · 2 · 1 = 1');
  const { text } = await ann.press(reply, 'p-q-Formel');
  for (const step of ['p = −3/2; q = 1/2', '(−3/4)² − (1/2) = 1/16', 'x = 3/4 ± √(1/16)', 'x = 3/4 ± 1/4'])
    expect(text).toContain(step);
  expect(text).toContain('Ergebnis: L = \\]1/2; 1\\[');
  const english = await user('Ben').type('/quadratic equation:x^2 = 1');
  expect(english.buttons).toEqual(['Factorise', 'Complete the square']);
});

test('a result file stays English, and no interval looks like a link', async () => {
  const reply = await user('Ann', { server: null, locale: 'fr' }).type(
    '/quadratic equation:x^2 > x + 1 format:csv',
  );
  expect(reply.text.replace(/\u200B/g, '').replace(/\s/g, ' ')).toContain(
    'S = ]−∞ ; (1 − √5)/2[ ∪ ](1 + √5)/2 ; +∞[',
  );
  expect(reply.text).not.toContain('](');
  expect(reply.files[0].text).toMatch(/Solution: x < -0\.618\d+ or x > 1\.618/);
});

test('the answer form shows the question, how to write an answer, and how the first try was read', async () => {
  const ann = user('Ann', { server: 'Schule', locale: 'de', admin: true });
  const board = await ann.press(
    await ann.type('/challenge start game:quadratic topic:discriminant'),
    'Spielen',
  );
  const open = async (on: typeof board) => {
    const form = await ann.press(on, 'Antworten');
    return { form, text: form.exchange.form!.body.components[0].content };
  };
  const { form, text } = await open(board);
  expect(text).toContain(`Berechne die Diskriminante von\n${/^### .*/m.exec(board.text)![0]}`);
  expect(text).toContain('Gib den Wert von D = b² − 4ac als eine Zahl an.');
  expect((await open(await ann.submit(form, { answer: 'Δ = 99999' }))).text).toContain('❌ `D = 99999`');
});
