import { StringSelectMenuBuilder } from '@discordjs/builders';
import { makeCustomId } from '../src/discord/views/custom-id.js';
import type { Message, ControlRow } from '../src/discord/views/reply.js';
import { card, row } from '../src/discord/views/style.js';
import { code } from '../src/discord/views/text.js';
import type { Kinds } from '../src/games/rules/kinds.js';
import { playButtons } from '../src/games/views/board.js';
import type { Label, Phrase } from '../src/language/phrase.js';
import type { Say } from '../src/language/say.js';

/** What `/help` says of a command. `text` is Markdown, and `example` works just as it is typed. */
export interface Help {
  readonly text: Phrase;
  readonly example: string;
}

/** Some commands that belong together. */
export interface Topic {
  readonly id: string;
  readonly title: Label;
  readonly commands: readonly (Help & { readonly name: string; readonly worksOnMessages: boolean })[];
}

const START = { id: 'start', title: 'help-topic-start' } as const;

const menu = (say: Say, topics: readonly Topic[], shown?: Topic): ControlRow =>
  row(
    new StringSelectMenuBuilder()
      .setCustomId(makeCustomId('help', 'topic'))
      .setPlaceholder(say('help-menu'))
      .addOptions(
        [...topics, ...(shown ? [START] : [])].map(({ id, title }) => ({
          label: say(title),
          value: id,
          default: id === shown?.id,
        })),
      ),
  );

/** The first screen: every command's name, by topic. */
export const helpStart = (
  say: Say,
  topics: readonly Topic[],
  kinds: Kinds,
  privacyPolicy: string | undefined,
): Message => ({
  text: [
    say('help-embeds-off'),
    ...(privacyPolicy ? [say('help-privacy-policy', { url: privacyPolicy })] : []),
  ].join('\n'),
  embeds: [
    card(say('help-title'))
      .setDescription(say('help-introduction'))
      .addFields(
        topics.map(({ title, commands }) => ({
          name: say(title),
          value: commands.map(({ name }) => code(`/${name}`)).join(' '),
        })),
      ),
  ],
  rows: [menu(say, topics), playButtons(say, kinds)],
});

/** One topic: what each of its commands does, with an example. */
export function helpTopic(say: Say, topics: readonly Topic[], topic: Topic): Message {
  const embed = card(say(topic.title)).addFields(
    topic.commands.map(({ name, text, example }) => ({
      name: `/${name}`,
      value: `${say(text)}\n> ${code(example)}`,
    })),
  );
  if (topic.commands.some(({ worksOnMessages }) => worksOnMessages)) {
    embed.addFields({ name: say('help-messages-title'), value: say('help-messages') });
  }
  return { embeds: [embed], rows: [menu(say, topics, topic)] };
}
