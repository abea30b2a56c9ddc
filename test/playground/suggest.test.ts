import { expect, test } from 'vitest';
import { assign, typing } from '../../src/playground/page/attachments.js';
import { suggest } from '../../src/playground/page/suggest.js';
import { MAX_UPLOAD } from '../../src/playground/protocol.js';
import { commandsBody } from '../../src/playground/standin/rules/command.js';
import { usagesOf } from '../../src/playground/standin/typing.js';
import { commands } from './standin/connect.js';

const usages = usagesOf(commandsBody.parse(commands));
const named = (...names: string[]) => names.map((name) => ({ name }));
const NAMES = { people: named('Ann', 'Ben'), roles: named('Teachers', 'Year 9', 'Year 10') };
const offer = (text: string, attached: string[] = []) => suggest(text, usages, NAMES, attached);

test.each([
  ['/', ['/ping ', '/order tea ', '/order cake ', '/close ']],
  ['/OR', ['/order tea ', '/order cake ']],
  ['/order  c', ['/order cake ']],
  ['/c', ['/close ', '/order cake ']],
  ['/order tea', ['/order tea blend:', '/order tea cups:', '/order tea milk:', '/order tea for:']],
  ['/order tea earl grey m', ['/order tea earl grey milk:']],
  ['/order tea mint cups:2 ', ['/order tea mint cups:2 milk:', '/order tea mint cups:2 for:']],
  ['/order tea mint milk:', ['/order tea mint milk:true ', '/order tea mint milk:false ']],
  ['/order tea mint for:b', ['/order tea mint for:@Ben ']],
  ['/order cake size:very', ['/order cake size:xl ']],
  ['/order cake size:xl i', ['/order cake size:xl icing:']],
  ['/order tea mint', []],
  ['/coffee', undefined],
  ['hello', undefined],
])('%j can go on as %j', (text, lines) => {
  expect(offer(text)?.suggestions.map(({ line }) => line)).toEqual(lines);
});

test.each([
  ['/ord', true],
  ['/order cake size:', true],
  ['/order cake size:xl', false],
  ['/ping', false],
  ['/order tea m', false],
])('Enter on %j completes it rather than sends it: %s', (text, unfinished) => {
  expect(offer(text)?.unfinished).toBe(unfinished);
});

test('an attachment option asks for a file, once', () => {
  expect(offer('/order cake r')?.suggestions).toMatchObject([{ line: '/order cake ', attach: 'recipe' }]);
  expect(offer('/order cake r', ['recipe'])?.suggestions).toEqual([]);
});

test('with a file attached, only commands that take one are offered', () => {
  expect(offer('/', [''])?.suggestions.map(({ label }) => label)).toEqual(['/order cake']);
});

test('files fill the free attachment options, and one too many is named', async () => {
  const files = ['a.txt', 'b.txt'].map((name) => ({ file: new File([], name), option: '' }));
  const assigned = assign(files, usages[2]);
  expect(assigned.map(({ option }) => option)).toEqual(['recipe', '']);
  await expect(typing('/order cake', assigned)).rejects.toThrow('no place for b.txt');
});

test('files past the limit are refused before they are read', async () => {
  const file = new File([new Uint8Array(MAX_UPLOAD + 1)], 'big.txt');
  await expect(typing('/order cake', [{ file, option: 'recipe' }])).rejects.toThrow('up to 64 MiB');
});

test('a role option offers the roles', () => {
  const club = { path: ['club'], description: '', options: [{ type: 8, name: 'role', description: '' }] };
  const lines = suggest('/club role:ye', [club], NAMES, [])!.suggestions.map(({ line }) => line);
  expect(lines).toEqual(['/club role:@Year 9 ', '/club role:@Year 10 ']);
});
