// What Hangman says and draws, in Discord and in a terminal alike.
import { type Label, type Phrase, phrase } from '../../../language/phrase.js';
import { HIDDEN } from '../../../language/spelling.js';
import { GUESSES, type HangmanBoard, type Step } from './game.js';
import type { Guess } from './guess.js';

/** The word so far, in which a hidden letter is an underscore and a space: "q_ ee_ ". */
export const progress = (board: HangmanBoard): string => board.shown.replaceAll(HIDDEN, `${HIDDEN} `);

/** What is said of a guess: words to go before the progress, and perhaps what it cost, to go after. */
export interface GuessReply {
  readonly lead: Phrase;
  readonly cost?: Phrase;
}

const VERDICTS: Record<Step['effect'], readonly [lead: Label, cost?: Label]> = {
  hit: ['hangman-good'],
  solved: ['hangman-good'],
  hint: ['hangman-hinted'],
  consonant: ['hangman-wrong-letter'],
  vowel: ['hangman-wrong-letter', 'hangman-vowel-cost'],
  word: ['hangman-wrong-word'],
  invalid: ['hangman-invalid', 'hangman-invalid-cost'],
};

/** The answer to a step. */
export function replyTo({ effect }: Step): GuessReply {
  const [lead, cost] = VERDICTS[effect];
  return { lead: phrase(lead), ...(cost && { cost: phrase(cost) }) };
}

/** The answer to a guess that was made before. */
export function replyToRepeat({ guess }: Guess): GuessReply {
  if (guess === '') return { lead: phrase('hangman-repeated-invalid') };
  return { lead: phrase([...guess].length === 1 ? 'hangman-repeated-letter' : 'hangman-repeated-word') };
}

/** The head, the arms and the legs, three columns each, with a part for each guess lost. */
export function figure(board: HangmanBoard): [string, string, string] {
  const part = (index: number, mark: string): string => (GUESSES - board.guessesLeft > index ? mark : ' ');
  return [
    ` ${part(0, 'O')} `,
    `${part(2, '/')}${part(1, '|')}${part(3, '\\')}`,
    `${part(4, '/')} ${part(5, '\\')}`,
  ];
}

/** The figure on a terminal's gallows. */
export const gallows = (board: HangmanBoard): string[] => [
  ' +---+ ',
  ...figure(board).map((line) => ` |  ${line}`),
  '=+=====',
];
