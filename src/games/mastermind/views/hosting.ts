// How a host hands over a code, where nobody else sees it.
import { LabelBuilder, ModalBuilder, TextInputBuilder } from '@discordjs/builders';
import { TextInputStyle } from 'discord.js';
import { makeCustomId } from '../../../discord/views/custom-id.js';
import type { Message } from '../../../discord/views/reply.js';
import { button, note, row } from '../../../discord/views/style.js';
import type { Phrase } from '../../../language/phrase.js';
import type { Say } from '../../../language/say.js';
import { coloursOf, type Level, LEVELS } from '../rules/code.js';
import { mastermind, type Setup } from '../rules/game.js';

/** The id of the form's one input. */
export const CODE_FIELD = 'code';

/** The form in which a host chooses the code. */
export function hostForm(say: Say, level: Level): ModalBuilder {
  const { pegs, repeats } = LEVELS[level];
  const colours = coloursOf(LEVELS[level]).map(({ emoji, letter }) => emoji + letter);
  const label = new LabelBuilder()
    .setLabel(say('mastermind-host-label'))
    .setDescription(say('mastermind-host-description', { pegs, repeats, colours: colours.join(' ') }))
    .setTextInputComponent(
      new TextInputBuilder().setCustomId(CODE_FIELD).setStyle(TextInputStyle.Short).setMaxLength(100),
    );
  return new ModalBuilder()
    .setCustomId(makeCustomId(mastermind.id, 'host', level))
    .setTitle(say('mastermind-host-title'))
    .addLabelComponents(label);
}

/** A button that hosts a code, under the reason why that has not happened yet. Only its host may see it. */
export const hostOffer = (say: Say, reason: Phrase, { level, secret }: Setup): Message => ({
  ...note(say(reason)),
  rows: [
    row(button(makeCustomId(mastermind.id, 'host', level, secret), say('mastermind-host-yes'), 'primary')),
  ],
});
