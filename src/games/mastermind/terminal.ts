import { randomInt } from 'node:crypto';
import { Mistake } from '../../language/mistake.js';
import { english } from '../../language/say.js';
import { type Ask, dialogue, say } from '../../terminal/dialogue.js';
import type { Played } from '../rules/entries.js';
import { coloursOf, type Level, parseCode } from './rules/code.js';
import { drawSetup, mastermind, type Move, opening, replyTo } from './rules/game.js';

/** The flags of `labmate mastermind`. */
export interface MastermindFlags {
  readonly level: Level;
  readonly practice?: boolean;
}

async function play(ask: Ask, { level, practice }: MastermindFlags): Promise<void> {
  const setup = drawSetup(level, randomInt);
  const { rules, secret } = setup;
  const colours = coloursOf(rules).map(({ letter, name }) => `${letter} (${name.toLowerCase()})`);
  say(
    english(opening(rules)),
    english('mastermind-terminal-colours', { colours: colours.join(', ') }),
    english('mastermind-terminal-key'),
  );
  if (practice) say(english('mastermind-terminal-practice', { code: secret }));

  const moves: Played<Move>[] = [];
  let board = mastermind.replay(setup, moves);
  while (board.outcome === 'open') {
    const text = await ask(
      `${english('mastermind-terminal-prompt', { turn: board.turns + 1, guesses: rules.guesses })} `,
    );
    if (text === undefined) break;
    try {
      moves.push({ move: { guess: parseCode(text, rules) } });
      board = mastermind.replay(setup, moves);
      say(...board.rows.slice(-1).map((row) => english(replyTo(row))));
    } catch (error) {
      if (!(error instanceof Mistake)) throw error;
      console.error(error.message);
    }
  }
  if (board.outcome === 'lost') say(english('mastermind-lost'));
  say(english('mastermind-terminal-code-was', { code: secret }));
}

/** Plays one game of Mastermind. Nothing is stored. */
export const playMastermind = (flags: MastermindFlags): Promise<void> => dialogue((ask) => play(ask, flags));
