import { expect, test } from 'vitest';
import { commandsBody } from '../../../src/playground/standin/rules/command.js';
import { formBody } from '../../../src/playground/standin/rules/form.js';
import { messageBody } from '../../../src/playground/standin/rules/message.js';

const x = (length: number) => 'x'.repeat(length);
const many = <T>(length: number, make: (id: string) => T) => Array.from({ length }, (_, n) => make(`n${n}`));
const embed = (it: object) => ({ embeds: [it] });
const button = (custom_id: string, more = {}) => ({ type: 2, style: 1, label: 'Go', custom_id, ...more });
const select = (n: number) => ({
  type: 3,
  custom_id: 's',
  options: many(n, (value) => ({ label: value, value })),
});
const row = (...components: object[]) => ({ type: 1, components });
const field = (custom_id: string) => ({ type: 18, label: 'A', component: { type: 4, style: 1, custom_id } });
const form = (more: object) => ({ custom_id: 'f', title: 'A', components: [field('a')], ...more });
const option = (name: string, more = {}) => ({ type: 3, name, description: 'A', ...more });
const command = (more: object) => [{ name: 'a', description: 'A', ...more }];

test.for([
  ['content', 2000, messageBody, (n) => ({ content: x(n) })],
  ['an embed’s title', 256, messageBody, (n) => embed({ title: x(n) })],
  ['an embed’s description', 4096, messageBody, (n) => embed({ description: x(n) })],
  ['a footer', 2048, messageBody, (n) => embed({ footer: { text: x(n) } })],
  ['a field’s name', 256, messageBody, (n) => embed({ fields: [{ name: x(n), value: 'a' }] })],
  ['a field’s value', 1024, messageBody, (n) => embed({ fields: [{ name: 'a', value: x(n) }] })],
  [
    'the fields of an embed',
    25,
    messageBody,
    (n) => embed({ fields: many(n, (name) => ({ name, value: 'a' })) }),
  ],
  ['embeds', 10, messageBody, (n) => ({ embeds: many(n, (title) => ({ title })) })],
  [
    'all embeds’ text',
    6000,
    messageBody,
    (n) => ({ embeds: [{ description: x(4000) }, { description: x(n - 4000) }] }),
  ],
  ['rows', 5, messageBody, (n) => ({ components: many(n, (id) => row(button(id))) })],
  ['the buttons of a row', 5, messageBody, (n) => ({ components: [row(...many(n, button))] })],
  ['a button’s label', 80, messageBody, (n) => ({ components: [row(button('a', { label: x(n) }))] })],
  ['a custom id', 100, messageBody, (n) => ({ components: [row(button(x(n)))] })],
  ['the options of a select', 25, messageBody, (n) => ({ components: [row(select(n))] })],
  ['a form’s title', 45, formBody, (n) => form({ title: x(n) })],
  ['the inputs of a form', 5, formBody, (n) => form({ components: many(n, field) })],
  ['a command’s name', 32, commandsBody, (n) => command({ name: x(n) })],
  ['a command’s description', 100, commandsBody, (n) => command({ description: x(n) })],
  ['the options of a command', 25, commandsBody, (n) => command({ options: many(n, option) })],
] as const)('the limit on %s is %i', ([, limit, rules, make]) => {
  expect(rules.safeParse(make(limit)).error).toBeUndefined();
  expect(rules.safeParse(make(limit + 1)).success).toBe(false);
});

test.for([
  ['A custom id is used twice', messageBody, { components: [row(button('a')), row(button('a'))] }],
  ['A select needs a row to itself', messageBody, { components: [row(button('a'), select(1))] }],
  [
    'A button needs a label or an emoji',
    messageBody,
    { components: [row(button('a', { label: undefined }))] },
  ],
  ['Invalid emoji', messageBody, { components: [row(button('a', { emoji: { name: '←' } }))] }],
  ['An embed is empty', messageBody, embed({ color: 1 })],
  ['Invalid discriminator', formBody, form({ components: [row(field('a').component)] })],
  ['A name must be in lower case', commandsBody, command({ name: 'Go' })],
  [
    'Required options must come first',
    commandsBody,
    command({ options: [option('a'), option('b', { required: true })] }),
  ],
  [
    'Subcommands cannot be mixed',
    commandsBody,
    command({ options: [option('a'), option('b', { type: 1 })] }),
  ],
] as const)('a body is refused with "%s"', ([problem, rules, body]) => {
  expect(rules.safeParse(body).error?.message).toContain(problem);
});
