// What the league's points are for, and what a finished game earned.
import { lines, plainName } from '../../discord/views/text.js';
import { phrase } from '../../language/phrase.js';
import type { Say } from '../../language/say.js';
import type { Turn } from '../rules/game.js';
import { CONTEST_POINTS, DAY_LIMIT, WIN_POINTS } from '../rules/league.js';
import { isHosted, isShared } from '../rules/modes.js';
import type { Sequel } from '../rules/today.js';

const EARNERS_NAMED = 8;

const range = (least: number, most: number): string => `${least}–${most}`;

/** The league's rule, in three lines. */
export const LEAGUE_RULE = phrase('league-rule', {
  daily: range(WIN_POINTS.daily.least, WIN_POINTS.daily.most),
  round: range(WIN_POINTS.round.least, WIN_POINTS.round.most),
  contest: range(CONTEST_POINTS.other, CONTEST_POINTS.winner),
  solo: range(WIN_POINTS.solo.least, WIN_POINTS.solo.most),
  limit: DAY_LIMIT,
});

/** What a final board says of the league, which may be nothing. */
export function pointsEarned(say: Say, { game, outcome }: Turn, { awards = [], hidden }: Sequel): string {
  if (hidden) return say('league-earned-hidden');
  if (outcome === 'won' && isHosted(game.mode)) return say('league-earned-hosted');
  const [first] = awards;
  if (!first) return '';
  const limit = awards.some(({ cut }) => cut) && say('league-limit', { limit: DAY_LIMIT });
  if (!isShared(game.mode))
    return lines(say('league-earned', { points: first.points, total: first.total }), limit);
  const named = awards
    .slice(0, EARNERS_NAMED)
    .map(({ player, points }) => `${plainName(player.name)} **+${points}**`);
  const others = awards.length > named.length ? ['…'] : [];
  return lines(say('league-earned-round', { earners: [...named, ...others].join(', ') }), limit);
}
