// What the boards of all games have in common.
import type { ButtonBuilder, EmbedBuilder } from '@discordjs/builders';
import { dayText } from '../core/game/calendar.js';
import {
  type Game,
  isShared,
  type Kind,
  type Mode,
  type Outcome,
  type Turn,
  whyUnranked,
} from '../core/game/game.js';
import { KINDS } from '../core/game/kinds.js';
import type { Streak } from '../core/game/standings.js';
import { clip, count } from '../core/prose.js';
import { makeCustomId } from './custom-id.js';
import type { Message, Row } from './reply.js';
import { button, card, note, row, type Tone } from './style.js';

/** What a board shows beside its game. */
export interface Extras {
  /** The player asked for a new game, and this one was open. */
  readonly resumed?: boolean;
  /** The player's streak, once a daily is over. */
  readonly streak?: Streak | undefined;
}

const MODES: Record<Mode, string | undefined> = {
  solo: undefined,
  daily: 'Daily',
  practice: 'Practice',
  channel: 'Channel round',
  host: 'Hosted round',
};

const TONES: Record<Outcome, Tone> = { open: 'normal', won: 'good', lost: 'bad', dropped: 'warning' };

const RESUMED = 'This game was already open. Play on, or give it up to start another.';

/** A line for each argument that is text. */
export const lines = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join('\n');

/** A button whose action is about one game. */
export const gameButton = (
  game: Game,
  action: string,
  label: string,
  look?: Parameters<typeof button>[2],
): ButtonBuilder => button(makeCustomId(game.kind, action, game.id), label, look);

/** The Hint button, which warns a player who has a ranking to lose. */
export const hintButton = (game: Game): ButtonBuilder =>
  gameButton(game, 'hint', game.ranked ? 'Hint (unranked)' : 'Hint');

function heading(kind: Kind, game: Game, variant?: string): string {
  const mode = game.mode === 'daily' ? `Daily ${dayText(game.number)}` : MODES[game.mode];
  return [kind.title, mode, variant && variant.charAt(0).toUpperCase() + variant.slice(1)]
    .filter(Boolean)
    .join(' · ');
}

const streakLine = ({ current, best }: Streak): string =>
  `🔥 Streak: **${count(current, 'day')}** (best ${best})`;

/** Why a game ended that its moves did not end. */
export function surrender({ game, board, outcome }: Turn): string | undefined {
  if (outcome === 'open' || board.outcome !== 'open') return undefined;
  if (game.outcome === 'open') return 'This daily’s date has passed.';
  if (isShared(game.mode)) return 'The round was ended.';
  return outcome === 'dropped' ? 'You gave up before any move, so this game does not count.' : 'You gave up.';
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
  kind: Kind,
  { game, board, outcome }: Turn,
  { resumed, streak }: Extras,
  parts: Parts,
): EmbedBuilder {
  const unranked = whyUnranked(game.mode, board);
  const footer = lines(parts.key, unranked && `Unranked: ${unranked}.`);
  const role = game.mode === 'host' ? 'Hosted by ' : game.mode === 'channel' ? 'Started by ' : '';
  const paragraphs = [
    resumed && outcome === 'open' && `> ${RESUMED}`,
    ...parts.paragraphs,
    streak && streak.best > 0 && streakLine(streak),
    parts.question,
  ];
  return (
    card(heading(kind, game, parts.variant), TONES[outcome])
      // Discord shows an author's name as it is, with no Markdown.
      .setAuthor(game.owner.name.trim() ? { name: role + clip(game.owner.name, 80) } : null)
      .setDescription(paragraphs.filter(Boolean).join('\n\n'))
      .setFooter(footer ? { text: footer } : null)
  );
}

/** A button for each game, which starts one for whoever presses it. */
export const playButtons = (): Row =>
  row(...KINDS.map(({ id, title }) => button(makeCustomId(id, 'start', 'solo'), `Play ${title}`)));

/** The buttons that every final board has. */
export const endButtons = (game: Game, leading = true): ButtonBuilder[] => [
  gameButton(game, 'again', 'Play again', leading ? 'primary' : 'secondary'),
  ...(game.mode === 'daily' ? [gameButton(game, 'share', 'Share')] : []),
];

/** A daily's result for the channel. `summary` must give nothing of the secret away. */
export const sharedResult = (
  kind: Kind,
  { game, board, outcome }: Turn,
  streak: Streak,
  summary: string,
): Message => ({
  embeds: [
    card(heading(kind, game), TONES[outcome])
      .setAuthor({ name: clip(game.owner.name, 80) })
      .setFooter(board.unranked ? { text: `Unranked: ${board.unranked}.` } : null)
      .setDescription(streak.current > 0 ? `${summary}\n\n${streakLine(streak)}` : summary),
  ],
  rows: [row(button(makeCustomId(kind.id, 'start', 'daily'), 'Play today’s daily', 'primary'))],
});

/** The answer to a press on somebody else's board. */
export const notYours = (kind: Kind, text: string): Message => ({
  ...note(text, 'warning'),
  rows: [row(button(makeCustomId(kind.id, 'start', 'solo'), 'Start my own', 'primary'))],
});
