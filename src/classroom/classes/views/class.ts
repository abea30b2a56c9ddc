import { type ButtonBuilder, StringSelectMenuBuilder, UserSelectMenuBuilder } from '@discordjs/builders';
import { MOST_OPTIONS } from '../../../discord/rules/limits.js';
import { makeCustomId } from '../../../discord/views/custom-id.js';
import type { ControlRow, Message } from '../../../discord/views/reply.js';
import { button, card, row } from '../../../discord/views/style.js';
import { lines, plain, plainName } from '../../../discord/views/text.js';
import type { Person } from '../../../games/rules/entries.js';
import type { Label } from '../../../language/phrase.js';
import { clip } from '../../../language/prose.js';
import type { Say } from '../../../language/say.js';
import type { Member, SchoolClass } from '../rules/class.js';

/** A person's name in a message. */
export const nameOf = ({ name }: Person): string => plainName(name);

const whoMayJoin = (say: Say, { roleId }: SchoolClass): string =>
  roleId === null ? say('class-open-to-all') : say('class-open-to-role', { role: `<@&${roleId}>` });

/** Leads whoever presses it to their report in a class, or in the class that is most theirs. */
export const marksButton = (say: Say, classId = ''): ButtonBuilder =>
  button(makeCustomId('class', 'marks', classId), say('class-marks'));

/** What the channel sees of a class. It names nobody. */
export const classCard = (say: Say, schoolClass: SchoolClass): Message => ({
  embeds: [
    card(plain(schoolClass.name)).setDescription(lines(whoMayJoin(say, schoolClass), say('class-card'))),
  ],
  rows: [
    row(
      button(makeCustomId('class', 'join', schoolClass.id), say('class-join'), 'primary'),
      marksButton(say, schoolClass.id),
    ),
  ],
});

/** A select of some classes, if there is a choice. */
export function classChooser(
  classes: readonly SchoolClass[],
  shown: SchoolClass,
  customId: string,
): ControlRow[] {
  const options = classes
    .slice(0, MOST_OPTIONS)
    .map(({ id, name }) => ({ label: name, value: id, default: id === shown.id }));
  const isChoice = classes.some(({ id }) => id !== shown.id);
  return isChoice ? [row(new StringSelectMenuBuilder().setCustomId(customId).addOptions(options))] : [];
}

/** Asks before a class is deleted. Its channel may have gone, so any of `others` can be chosen in its place. */
export function deletionQuestion(
  say: Say,
  schoolClass: SchoolClass,
  others: readonly SchoolClass[],
): Message {
  const { id, name } = schoolClass;
  return {
    embeds: [
      card(plain(name), 'warning').setDescription(say('class-delete-question', { channel: `<#${id}>` })),
    ],
    rows: [
      row(
        button(makeCustomId('class', 'delete', id), say('class-delete-yes'), 'danger'),
        button(makeCustomId('class', 'page', id, 0), say('button-cancel'), 'primary'),
      ),
      ...classChooser(others, schoolClass, makeCustomId('class', 'askdelete')),
    ],
  };
}

/** One page of a roster, teachers first, with the selects that change it. `news` is Markdown. */
export function rosterPage(
  say: Say,
  schoolClass: SchoolClass,
  roster: readonly Member[],
  wanted: number,
  news?: string,
): Message {
  const pages = Math.max(1, Math.ceil(roster.length / MOST_OPTIONS));
  const page = Math.min(wanted, pages - 1);
  const sorted = roster.toSorted((one, other) => Number(other.teacher) - Number(one.teacher));
  const shown = sorted.slice(page * MOST_OPTIONS, (page + 1) * MOST_OPTIONS);
  const list = (teacher: boolean): string[] => shown.filter((each) => each.teacher === teacher).map(nameOf);
  const pupils = roster.filter(({ teacher }) => !teacher).length;
  const id = (action: string, to = page): string => makeCustomId('class', action, schoolClass.id, to);
  const adder = (action: string, placeholder: Label): ControlRow =>
    row(
      new UserSelectMenuBuilder()
        .setCustomId(id(action))
        .setPlaceholder(say(placeholder))
        .setMaxValues(MOST_OPTIONS),
    );

  const remover = new StringSelectMenuBuilder()
    .setCustomId(id('remove'))
    .setPlaceholder(say('roster-remove'))
    .setMaxValues(shown.length)
    .addOptions(shown.map(({ id, name }) => ({ label: clip(name, 100), value: id })));
  const pager = row(
    button(id('page', page - 1), say('roster-previous')).setDisabled(page === 0),
    button(id('page', page + 1), say('roster-next')).setDisabled(page === pages - 1),
  );
  const text = [
    lines(news, whoMayJoin(say, schoolClass)),
    list(true).length > 0 && lines(say('roster-teachers'), ...list(true)),
    lines(say('roster-pupils', { pupils }), ...list(false)),
  ];
  return {
    embeds: [
      card(plain(schoolClass.name))
        .setDescription(text.filter(Boolean).join('\n\n'))
        .setFooter(pages > 1 ? { text: say('roster-page', { page: page + 1, pages }) } : null),
    ],
    rows: [
      adder('pupils', 'roster-add-pupils'),
      adder('teachers', 'roster-add-teachers'),
      ...(shown.length > 0 ? [row(remover)] : []),
      ...(pages > 1 ? [pager] : []),
    ],
  };
}
