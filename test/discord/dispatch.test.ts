import { expect, test } from 'vitest';
import { suggestionsFor } from '../../src/discord/dispatch.js';

const typing = (name: string, value: string) => ({ options: { getFocused: () => ({ name, value }) } });

test('suggestions are cut to what Discord takes, and a value is never cut', async () => {
  const deck = async ({ typed }) => [
    { name: 'too long to send', value: 'v'.repeat(101) },
    ...Array.from({ length: 30 }, (_, index) => ({ name: 'n'.repeat(150), value: `${typed}${index}` })),
  ];
  const choices = await suggestionsFor(typing('deck', 'bio'), { suggest: { deck } }, {});
  expect(choices).toHaveLength(25);
  expect(choices[0]).toEqual({ name: `${'n'.repeat(99)}…`, value: 'bio0' });
  expect(await suggestionsFor(typing('constructor', ''), { suggest: { deck } }, {})).toEqual([]);
});
