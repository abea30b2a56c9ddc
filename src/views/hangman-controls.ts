import {
  type ButtonBuilder,
  LabelBuilder,
  ModalBuilder,
  StringSelectMenuBuilder,
  TextInputBuilder,
} from '@discordjs/builders';
import { TextInputStyle } from 'discord.js';
import type { Turn } from '../core/game/game.js';
import { type Hangman, hangman } from '../core/hangman/game.js';
import { ALPHABET, lettersOf, MOST_LETTERS, VOWELS } from '../core/hangman/word.js';
import type { Say } from '../core/language/say.js';
import { count } from '../core/prose.js';
import { makeCustomId } from './custom-id.js';
import { carried } from './game-questions.js';
import { type Extras, gameButton, giveUpButtons, hintButton } from './game.js';
import type { Message, Row } from './reply.js';
import { button, note, row } from './style.js';

/** A message holds 25 buttons at most. So the commonest letters are one tap away, and the rest are in a select. */
const BUTTON_ROWS = [VOWELS, [...'cdhlm'], [...'nprst']];
const IN_SELECT = ALPHABET.filter((letter) => !BUTTON_ROWS.flat().includes(letter));

/** The id of the one input in each form. */
export const WORD_FIELD = 'word';

/** A word in capitals with a space after each letter, hidden or not, so that they are easy to count. */
export const spelledOut = (word: string): string => word.toUpperCase().replace(/[A-Z_]/g, '$& ');

/** A tried letter stays in its place, green if the word has it and red if not. */
function key({ game, board }: Turn<Hangman>, letter: string): ButtonBuilder {
  const tried = !board.available.includes(letter);
  const look = !tried ? 'secondary' : board.shown.includes(letter) ? 'success' : 'danger';
  return button(makeCustomId(game.kind, 'letter', game.id, letter), letter.toUpperCase(), look).setDisabled(
    tried,
  );
}

/** Every letter that has not been tried, and Solve, Hint and Give up. */
export function keyboard(say: Say, turn: Turn<Hangman>, extras: Extras): Row[] {
  const { game, board } = turn;
  const keys = BUTTON_ROWS.map((letters) => row(...letters.map((letter) => key(turn, letter))));
  const rest = IN_SELECT.filter((letter) => board.available.includes(letter));
  const select = new StringSelectMenuBuilder()
    .setCustomId(makeCustomId(game.kind, 'letter', game.id))
    .setPlaceholder(`More: ${rest.join(' ').toUpperCase()}`)
    .addOptions(rest.map((letter) => ({ label: letter.toUpperCase(), value: letter })));
  const actions = row(
    gameButton(game, 'solve', 'Solve', 'primary'),
    hintButton(say, game).setDisabled(!board.canHint),
    ...giveUpButtons(say, game, extras),
  );
  return [...keys, ...(rest.length > 0 ? [row(select)] : []), actions];
}

function wordForm(
  id: string,
  title: string,
  label: string,
  description: string,
  leastLetters: number,
): ModalBuilder {
  const input = new TextInputBuilder()
    .setCustomId(WORD_FIELD)
    .setStyle(TextInputStyle.Short)
    .setMinLength(leastLetters)
    .setMaxLength(2 * MOST_LETTERS);
  return new ModalBuilder()
    .setCustomId(id)
    .setTitle(title)
    .addLabelComponents(
      new LabelBuilder().setLabel(label).setDescription(description).setTextInputComponent(input),
    );
}

/** The form in which a player guesses the whole word. */
export function solveForm({ game, board }: Turn<Hangman>): ModalBuilder {
  const { length } = lettersOf(game.setup.word);
  const id = makeCustomId(game.kind, 'word', game.id);
  return wordForm(id, 'Solve', `The word, in ${count(length, 'letter')}`, spelledOut(board.shown), length);
}

/** The offer to host a word that was typed as a guess. Only its host sees it, so its button may hold the word. */
export const hostOffer = (say: Say, word: string): Message => ({
  ...note(say('host-offer', { word: carried(word) })),
  rows: [row(button(makeCustomId(hangman.id, 'host', carried(word)), say('host-offer-yes'), 'primary'))],
});

/** The form in which a host chooses the word. */
export const hostForm = (): ModalBuilder =>
  wordForm(
    makeCustomId(hangman.id, 'host'),
    'Host a round of Hangman',
    'Your secret word',
    `A word or phrase of up to ${MOST_LETTERS} letters, for everyone else to guess.`,
    2,
  );
