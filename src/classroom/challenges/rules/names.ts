// What a teacher knows a challenge's puzzles by.
import { type Challenge, FORMATS } from './challenge.js';

/** Whether a teacher could still race for a challenge, and so must not be shown its answers. */
export const isRunningRace = ({ format, closed }: Challenge): boolean =>
  !closed && FORMATS[format].hasWinner === true;

/** A puzzle's card, equation or code. In a running race it has only its question, if it has one. */
export function puzzleName(challenge: Challenge, setup: unknown): string {
  const { name, question, answer } = challenge.puzzle;
  const text = (isRunningRace(challenge) ? question : (name ?? question ?? answer))?.(setup);
  return typeof text === 'string' ? text : '';
}

/** What each round is called, in a game where its number says too little. */
export const roundNames = (challenge: Challenge): string[] =>
  challenge.puzzle.name ? challenge.puzzles.map((setup) => puzzleName(challenge, setup)) : [];
