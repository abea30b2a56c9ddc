import { LabelBuilder, ModalBuilder, TextInputBuilder } from '@discordjs/builders';
import { TextInputStyle } from 'discord.js';
import type { Say } from '../../language/say.js';

/** The most characters that Discord lets a box hold. */
export const BOX_LENGTH = 4000;

/** A box of several lines in a form. */
export interface Box {
  readonly id: string;
  readonly label: string;
  /** At most 75 characters, to leave room for the limit. */
  readonly description: string;
  readonly example: string;
  readonly required: boolean;
  /** What it holds when the form opens. */
  readonly text?: string;
}

function labelled({ id, label, description, example, required, text }: Box, say: Say): LabelBuilder {
  const input = new TextInputBuilder()
    .setCustomId(id)
    .setStyle(TextInputStyle.Paragraph)
    .setPlaceholder(example)
    .setRequired(required)
    .setMaxLength(BOX_LENGTH);
  if (text) input.setValue(text);
  return new LabelBuilder()
    .setLabel(label)
    .setDescription(say('form-box-description', { description, limit: BOX_LENGTH }))
    .setTextInputComponent(input);
}

/** A form to paste into, which states the limit of each box. Read its boxes with `pasted`. */
export const pasteForm = (say: Say, id: string, title: string, ...boxes: Box[]): ModalBuilder =>
  new ModalBuilder()
    .setCustomId(id)
    .setTitle(title)
    .addLabelComponents(boxes.map((box) => labelled(box, say)));
