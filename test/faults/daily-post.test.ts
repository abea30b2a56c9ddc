import { expect, test, vi } from 'vitest';
import { DAY, MINUTE, passMidnight, postsInAll, school } from '../support/bot/daily-post.js';
import { startProcessLab } from '../support/bot/lab.js';
import { spell } from '../support/bot/playing.js';

const POSTS = /POST .*channels/;

test('the daily post is made once, whether the bot is killed before, at or after midnight, with two processes', async () => {
  const { lab, ann } = await school(startProcessLab);
  const play = async () => (await ann.type('/hangman mode:daily'), spell(ann, ['enzyme']));

  await lab.kill();
  await passMidnight(lab, 3 * DAY);
  await Promise.all([lab.start(), lab.start()]);
  expect(await postsInAll(lab)).toBe(1);

  await lab.kill();
  await lab.start();
  expect(await postsInAll(lab)).toBe(1);

  // Discord makes the post, and the bot dies before it hears so.
  for (const [earlier, outage] of [0, 60 * MINUTE].entries()) {
    await play();
    lab.discord.api.fail({ status: 'hangs', acted: true, matching: POSTS });
    await passMidnight(lab);
    await lab.posts(ann, earlier + 2);
    await lab.kill();
    await lab.skip(outage);
    await lab.start();
    expect(await postsInAll(lab)).toBe(earlier + 2);
  }

  // The bot dies with a post on its way that Discord never gets.
  await play();
  const sent = lab.requests.length;
  lab.discord.api.fail({ status: 'hangs', matching: POSTS });
  await passMidnight(lab);
  await vi.waitFor(
    () =>
      expect(
        lab.requests
          .slice(sent)
          .map(({ path }) => path)
          .join(),
      ).toContain('channels'),
    30_000,
  );
  await lab.kill();
  await lab.start();
  expect(await postsInAll(lab)).toBe(4);
}, 180_000);
