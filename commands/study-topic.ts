// /study topic:, whose buttons carry all that there is to know.
import { randomInt } from 'node:crypto';
import { type Practice, questionAt } from '../src/classroom/study/rules/topic.js';
import { topicForm, topicQuestion, topicWorking } from '../src/classroom/study/views/topic.js';
import { ask, edit, type Message } from '../src/discord/views/reply.js';
import { ANSWER_FIELD } from '../src/games/views/answer-form.js';
import { Mistake } from '../src/language/mistake.js';
import { markAnswer } from '../src/quadratic/questions/rules/game.js';
import { TOPICS } from '../src/quadratic/questions/rules/topics.js';
import type { Command, Request } from './command.js';

function practiceIn([name, ...rest]: readonly (string | number)[]): Practice {
  const topic = TOPICS.find((each) => each === name);
  const [seed = NaN, done = NaN, right = NaN] = rest.map(Number);
  if (!topic || ![seed, done, right].every(Number.isSafeInteger)) throw new Mistake('discord-unknown-button');
  return { topic, seed, done, right };
}

/** The first question on a topic. */
export const beginTopic = ({ say }: Request, topic: string): Message =>
  topicQuestion(say, practiceIn([topic, randomInt(2 ** 30), 0, 0]));

/** What can be done while practising a topic. */
export const topicActions: NonNullable<Command['actions']> = {
  topic: (request) => edit(beginTopic(request, request.choice)),
  next: ({ say, args }) => edit(topicQuestion(say, practiceIn(args))),
  working: ({ say, args }) => edit(topicWorking(say, practiceIn(args))),
  solve: ({ say, args }) => ask(topicForm(say, practiceIn(args))),
  solved({ say, args, field }) {
    const practice = practiceIn(args);
    try {
      return edit(topicWorking(say, practice, markAnswer(questionAt(practice), field(ANSWER_FIELD))));
    } catch (error) {
      if (!(error instanceof Mistake)) throw error;
      return edit(topicQuestion(say, practice, error.phrase));
    }
  },
};
