import { LabelBuilder, ModalBuilder, TextInputBuilder } from '@discordjs/builders';
import { TextInputStyle } from 'discord.js';
import { makeCustomId } from '../../../discord/views/custom-id.js';
import type { Message } from '../../../discord/views/reply.js';
import { button, note, row } from '../../../discord/views/style.js';
import { clip } from '../../../language/prose.js';
import type { Say } from '../../../language/say.js';
import { MOST_CHARACTERS, MOST_LETTERS } from '../../../language/spelling.js';
import type { Turn } from '../../rules/game.js';
import { carried } from '../../views/questions.js';
import { type Hangman, hangman } from '../rules/game.js';
import { progress } from '../rules/sentences.js';
import { alphabetIn, termOf } from '../rules/setup.js';

/** The id of the one input in each form. */
export const WORD_FIELD = 'word';

interface WordForm {
  readonly id: string;
  readonly title: string;
  readonly label: string;
  readonly description: string;
  readonly leastCharacters: number;
}

function wordForm({ id, title, label, description, leastCharacters }: WordForm): ModalBuilder {
  const input = new TextInputBuilder()
    .setCustomId(WORD_FIELD)
    .setStyle(TextInputStyle.Short)
    .setMinLength(leastCharacters)
    .setMaxLength(MOST_CHARACTERS);
  return new ModalBuilder()
    .setCustomId(id)
    .setTitle(title)
    .addLabelComponents(
      new LabelBuilder().setLabel(label).setDescription(description).setTextInputComponent(input),
    );
}

/** The form in which a player guesses the whole word. Where there is no keyboard, it takes single letters too. */
export function solveForm(say: Say, { game, board }: Turn<Hangman>): ModalBuilder {
  const { length } = board;
  const typed = alphabetIn(game.setup).letters === '';
  // One character can be two letters, as œ is.
  const characters = termOf(game.setup).match(/\p{L}/gu)?.length ?? length;
  return wordForm({
    id: makeCustomId(game.kind, 'word', game.id),
    title: say('hangman-solve'),
    label: say('hangman-solve-label', { length, typed }),
    description: clip(progress(board), 100),
    leastCharacters: typed ? 1 : Math.min(length, characters),
  });
}

/** The offer to host a word that was typed as a guess, or that must wait for a round to end. Only its host sees it, so its button may hold the word. */
export const hostOffer = (say: Say, word: string, why: 'host-offer' | 'host-word-kept'): Message => ({
  ...note(say(why, { word: carried(word) })),
  rows: [row(button(makeCustomId(hangman.id, 'host', carried(word)), say('host-offer-yes'), 'primary'))],
});

/** The form in which a host chooses the word. */
export const hostForm = (say: Say): ModalBuilder =>
  wordForm({
    id: makeCustomId(hangman.id, 'host'),
    title: say('host-form-title'),
    label: say('host-form-label'),
    description: say('host-form-description', { most: MOST_LETTERS }),
    leastCharacters: 2,
  });
