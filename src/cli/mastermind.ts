import { randomInt } from 'node:crypto';
import { coloursOf, type Level, parseCode } from '../core/mastermind/code.js';
import { CLUE_KEY, drawSetup, mastermind, type Move, opening, verdict } from '../core/mastermind/game.js';
import { Mistake } from '../core/mistake.js';
import { type Ask, dialogue, say } from './dialogue.js';

/** The flags of `labmate mastermind`. */
export interface MastermindFlags {
  readonly level: Level;
  readonly practice?: boolean;
}

async function play(ask: Ask, { level, practice }: MastermindFlags): Promise<void> {
  const setup = drawSetup(level, randomInt);
  const { rules, secret } = setup;
  const colours = coloursOf(rules).map(({ letter, name }) => `${letter} (${name.toLowerCase()})`);
  say(opening(rules), `The colours are ${colours.join(', ')}.`, CLUE_KEY);
  if (practice) say(`This is practice: the code is ${secret}.`);

  const moves: Move[] = [];
  let board = mastermind.replay(setup, moves);
  while (board.outcome === 'open') {
    const text = await ask(`Guess ${board.turns + 1} of ${rules.guesses}: `);
    if (text === undefined) break;
    try {
      moves.push({ guess: parseCode(text, rules) });
      board = mastermind.replay(setup, moves);
      say(...board.rows.slice(-1).map(verdict));
    } catch (error) {
      if (!(error instanceof Mistake)) throw error;
      console.error(error.message);
    }
  }
  if (board.outcome === 'lost') say('You are out of guesses.');
  say(`The code was ${secret}.`);
}

/** Plays one game of Mastermind. Nothing is stored. */
export const playMastermind = (flags: MastermindFlags): Promise<void> => dialogue((ask) => play(ask, flags));
