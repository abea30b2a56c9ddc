// /challenge extend.
import { isOver } from '../src/classroom/challenges/rules/challenge.js';
import { openCard, timesOf, titleOf } from '../src/classroom/challenges/views/card.js';
import { nameOf } from '../src/discord/caller.js';
import type { Reply } from '../src/discord/views/reply.js';
import { card } from '../src/discord/views/style.js';
import { lines, plain, plainName } from '../src/discord/views/text.js';
import { Mistake } from '../src/language/mistake.js';
import { clip } from '../src/language/prose.js';
import { meant } from './challenge-results.js';
import type { CommandRequest } from './command.js';
import { moveHiding } from './deck-homework.js';

/** Moves a deadline. The teacher is told in private who may have seen answers, and the channel hears of a date that is everyone's. */
export async function extend(request: CommandRequest): Promise<Reply> {
  const { caller, options, play, say, mayPost } = request;
  const [name, pupil] = [options.getString('name', true), options.getUser('pupil')];
  const [before, ...others] = await meant(request, 'all', name);
  if (!before || others.length > 0) throw new Mistake('extend-which', { name: clip(name, 60) });
  if (pupil?.bot) throw new Mistake('extend-bot');
  const after = await play.challenges.extend(caller, before, options.getString('due', true), pupil?.id);
  await moveHiding(request, before, after);

  const values = { title: plain(titleOf(say, after)), ...timesOf(after) };
  const [isShared, wasOver] = [before.puzzles.length > 0, isOver(before, caller.at)];
  const text = lines(
    pupil
      ? say('extend-done-for-one', {
          ...values,
          name: plainName(nameOf(pupil, options.getMember('pupil'))),
        })
      : say('extend-done', values),
    wasOver && say(isShared ? 'extend-answers-seen' : 'extend-own-answer-seen'),
    !wasOver &&
      isShared &&
      pupil !== null &&
      say('extend-answers-first', { deadline: timesOf(before).deadline }),
  );
  const isNews = !pupil && after.homeChannelId === caller.homeChannelId && after.deadline > before.deadline;
  const challenge = await play.results.unplayed(after);
  return {
    kind: 'private',
    message: { embeds: [card(undefined, wasOver && isShared ? 'warning' : 'good').setDescription(text)] },
    announcement: isNews
      ? { ...openCard(say, { challenge, entrants: [] }, mayPost), text: say('extend-news') }
      : undefined,
  };
}
