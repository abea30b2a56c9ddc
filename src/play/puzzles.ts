// Choosing a new challenge's puzzles.
import { randomInt } from 'node:crypto';
import type { Caller } from '../core/caller.js';
import { type Challenge, LIMITS } from '../core/challenge/challenge.js';
import type { Proposal } from '../core/challenge/proposal.js';
import { PUZZLES } from '../core/challenge/puzzles.js';
import { drawSetups } from '../core/mastermind/game.js';
import { Mistake } from '../core/mistake.js';
import { drawQuestions, type Question } from '../core/questions/topics.js';
import type { HangmanGames } from './hangman.js';

/** Reads a teacher's file of questions. */
export type Questions = () => Promise<readonly Question[]>;

/** As many of some puzzles as were asked for, in order, or else all of them. */
function first(puzzles: readonly unknown[], rounds = puzzles.length): readonly unknown[] {
  if (rounds > LIMITS.rounds)
    throw new Mistake('challenge-file-too-long', { questions: rounds, most: LIMITS.rounds });
  if (rounds > puzzles.length) throw new Mistake('challenge-too-few', { puzzles: puzzles.length, rounds });
  return puzzles.slice(0, rounds);
}

/** The puzzles for a proposal, and where they came from. */
export async function choosePuzzles(
  caller: Caller,
  { kind, source, rounds }: Proposal,
  hangman: HangmanGames,
  questions?: Questions,
): Promise<Pick<Challenge, 'source' | 'puzzles'>> {
  if (questions) return { source, puzzles: first(await questions(), rounds) };
  const count = rounds ?? PUZZLES[kind].rounds;
  switch (kind) {
    case 'mastermind':
      return { source, puzzles: drawSetups(count, randomInt) };
    case 'hangman':
      return { source, puzzles: first(await hangman.drawSet(caller, count, source.deck), rounds) };
    case 'quadratic': {
      const { topic = 'factorising' } = source;
      return { source: { topic }, puzzles: drawQuestions(topic, count, randomInt) };
    }
  }
}
