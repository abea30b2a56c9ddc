import { type Lab, startLab } from './lab.js';
import { spell, withWords } from './playing.js';

export const MINUTE = 60_000;
export const DAY = 24 * 60 * MINUTE;

/** Moves on to some time after the next midnight. */
export const passMidnight = (lab: Lab, ms = MINUTE) => lab.skip(DAY - (Date.now() % DAY) + ms);

/** Moves on to early on the next Monday, so that no champion is due for a week. */
export const passToMonday = (lab: Lab) =>
  passMidnight(lab, ((7 - new Date(Date.now()).getUTCDay()) % 7) * DAY + MINUTE);

/** A server with the daily post on, at the start of a Monday on which Ann has won the daily Hangman. */
export async function school(start = startLab) {
  const lab = await start({ env: withWords('enzyme') });
  await passToMonday(lab);
  const ann = lab.user('Ann', { admin: true });
  const panel = await ann.type('/settings daily-channel:here');
  await ann.type('/hangman mode:daily');
  await spell(ann, ['enzyme']);
  return { lab, ann, panel };
}

export async function postsInAll(lab: Lab) {
  await lab.settled();
  return (await lab.posts(lab.user('Ann'), 0)).length;
}
