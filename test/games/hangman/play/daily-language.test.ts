import { expect, onTestFinished, test } from 'vitest';
import { hangmanGame } from '../../../../src/games/hangman/definition.js';
import { loadLexicon } from '../../../../src/games/hangman/read/words.js';
import { dayAt } from '../../../../src/games/rules/calendar.js';
import { createPlay } from '../../../../src/play.js';
import { openStore } from '../../../../src/store.js';
import { freshDatabase } from '../../../support/database.js';
import { caller } from '../../../support/playing.js';

test('a daily that has begun keeps its word through a change of language, and the post gives that word', async () => {
  const store = await openStore(await freshDatabase());
  onTestFinished(() => store.close());
  const { of, servers, dailies } = createPlay(store, await loadLexicon(undefined, () => {}), [hangmanGame]);
  const daily = async (name: string, at: string, language: string) =>
    (await of(hangmanGame).start(caller(name, at, { language }), { mode: 'daily' })).game.setup;
  await servers.change(caller('Ann'), { dailyChannelId: 'general' });

  const first = await daily('Ann', '2026-03-01T12:00Z', 'de');
  expect(first.list).toBe('de');
  expect(await daily('Ben', '2026-03-01T13:00Z', 'uk')).toEqual(first);
  await servers.change(caller('Ann'), { englishWords: true });
  expect(await daily('Cleo', '2026-03-01T14:00Z', 'de')).toEqual(first);

  const day = dayAt(Date.parse('2026-03-01T12:00Z'), 'UTC');
  const report = await dailies.close('school', day, new Date('2026-03-02T00:01Z'));
  expect(report.results).toMatchObject([{ answer: first.term ?? first.word, played: 3 }]);
  expect((await daily('Ann', '2026-03-02T12:00Z', 'de')).list).toBeUndefined();
});
