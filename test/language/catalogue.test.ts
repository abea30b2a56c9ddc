import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { readMessages } from '../../scripts/build/catalogue/messages.js';
import { english, speaker } from '../../src/language/say.js';
import { scratchFile } from '../support/scratch.js';

const messages = readMessages('src/locales/en');
const read = (text) => readMessages(dirname(scratchFile('some.ftl', text)));

function sample(type) {
  if (type.startsWith("'")) return type.split("'")[1];
  return { number: 1234, boolean: true, Value: 'text', string: 'es' }[type] ?? ['one', 'two'];
}

test('every message can be said with the values that its type asks for', () => {
  for (const [code, { values }] of messages) {
    const samples = Object.fromEntries([...values].map(([name, type]) => [name, sample(type)]));
    expect(english(code, samples), code).toMatch(/\S/);
  }
});

test('every message is used', () => {
  const source = ['src', 'commands']
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((file) => join(folder, file)))
    .filter((file) => file.endsWith('.ts') && !file.includes('generated'))
    .map((file) => readFileSync(file, 'utf8'))
    .join('');
  expect([...messages.keys()].filter((code) => !source.includes(`'${code}'`))).toEqual([]);
});

test('a value takes its type from how the message uses it', () => {
  const { values } = read(`m = { $who } { DIGITS($line) } { AND($names) } { $n ->
      [one] a
     *[other] { $n }
    } { $side ->
      [left] l
     *[right] r
    }`).get('m');
  expect(Object.fromEntries(values)).toEqual({
    who: 'Value',
    line: 'number',
    names: 'readonly Value[]',
    n: 'number',
    side: "'left' | 'right'",
  });
});

test.for([
  ['m = { $open', /does not parse/],
  ['m = a\nm = b', /a second time/],
  ['m = { LOUD($text) }', /no function LOUD/],
  ['m = { other }', /cannot refer to other/],
])('the build refuses %j', ([text, reason]) => {
  expect(() => read(text)).toThrow(reason);
});

test('numbers, lists and inner phrases follow the locale, and people’s text stays as it is', () => {
  const sources = {
    m: 'm = { $n } { DIGITS($n) } { SIZE($bytes) } { OR($items) } { $text }',
    inner: 'inner = c',
  };
  const values = { n: 12345, bytes: 2 ** 21, items: ['a', 'b', { code: 'inner' }], text: '{ $n }' };
  expect(speaker('en-GB', sources)('m', values)).toBe('12,345 12345 2 MiB a, b or c { $n }');
  expect(speaker('de', sources)('m', values)).toBe('12.345 12345 2 MiB a, b oder c { $n }');
  expect(() => speaker('de', sources)('m', { n: 1 })).toThrow(/Unknown variable/);
});
