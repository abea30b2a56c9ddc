// What the boards of all games have in common.
import { type ButtonBuilder, EmbedBuilder } from '@discordjs/builders';
import { makeCustomId } from '../../discord/views/custom-id.js';
import type { Message, ControlRow } from '../../discord/views/reply.js';
import { button, card, row, type Tone } from '../../discord/views/style.js';
import { lines } from '../../discord/views/text.js';
import { phrase, type Phrase } from '../../language/phrase.js';
import { clip } from '../../language/prose.js';
import type { Say } from '../../language/say.js';
import { dayText } from '../rules/calendar.js';
import { type Game, type Outcome, type Turn, whyUnranked } from '../rules/game.js';
import type { Kinds } from '../rules/kinds.js';
import { isShared, MODES } from '../rules/modes.js';
import type { GameKind } from '../rules/ruleset.js';
import type { Streak } from '../rules/standings.js';
import type { Sequel } from '../rules/today.js';
import { pointsEarned } from './points.js';

/** What a board shows beside its game. */
export interface Extras extends Sequel {
  /** Lines to put first, which say where the game stands in its challenge. */
  readonly preface?: string;
  /** Why the player sees this game, if it is not the new one that they asked for. */
  readonly notice?: Phrase | undefined;
  /** The level that they asked for, with the arguments that start it. */
  readonly restart?: { readonly level: Phrase | string; readonly args: readonly string[] } | undefined;
  /**
   * A press has brought this board up, so the second half of a double-click may land on its last row. Hint and Give up
   * then ask first, even where they would not otherwise.
   */
  readonly sudden?: boolean;
}

const TONES: Record<Outcome, Tone> = { open: 'normal', won: 'good', lost: 'bad', dropped: 'warning' };

/** A button whose action is about one game. */
export const gameButton = (
  game: Game,
  action: string,
  label: string,
  look?: Parameters<typeof button>[2],
): ButtonBuilder => button(makeCustomId(game.kind, action, game.id), label, look);

/** The argument of a button that asks first whatever is at stake. */
export const ALWAYS_ASK = 'ask';

const askingButton = (game: Game, action: string, label: string, { sudden }: Extras): ButtonBuilder =>
  button(makeCustomId(game.kind, action, game.id, ...(sudden ? [ALWAYS_ASK] : [])), label);

/** The Hint button, where a game has one. It asks first if the player has a ranking to lose. */
export const hintButtons = (say: Say, game: Game, extras: Extras, available = true): ButtonBuilder[] =>
  MODES[game.mode].inSeries
    ? []
    : [askingButton(game, 'askhint', say('button-hint'), extras).setDisabled(!available)];

/** The button that gives a game up, after asking, and the one that does so in order to start another level. */
export const giveUpButtons = (say: Say, game: Game, { restart, ...extras }: Extras): ButtonBuilder[] => [
  askingButton(game, 'askgiveup', say(isShared(game.mode) ? 'button-end-round' : 'button-give-up'), extras),
  ...(restart
    ? [
        button(
          makeCustomId(game.kind, 'restart', game.id, ...restart.args),
          say('button-restart', { level: restart.level }),
          'danger',
        ),
      ]
    : []),
];

/** What a game's mode is called, with its date if it has one. The usual mode has no name. */
export function modeTitle({ mode, number }: Game): Phrase | undefined {
  const { title, dated } = MODES[mode];
  return (
    title && (dated ? phrase('mode-dated', { mode: phrase(title), date: dayText(number) }) : phrase(title))
  );
}

/** Says which game it is, and whose. One line serves for both, since a phone has few. */
function headed(say: Say, kind: GameKind, { game, outcome }: Turn, variant?: string): EmbedBuilder {
  const mode = modeTitle(game);
  const name = clip(game.owner.name.trim(), 80);
  const owner = name && say('board-owner', { players: MODES[game.mode].players, name });
  const parts = [say(kind.title), mode && say(mode), variant, owner];
  // Discord shows an author's name as it is, with no Markdown.
  return card(undefined, TONES[outcome]).setAuthor({ name: parts.filter(Boolean).join(' · ') });
}

/** Why a game ended that its moves did not end. */
export function surrender({ game, board, outcome }: Turn): Phrase | undefined {
  if (outcome === 'open' || board.outcome !== 'open') return undefined;
  if (game.outcome === 'open') return phrase('ended-by-date');
  if (isShared(game.mode)) return phrase('ended-round');
  return phrase(outcome === 'dropped' ? 'ended-before-move' : 'ended-gave-up');
}

/** What a game puts on its board, from the top down. */
interface Parts {
  /** Its level or difficulty, unless that is the usual one. */
  readonly variant: string | undefined;
  readonly paragraphs: readonly string[];
  /** What the buttons answer. It stands as near to them as it can. */
  readonly question?: string | false;
  /** Small print, in plain text. */
  readonly key: string | false;
}

/** The embed of a board, which says whose game it is, which game, and whether it is ranked. */
export function boardCard(
  say: Say,
  kind: GameKind,
  turn: Turn,
  { preface, notice, ...sequel }: Extras,
  parts: Parts,
): EmbedBuilder {
  const { streak } = sequel;
  const unranked = whyUnranked(turn.game.mode, turn.board);
  const footer = lines(parts.key, unranked && say(unranked));
  const paragraphs = [
    preface,
    notice && `> ${say(notice)}`,
    ...parts.paragraphs,
    lines(pointsEarned(say, turn, sequel), streak && streak.best > 0 && say('board-streak', streak)),
    parts.question,
  ];
  // The builder's setters for these two cost a twenty-fifth of a move, even with its checks off.
  return new EmbedBuilder({
    ...headed(say, kind, turn, parts.variant).data,
    description: paragraphs.filter(Boolean).join('\n\n'),
    ...(footer && { footer: { text: footer } }),
  });
}

/** A button for each game, which starts one for whoever presses it. */
export const playButtons = (say: Say, { solo }: Kinds): ControlRow =>
  row(
    ...solo.map(({ id, title }) =>
      button(makeCustomId(id, 'start', 'solo'), say('button-play', { game: phrase(title) })),
    ),
  );

/** The button that starts today's daily of one kind for whoever presses it, or brings it back. */
export const dailyButton = (say: Say, { id, title }: GameKind, leading = false): ButtonBuilder =>
  button(
    makeCustomId(id, 'start', 'daily'),
    say('daily-post-play', { game: phrase(title) }),
    leading ? 'primary' : 'secondary',
  );

/** The buttons that every final board has. After a daily, the next of today's comes first. */
export const endButtons = (say: Say, game: Game, { nextDaily }: Extras, leading = true): ButtonBuilder[] => [
  ...(nextDaily ? [dailyButton(say, nextDaily, leading)] : []),
  gameButton(game, 'again', say('button-again'), leading && !nextDaily ? 'primary' : 'secondary'),
  ...(MODES[game.mode].dated ? [gameButton(game, 'share', say('button-share'))] : []),
];

/** A daily's result for the channel. `summary` must give nothing of the secret away. */
export const sharedResult = (
  say: Say,
  kind: GameKind,
  turn: Turn,
  streak: Streak,
  summary: string,
): Message => ({
  embeds: [
    headed(say, kind, turn)
      .setFooter(turn.board.unranked ? { text: say(turn.board.unranked) } : null)
      .setDescription(streak.current > 0 ? `${summary}\n\n${say('board-streak', streak)}` : summary),
  ],
  rows: [row(button(makeCustomId(kind.id, 'start', turn.game.mode), say('button-play-daily'), 'primary'))],
});
