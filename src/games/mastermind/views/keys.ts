// The buttons of an open game. The pegs not yet submitted travel in their custom ids.
import { ButtonBuilder } from '@discordjs/builders';
import { ButtonStyle } from 'discord.js';
import { makeCustomId } from '../../../discord/views/custom-id.js';
import type { ControlRow } from '../../../discord/views/reply.js';
import { button, row } from '../../../discord/views/style.js';
import type { Say } from '../../../language/say.js';
import type { Turn } from '../../rules/game.js';
import { isShared } from '../../rules/modes.js';
import { type Extras, giveUpButtons, hintButtons } from '../../views/board.js';
import { coloursOf } from '../rules/code.js';
import { type Draft, draftOf, HOLE, holesIn, isBlank, undone, withoutPeg, withPeg } from '../rules/draft.js';
import { canHint, type Mastermind } from '../rules/game.js';
import { pegEmoji } from './pegs.js';

/** So many colours with their letters fit on a line of a small phone. */
const ROW_COLOURS = 3;

/**
 * A row of pegs, each of which a tap takes out, above the colours that fill the holes. Until something is picked the
 * row holds the last guess. A round's own board has no draft, since each player picks on a private copy.
 */
export function keys(say: Say, turn: Turn<Mastermind>, extras: Extras, picked?: Draft): ControlRow[] {
  const { game, board } = turn;
  const { rules } = game.setup;
  const draft = picked ?? draftOf('', rules);
  const full = holesIn(draft) === 0;
  // Two buttons can lead to one draft, and their ids must differ all the same.
  const pickId = (next: Draft, name: string | number): string =>
    makeCustomId(game.kind, 'pick', game.id, next, name);

  const changeable = (isBlank(draft) && board.rows.at(-1)?.guess) || draft;
  const places = [...changeable].map((peg, place) =>
    new ButtonBuilder()
      .setCustomId(pickId(withoutPeg(changeable, place), place))
      .setStyle(ButtonStyle.Secondary)
      .setEmoji({ name: pegEmoji(peg) })
      .setDisabled(peg === HOLE),
  );
  const colours = coloursOf(rules).map(({ letter, emoji }) =>
    button(pickId(withPeg(draft, letter), letter), letter)
      .setEmoji({ name: emoji })
      .setDisabled(full),
  );
  const above = [places, colours.splice(0, ROW_COLOURS), colours.splice(0, ROW_COLOURS)];
  const others = [...hintButtons(say, game, extras, canHint(game)), ...giveUpButtons(say, game, extras)];
  const undo = button(pickId(undone(draft), 'undo'), say('mastermind-undo')).setDisabled(isBlank(draft));
  const submitId = makeCustomId(game.kind, 'submit', game.id, board.turns, draft);
  const last = [...colours, undo, button(submitId, say('mastermind-submit'), 'success').setDisabled(!full)];
  const below = isShared(game.mode) ? (picked ? [last] : [colours, others]) : [last, others];
  return [...above, ...below].filter((buttons) => buttons.length > 0).map((buttons) => row(...buttons));
}
