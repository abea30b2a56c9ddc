// The controls with which a person says which columns of their file make the cards.
import { type ButtonBuilder, StringSelectMenuBuilder } from '@discordjs/builders';
import type { APISelectMenuOption } from 'discord.js';
import type { ControlRow } from '../../../discord/views/reply.js';
import { button, row } from '../../../discord/views/style.js';
import { clip } from '../../../language/prose.js';
import type { Say } from '../../../language/say.js';
import type { Layout } from '../rules/source.js';
import { EVERY, NONE } from '../rules/table.js';
import { action } from './deck.js';

const WORDS = {
  terms: { column: 'deck-terms-column', choose: 'deck-terms-choose' },
  clues: { column: 'deck-clues-column', choose: 'deck-clues-choose' },
} as const;

/** A select for the terms' column and one for the clues', if there is more than one column. */
export function columnChoosers(say: Say, id: string, { choice, columns, partial }: Layout): ControlRow[] {
  if (columns.length < 2) return [];
  function chooser(side: 'terms' | 'clues', chosen: number, last: APISelectMenuOption[]): ControlRow {
    const options = columns.map(({ at, heading, examples }) => ({
      label: say(WORDS[side].column, {
        column: clip(heading, 40) || say('deck-column-number', { number: at + 1 }),
      }),
      description: clip(examples.join(' · '), 100),
      value: String(at),
    }));
    const select = new StringSelectMenuBuilder()
      .setCustomId(action(side, id))
      .setPlaceholder(say(WORDS[side].choose));
    return row(
      select.addOptions([...options, ...last].map((it) => ({ ...it, default: it.value === String(chosen) }))),
    );
  }
  return [
    chooser('terms', choice.term, partial ? [] : [{ label: say('deck-terms-every'), value: String(EVERY) }]),
    chooser('clues', choice.clue, [{ label: say('deck-clues-none'), value: String(NONE) }]),
  ];
}

/** The switch for the first row. Its id holds the state that it asks for, so a second press does not switch back. */
export const firstRowSwitch = (
  say: Say,
  id: string,
  { choice: { header }, switchable }: Layout,
): ButtonBuilder[] =>
  switchable
    ? [
        button(
          action('first', id, header ? 'card' : 'header'),
          say(header ? 'deck-first-row-card' : 'deck-first-row-header'),
        ),
      ]
    : [];
