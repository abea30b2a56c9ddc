// What a finished game's guesses were worth, going by the list that its word came from.
import { isLetter } from '../../../language/alphabet.js';
import { spellingOf } from '../../../language/spelling.js';
import type { Step } from './game.js';
import { alphabetIn, type Setup } from './setup.js';

/** A step, with how many words fitted the board before and after it. */
export interface ReviewedStep {
  readonly step: Step;
  readonly before: number;
  readonly after: number;
  /** The untried letter that most of the words had before it, and how many. Of equals it is the one played, or the first. */
  readonly best: { readonly letter: string; readonly words: number };
}

/** Whether two words have the same characters in the same places, of those that a board shows. */
function agree(one: string, other: string, isShown: (character: string) => boolean): boolean {
  for (let at = 0; at < one.length; at++)
    if (one[at] !== other[at] && (isShown(one.charAt(at)) || isShown(other.charAt(at)))) return false;
  return true;
}

function commonest(words: readonly string[], letters: readonly string[]): ReviewedStep['best'] {
  return letters
    .map((letter) => ({ letter, words: words.filter((word) => word.includes(letter)).length }))
    .reduce((best, next) => (next.words > best.words ? next : best));
}

/** Reviews each step. `list` is of folded words; the secret counts among them even if a later release has dropped it. */
export function reviewOf(setup: Setup, steps: readonly Step[], list: readonly string[]): ReviewedStep[] {
  const [{ word: secret }, alphabet] = [setup, alphabetIn(setup)];
  const isGiven = (character: string): boolean => !isLetter(character, alphabet);
  const stillFits = (word: string, { effect, text, repeatedBy }: Step): boolean => {
    if (effect === 'invalid') return true;
    if (effect === 'solved') return word === secret;
    if (effect === 'word') return spellingOf(word, alphabet).join('') !== repeatedBy;
    return agree(word, secret, (character) => character === text);
  };
  const others = list.filter((word) => word.length === secret.length && word !== secret);
  let fitting = [secret, ...others.filter((word) => agree(word, secret, isGiven))];
  let untried = [...alphabet.letters];
  return steps.map((step) => {
    const rest = untried.filter((letter) => letter !== step.text);
    const best = commonest(fitting, rest.length < untried.length ? [step.text, ...rest] : rest);
    const before = fitting.length;
    [fitting, untried] = [fitting.filter((word) => stillFits(word, step)), rest];
    return { step, before, after: fitting.length, best };
  });
}
