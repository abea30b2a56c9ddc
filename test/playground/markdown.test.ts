import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { fieldSpans } from '../../src/playground/page/field-layout.js';
import { parseMarkdown, type Dialect, type Piece } from '../../src/playground/page/markdown/parse.js';
import { formatTimestamp } from '../../src/playground/page/markdown/timestamp.js';
import { code, codeBlock, plain } from '../../src/discord/views/text.js';

/** Writes each piece but plain text as `kind(inside)`. */
function outline(pieces: readonly Piece[]): string {
  const inside = (it: Piece) => ('inside' in it ? outline(it.inside) : 'text' in it ? it.text : it.seconds);
  return pieces.map((it) => (it.kind === 'text' ? it.text : `${it.kind}(${inside(it)})`)).join('');
}

const drawn = (text: string, dialect: Dialect = 'full') => outline(parseMarkdown(text, dialect));

describe('Markdown', () => {
  test.each([
    ['**a** *b* _c_ __d__ ~~e~~', 'strong(a) em(b) em(c) u(d) s(e)'],
    ['***both***', 'strong(em(both))'],
    ['||**RGBY**||', 'spoiler(strong(RGBY))'],
    ['2 * 3 * 4', '2 * 3 * 4'],
    ['snake_case_name', 'snake_case_name'],
    ['**open', '**open'],
    ['`**a**` ``b`c``', 'code(**a**) code(b`c)'],
    ['```txt\n  a_b_\n```after', 'block(  a_b_)after'],
    ['# One\n## Two\n-# small\n#no', 'h1(One)h2(Two)subtext(small)#no'],
    ['a # b - c', 'a # b - c'],
    ['> a\n> b\nc', 'quote(a\nb)c'],
    ['>>> a\nb', 'quote(a\nb)'],
    ['- a\n2. b', 'item(a)item(b)'],
    [
      '<@12> </game start:34> @everyone <t:60:R>',
      'user(12) command(/game start) mention(@everyone) time(60)',
    ],
    ['[a](https://example.org) https://example.org/b.', 'link(a) link(https://example.org/b).'],
    ['[a](javascript:alert(1))', '[a](javascript:alert(1))'],
    ['<b>a</b> &amp;', '<b>a</b> &amp;'],
    ['\\*a\\* \\\\ \\n', '*a* \\ \\n'],
  ])('%j is drawn as %j', (text, expected) => expect(drawn(text)).toBe(expected));

  test('underscores that are not escaped are eaten, as in Discord', () => {
    expect(drawn('q_ ee_ ')).toBe('qem( ee) ');
    expect(drawn('q\\_ ee\\_ ')).toBe('q_ ee_ ');
  });

  test('a field has no headings, and a title no links, mentions or lists', () => {
    expect(drawn('# a\n- b', 'field')).toBe('# a\nitem(b)');
    expect(drawn('- **a** <@1> [b](https://c.org)', 'title')).toBe('- strong(a) <@1> [b](https://c.org)');
  });

  const marks = [...'*_~`|\\<>[]()#-:@/ \n.a1', '```', 'https://', '<@1>', '<t:1>', '-# ', '> ', '1. ', '🔴'];
  const tricky = fc.string({ unit: fc.constantFrom(...marks), minLength: 1, maxLength: 30 });

  test("whatever people type comes out of the bot's escaping as the same text", () => {
    fc.assert(
      fc.property(tricky, (text) => {
        expect(parseMarkdown(plain(text), 'full')).toEqual([{ kind: 'text', text }]);
      }),
      { numRuns: 2000 },
    );
  });

  test("nothing that people type breaks out of the bot's code spans and blocks", () => {
    fc.assert(
      fc.property(tricky, (text) => {
        expect(parseMarkdown(code(text), 'full')).toMatchObject([{ kind: 'code' }]);
        expect(parseMarkdown(codeBlock(text), 'full')).toMatchObject([{ kind: 'block' }]);
      }),
    );
  });

  test.each(['*', '_', '`', '> ', '- ', '[', '||*_', ' '])('the longest text of only %j is read', (mark) => {
    expect(parseMarkdown(mark.repeat(4096 / mark.length), 'full')).not.toEqual([]);
  });
});

test.each([
  [3 * 3600, 'in 3 hours'],
  [-86_400, '1 day ago'],
  [5, 'in 5 seconds'],
])('a relative timestamp %i seconds away reads "%s"', (seconds, words) => {
  expect(formatTimestamp(new Date(seconds * 1000), 'R', 0, 'en')).toBe(words);
});

test('inline fields share rows of three, or of two beside a thumbnail', () => {
  const fields = [true, true, true, true, false, true, true].map((inline) => ({ inline }));
  expect(fieldSpans(fields, false)).toEqual([4, 4, 4, 12, 12, 6, 6]);
  expect(fieldSpans(fields, true)).toEqual([6, 6, 6, 6, 12, 6, 6]);
});
