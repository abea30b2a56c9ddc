import { code, plain } from '../../discord/views/text.js';
import type { Phrase } from '../../language/phrase.js';
import type { Say } from '../../language/say.js';

/** A typed answer that was wrong, and what went wrong in it. */
export const wrongLine = (say: Say, answer: string, feedback: Phrase): string =>
  say('question-wrong', { answer: code(answer), feedback: plain(say(feedback)) });
