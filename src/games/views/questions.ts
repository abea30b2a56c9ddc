// What a game asks of a player before it acts.
import { makeCustomId } from '../../discord/views/custom-id.js';
import type { Message } from '../../discord/views/reply.js';
import { button, note, row } from '../../discord/views/style.js';
import { type Label, phrase, type Phrase } from '../../language/phrase.js';
import { clip } from '../../language/prose.js';
import type { Say } from '../../language/say.js';
import { type Game, hasStakes } from '../rules/game.js';
import { isShared, MODES } from '../rules/modes.js';
import { hostedAs } from '../rules/permissions.js';
import type { Unrouted } from '../rules/routing.js';
import type { GameKind } from '../rules/ruleset.js';
import { gameButton, modeTitle } from './board.js';

/** A custom id holds 100 characters. No guess that can be right is longer than this. */
const GUESS_CHARACTERS = 60;
const ROW_BUTTONS = 5;

/** A typed guess in a form that fits in a custom id. */
export const carried = (guess: string): string =>
  clip(guess.normalize().trim().replace(/\s+/g, ' ').replaceAll(':', ';'), GUESS_CHARACTERS);

/** A step that cannot be undone: the question about it, and the button that takes it. */
export interface Confirmation {
  readonly question: Phrase;
  readonly yes: Label;
  readonly action: string;
}

/** The confirmation of a hint. */
export const hinting = ({ ranked }: Game): Confirmation => ({
  question: phrase(ranked ? 'confirm-hint' : 'confirm-hint-unranked'),
  yes: 'confirm-hint-yes',
  action: 'hint',
});

/** The confirmation of giving a game up. */
export function givingUp(kind: GameKind, game: Game): Confirmation {
  const { mode } = game;
  if (isShared(mode))
    return {
      question: phrase('confirm-end-round', hostedAs(kind)),
      yes: 'confirm-end-round-yes',
      action: 'giveup',
    };
  const question =
    MODES[mode].oneTry?.givingUp ?? (hasStakes(game) ? 'confirm-give-up' : 'confirm-give-up-unplayed');
  return { question: phrase(question), yes: 'confirm-give-up-yes', action: 'giveup' };
}

/**
 * Asks before a step, under its board if that is given. The buttons that lead here are in a message's last row, so
 * that is where "no" stands: the second half of a double tap lands on it.
 */
export const confirming = (
  say: Say,
  game: Game,
  { question, yes, action }: Confirmation,
  board?: Message,
): Message => ({
  embeds: [...(board?.embeds ?? []), ...note(say(question), 'warning').embeds],
  rows: [
    row(gameButton(game, action, say(yes), 'danger')),
    row(gameButton(game, board ? 'show' : 'dismiss', say('confirm-no'), 'primary')),
  ],
});

function nameOf(game: Game): Phrase {
  if (MODES[game.mode].inSeries) return phrase('attempt-button', { number: game.number });
  return modeTitle(game) ?? phrase(game.private ? 'game-private' : 'game-solo');
}

/** Says why nothing was played, with a button that does `action` in each open game, or else ones that start another. */
export function whichGame(
  say: Say,
  kind: GameKind,
  { phrase: reason, open, missed }: Unrouted,
  action: string,
  guess?: string,
): Message {
  if (open.length === 0) {
    const mode = missed && MODES[missed.mode].dated ? missed.mode : 'solo';
    const label = say(MODES[mode].dated ? 'button-play-daily' : 'button-start-new');
    return {
      ...note(`${say(reason)}\n${say('route-free')}`),
      rows: [row(button(makeCustomId(kind.id, 'start', mode), label, 'primary'))],
    };
  }
  const text = carried(guess ?? '');
  const question = guess === undefined ? say('route-which') : say('route-which-guess', { guess: text });
  const buttons = open
    .slice(0, ROW_BUTTONS)
    .map((game) => button(makeCustomId(kind.id, action, game.id, game.turns, text), say(nameOf(game))));
  return { ...note(`${say(reason)}\n${question}`), rows: [row(...buttons)] };
}

/** The answer to a press on somebody else's board. */
export const notYours = (say: Say, kind: GameKind, why: Phrase): Message => ({
  ...note(say(why), 'warning'),
  rows: [row(button(makeCustomId(kind.id, 'start', 'solo'), say('button-start-own'), 'primary'))],
});
