import type { EmbedBuilder, ModalBuilder } from '@discordjs/builders';
import { makeCustomId } from '../../../discord/views/custom-id.js';
import type { Message } from '../../../discord/views/reply.js';
import { button, card, row, type Tone } from '../../../discord/views/style.js';
import { code, lines, plain } from '../../../discord/views/text.js';
import { answerForm } from '../../../games/views/answer-form.js';
import { inNumerals } from '../../../language/numerals.js';
import type { Phrase } from '../../../language/phrase.js';
import type { Say } from '../../../language/say.js';
import {
  howToAnswer,
  MAX_ANSWER_LENGTH,
  type Move,
  prompt,
  solution,
} from '../../../quadratic/questions/rules/game.js';
import { slipLine } from '../../../quadratic/questions/views/board.js';
import { finished, type Practice, questionAt } from '../rules/topic.js';

/** The custom id of something to do at one point of a practice. */
const practiceId = (action: string, { topic, seed, done, right }: Practice): string =>
  makeCustomId('study', action, topic, seed, done, right);

const shown = (say: Say, text: string): string => plain(inNumerals(say, text));

function questionText(say: Say, practice: Practice): string {
  const question = questionAt(practice);
  return lines(plain(say(prompt(question))), `### ${shown(say, question.equation)}`);
}

/** The form in which a question on a topic is answered. */
export function topicForm(say: Say, practice: Practice): ModalBuilder {
  const text = `${questionText(say, practice)}\n\n${plain(say(howToAnswer(questionAt(practice))))}`;
  return answerForm(say, practiceId('solved', practice), text, MAX_ANSWER_LENGTH);
}

function practiceCard(
  say: Say,
  practice: Practice,
  tally: Practice,
  rest: string,
  tone?: Tone,
): EmbedBuilder {
  const { done, right } = tally;
  const heading = [say('question-title'), done > 0 && say('study-tally', { right, done })];
  return card(undefined, tone)
    .setAuthor({ name: heading.filter(Boolean).join(' · ') })
    .setDescription(lines(questionText(say, practice), rest));
}

/** A question on a topic. `doubt` says why the answer that was just sent could not be marked. */
export const topicQuestion = (say: Say, practice: Practice, doubt?: Phrase): Message => ({
  embeds: [
    doubt
      ? practiceCard(say, practice, practice, plain(say(doubt)), 'warning')
      : practiceCard(say, practice, practice, '').setFooter({ text: say(howToAnswer(questionAt(practice))) }),
  ],
  rows: [
    row(
      button(practiceId('solve', practice), say('question-answer'), 'primary'),
      button(practiceId('working', practice), say('study-unknown')),
    ),
  ],
});

/** The verdict on an answer, if one was given, with the working and a way on. */
export function topicWorking(say: Say, practice: Practice, move?: Move): Message {
  const wrong = move?.wrong;
  const next = finished(practice, move !== undefined && !wrong);
  const verdict = wrong ? slipLine(say, wrong) : move && say('study-right', { answer: code(move.answer) });
  const steps = solution(questionAt(practice)).map((step) => shown(say, say(step)));
  const text = lines(verdict && `${verdict}\n`, say('study-working'), ...steps);
  return {
    embeds: [practiceCard(say, practice, next, text, wrong ? 'bad' : move && 'good')],
    rows: [row(button(practiceId('next', next), say('study-next'), 'primary'))],
  };
}
