// What Hangman says and draws, in Discord and in a terminal alike.
import { count } from '../prose.js';
import { GUESSES, type HangmanBoard, type Step } from './game.js';
import { lettersOf } from './word.js';

/** The word so far, in which a hidden letter is an underscore and a space: "q_ ee_ ". */
export const progress = (board: HangmanBoard): string => board.shown.replaceAll('_', '_ ');

export const opening = (word: string): string =>
  `I am thinking of a word that is ${count(lettersOf(word).length, 'letter')} long.`;

export const guessesLeft = (board: HangmanBoard): string =>
  `${count(board.guessesLeft, 'guess', 'guesses')} left`;

const WRONG_LETTER = 'Oops! That letter is not in my word:';

const REPLIES: Record<Step['effect'], { readonly lead: string; readonly cost?: string }> = {
  hit: { lead: 'Good guess:' },
  solved: { lead: 'Good guess:' },
  hint: { lead: 'Here is a letter:' },
  consonant: { lead: WRONG_LETTER },
  vowel: { lead: WRONG_LETTER, cost: 'A wrong vowel costs 2 guesses.' },
  word: { lead: 'Oops! That is not my word:' },
  invalid: {
    lead: 'Oops! That is invalid:',
    cost: 'Guess one letter, or a word as long as mine. That cost 1 guess.',
  },
};

/** The answer to a step, as lines, around the progress as the caller wants it shown. */
export function verdict(step: Step, shownProgress: string): string[] {
  const { lead, cost } = REPLIES[step.effect];
  return [`${lead} ${shownProgress}`, ...(cost ? [cost] : [])];
}

/** The answer to a guess that was made before. */
export const repeatVerdict = (guess: string, shownProgress: string): string =>
  `Oops! You've already guessed that ${guess.length === 1 ? 'letter' : 'word'}: ${shownProgress}`;

export const CONGRATULATIONS = 'Congratulations, you won!';
export const scoreLine = (score: number): string => `Your total score for this game is: ${score}`;
export const lossLine = (word: string): string => `Sorry, you ran out of guesses. The word was: ${word}`;

/** The gallows, with a part of the figure for each guess lost. */
export function gallows(board: HangmanBoard): string[] {
  const part = (index: number, mark: string): string => (GUESSES - board.guessesLeft > index ? mark : ' ');
  return [
    ' +---+ ',
    ` |   ${part(0, 'O')} `,
    ` |  ${part(2, '/')}${part(1, '|')}${part(3, '\\')}`,
    ` |  ${part(4, '/')} ${part(5, '\\')}`,
    '=+=====',
  ];
}
