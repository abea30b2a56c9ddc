import { expect, test } from 'vitest';
import { caller, openPlay } from '../support/playing.js';
import { query } from '../support/stored.js';

test('a late press on Rematch does not end the rematch a second time', async () => {
  const { challenges, url } = await openPlay();
  const opponent = { id: 'ben', name: 'Ben' };
  const duel = await challenges.start(caller('Ann'), {
    kind: 'mastermind',
    source: {},
    replyKey: null,
    opponent,
  });
  await challenges.rematch(caller('Ben', '2026-03-01T13:00Z'), duel, null);
  await query(url, 'DELETE FROM "DueWork" RETURNING 1');
  await expect(challenges.rematch(caller('Ann', '2026-03-02T12:00Z'), duel, null)).rejects.toThrow(
    'started already',
  );
  expect(await query(url, 'SELECT * FROM "DueWork"')).toEqual([]);
});
