import { randomInt } from 'node:crypto';
import type { GameDefinition } from '../../games/definition.js';
import type { PuzzleSource } from '../../games/rules/puzzle.js';
import type { GameStores } from '../../games/store/stores.js';
import { phrase } from '../../language/phrase.js';
import { QuestionGames } from './moves.js';
import {
  answerOf,
  feedback,
  type Quadratic,
  quadratic,
  type Slip,
  slipName,
  solution,
} from './rules/game.js';
import { drawQuestions, type Topic, TOPICS } from './rules/topics.js';

const USUAL_TOPIC = 'factorising';

const topicOf = ({ topic }: PuzzleSource): Topic => TOPICS.find((each) => each === topic) ?? USUAL_TOPIC;

/** Quadratic questions, which are played only in challenges. */
export const questionGame: GameDefinition<Quadratic, QuestionGames, { store: GameStores }> = {
  rules: quadratic,
  moves: ({ store }) => new QuestionGames(store),
  puzzle: {
    rounds: 5,
    sources: ['topic', 'file'],
    usualSource: { topic: USUAL_TOPIC },
    describe: (source) =>
      source.topic ? phrase('challenge-from-topic', { topic: topicOf(source) }) : undefined,
    draw: ({ source, count }) => drawQuestions(topicOf(source), count, randomInt),
    drawNext: (source, earlier, random) =>
      drawQuestions(topicOf(source), 1, random, earlier)[0] as Quadratic['setup'],
    question: ({ equation }) => equation,
    answer: answerOf,
    working: solution,
    feedback: (slip) => feedback(slip as Slip),
    slipName: (slip) => slipName(slip as Slip),
  },
};
