import fc from 'fast-check';
import { expect, test } from 'vitest';
import { codeBlock, narrowed, plain } from '../../src/discord/views/text.js';
import { isolated } from '../../src/language/direction.js';
import { clip } from '../../src/language/prose.js';

test.for([
  ['Ann 3', 'Ann 3'],
  ['דנה 3', '\u2068דנה 3\u2069'],
  ['one\nאחת', 'one\n\u2068אחת\u2069'],
  ['\u2068דנה\u2069 won 3', '\u2068דנה\u2069 won 3'],
  ['\u2069דנה\u2067', '\u2068דנה\u2069'],
  ['\u202EAnn', '\u2068\u202EAnn\u2069'],
])('%j is isolated as %j', ([text, expected]) => expect(isolated(text)).toBe(expected));

/** Whether each isolate is closed on its line, and no right-to-left letter is outside one. */
function isContained(line: string) {
  let depth = 0;
  for (const character of line) {
    if ('\u2066\u2067\u2068'.includes(character)) depth++;
    if (character === '\u2069') depth = Math.max(0, depth - 1);
    if (depth === 0 && 'אع\u200F\u202E'.includes(character)) return false;
  }
  return depth === 0;
}

test('whatever people type stays inside its isolate, however it is then cut and escaped', () => {
  const unit = fc.constantFrom(...'אعa1 *\n🌙\u200F\u202E\u2066\u2067\u2068\u2069');
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 40 }), fc.integer({ min: 4, max: 30 }), (typed, length) => {
      const text = isolated(typed);
      const forms = [text, plain(typed), plain(text), clip(text, length), codeBlock(narrowed(text))];
      for (const line of forms.flatMap((form) => form.split('\n'))) expect(line).toSatisfy(isContained);
      expect(clip(text, length).length).toBeLessThanOrEqual(length);
    }),
    { numRuns: 1000 },
  );
});
