import {
  ActionRowBuilder,
  ButtonBuilder,
  EmbedBuilder,
  type MessageActionRowComponentBuilder,
} from '@discordjs/builders';
import { ButtonStyle } from 'discord.js';
import { clip } from '../../language/prose.js';
import type { Message, ControlRow } from './reply.js';
import { plain } from './text.js';

/** The stripe beside an embed. The words always say the same thing, so the colour is never needed. */
const TONES = { normal: 0x5865f2, good: 0x2da44e, warning: 0xe3a008, bad: 0xd1453b } as const;
export type Tone = keyof typeof TONES;

const LOOKS = {
  primary: ButtonStyle.Primary,
  secondary: ButtonStyle.Secondary,
  success: ButtonStyle.Success,
  danger: ButtonStyle.Danger,
} as const;

/** The embed that every reply starts from. */
export const card = (title: string | undefined, tone: Tone = 'normal'): EmbedBuilder =>
  new EmbedBuilder({ ...(title && { title }), color: TONES[tone] });

/** A message of a sentence or two of plain text. */
export const note = (text: string, tone: Tone = 'normal'): Message => ({
  embeds: [new EmbedBuilder().setDescription(plain(clip(text, 2000))).setColor(TONES[tone])],
});

/** A button. Of those that can be pressed, at most one is `primary` or `success`: the thing to do next. */
export const button = (id: string, label: string, look: keyof typeof LOOKS = 'secondary'): ButtonBuilder =>
  new ButtonBuilder().setCustomId(id).setLabel(label).setStyle(LOOKS[look]);

/** A row of components. */
export const row = (...components: MessageActionRowComponentBuilder[]): ControlRow =>
  new ActionRowBuilder<MessageActionRowComponentBuilder>().addComponents(components);
