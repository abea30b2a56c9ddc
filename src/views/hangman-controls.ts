import {
  type ButtonBuilder,
  LabelBuilder,
  ModalBuilder,
  StringSelectMenuBuilder,
  TextInputBuilder,
} from '@discordjs/builders';
import { TextInputStyle } from 'discord.js';
import { isShared, type Turn } from '../core/game/game.js';
import { type Hangman, hangman } from '../core/hangman/game.js';
import { ALPHABET, lettersOf, MOST_LETTERS, VOWELS } from '../core/hangman/word.js';
import { count } from '../core/prose.js';
import { makeCustomId } from './custom-id.js';
import { gameButton, hintButton } from './game.js';
import type { Row } from './reply.js';
import { button, row } from './style.js';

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
export function keyboard(turn: Turn<Hangman>): Row[] {
  const { game, board } = turn;
  const keys = BUTTON_ROWS.map((letters) => row(...letters.map((letter) => key(turn, letter))));
  const rest = IN_SELECT.filter((letter) => board.available.includes(letter));
  const select = new StringSelectMenuBuilder()
    .setCustomId(makeCustomId(game.kind, 'letter', game.id))
    .setPlaceholder(`More: ${rest.join(' ').toUpperCase()}`)
    .addOptions(rest.map((letter) => ({ label: letter.toUpperCase(), value: letter })));
  const actions = row(
    gameButton(game, 'solve', 'Solve', 'primary'),
    hintButton(game).setDisabled(!board.canHint),
    gameButton(game, 'giveup', isShared(game.mode) ? 'End round' : 'Give up'),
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

/** The form in which a host chooses the word. */
export const hostForm = (): ModalBuilder =>
  wordForm(
    makeCustomId(hangman.id, 'host'),
    'Host a round of Hangman',
    'Your secret word',
    `A word or phrase of up to ${MOST_LETTERS} letters, for everyone else to guess.`,
    2,
  );
