import { expect, test } from 'vitest';
import { sharedLab } from '../../support/bot/playing.js';

const { user } = sharedLab({ userInstalls: true });

const WARNING = 0xe3a008;
const namesIn = (text: string) => [...new Set(text.match(/(?<=`)\/[a-z]+/g))].sort();

test.for([
  ['a server', { admin: true }],
  ['direct messages', { server: null }],
  ['a server without the bot', { server: 'Elsewhere', withoutBot: true, admin: true }],
])('in %s, each command on the first screen has an example that works as typed', async ([, where]) => {
  const ann = user('Ann', where);
  const help = await ann.type('/help');
  const first = help.frozen();
  expect(first.text.split('\n').length).toBeLessThanOrEqual(12);

  const examples = [];
  for (const topic of first.choices) {
    expect((await ann.choose(help, topic)).inPlace).toBe(true);
    examples.push(...help.text.match(/(?<=^> `).*(?=`$)/gm));
  }
  expect(examples.map((line) => line.split(' ')[0]).sort()).toEqual(namesIn(first.text));
  for (const line of examples) {
    const reply = await ann.type(line);
    if (reply.exchange.form) continue;
    const [{ color, title, author }] = reply.embeds;
    expect(color === WARNING && !title && !author, `${line} gave: ${reply.text}`).toBe(false);
    expect(reply.text).not.toContain('Sorry');
  }
  expect((await ann.choose(help, 'All commands')).text).toBe(first.text);
});
