import { LabelBuilder, ModalBuilder, TextInputBuilder } from '@discordjs/builders';
import { TextInputStyle } from 'discord.js';
import type { Turn } from '../core/game/game.js';
import { type Hangman, hangman } from '../core/hangman/game.js';
import { progress } from '../core/hangman/sentences.js';
import { alphabetIn, termOf } from '../core/hangman/setup.js';
import { MOST_CHARACTERS, MOST_LETTERS } from '../core/hangman/spelling.js';
import type { Say } from '../core/language/say.js';
import { clip } from '../core/prose.js';
import { makeCustomId } from './custom-id.js';
import { carried } from './game-questions.js';
import type { Message } from './reply.js';
import { button, note, row } from './style.js';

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

/** The offer to host a word that was typed as a guess. Only its host sees it, so its button may hold the word. */
export const hostOffer = (say: Say, word: string): Message => ({
  ...note(say('host-offer', { word: carried(word) })),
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
