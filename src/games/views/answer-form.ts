import { LabelBuilder, ModalBuilder, TextDisplayBuilder, TextInputBuilder } from '@discordjs/builders';
import { TextInputStyle } from 'discord.js';
import type { Say } from '../../language/say.js';

/** The id of the form's one input. */
export const ANSWER_FIELD = 'answer';

/** The form in which an answer is typed. It covers the message, so it repeats the question, which is Markdown. */
export function answerForm(say: Say, id: string, question: string, longest: number): ModalBuilder {
  const input = new TextInputBuilder()
    .setCustomId(ANSWER_FIELD)
    .setStyle(TextInputStyle.Short)
    .setMaxLength(longest);
  return new ModalBuilder()
    .setCustomId(id)
    .setTitle(say('question-form-title'))
    .addTextDisplayComponents(new TextDisplayBuilder().setContent(question))
    .addLabelComponents(new LabelBuilder().setLabel(say('question-form-label')).setTextInputComponent(input));
}
