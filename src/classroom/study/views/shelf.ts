// What a bare /study shows.
import { StringSelectMenuBuilder } from '@discordjs/builders';
import { MOST_OPTIONS } from '../../../discord/rules/limits.js';
import { makeCustomId } from '../../../discord/views/custom-id.js';
import type { ControlRow, Message } from '../../../discord/views/reply.js';
import { button, card, row } from '../../../discord/views/style.js';
import { lines, plain } from '../../../discord/views/text.js';
import { clip } from '../../../language/prose.js';
import type { Say } from '../../../language/say.js';
import { TOPICS } from '../../../quadratic/questions/rules/topics.js';
import type { Shelf } from '../rules/sitting.js';
import { newToday } from '../rules/study.js';
import { countsOf, titleOf } from './sitting.js';

const MOST_BUTTONS = 5;

function select(
  action: string,
  placeholder: string,
  options: { label: string; value: string }[],
): ControlRow[] {
  const menu = new StringSelectMenuBuilder()
    .setCustomId(makeCustomId('study', action))
    .setPlaceholder(placeholder)
    .addOptions(options.slice(0, MOST_OPTIONS));
  return options.length > 0 ? [row(menu)] : [];
}

/** What is due, with a button for each, and all else that can be begun. `languages` are those with pictured words. */
export function shelfPage(say: Say, { begun, decks }: Shelf, languages: readonly string[]): Message {
  const text = lines(
    ...begun.map((sitting) => `**${plain(titleOf(say, sitting.study))}**\n${countsOf(say, sitting)}`),
    begun.length === 0 && say('study-introduction'),
    decks.length === 0 && `\n${say('study-no-decks')}`,
  );
  const buttons = begun
    .filter(({ study, due }) => due + newToday(study) > 0)
    .slice(0, MOST_BUTTONS)
    .map(({ study }, at) =>
      button(
        makeCustomId('study', 'resume', study.id),
        clip(titleOf(say, study), 80),
        at === 0 ? 'primary' : 'secondary',
      ),
    );
  const pictures = languages
    .filter((language) => language !== say.language)
    .map((language) => ({ label: say('study-pictures', { language }), value: language }));
  return {
    embeds: [card(say('study-title')).setDescription(text)],
    rows: [
      ...(buttons.length > 0 ? [row(...buttons)] : []),
      ...select(
        'deck',
        say('study-choose-deck'),
        decks.map((name) => ({ label: name, value: name })),
      ),
      ...select('pictures', say('study-choose-language'), pictures),
      ...select(
        'topic',
        say('study-choose-topic'),
        TOPICS.map((topic) => ({ label: say('challenge-from-topic', { topic }), value: topic })),
      ),
    ],
  };
}
