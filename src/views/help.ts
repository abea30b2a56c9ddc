import type { Phrase } from '../core/language/phrase.js';
import type { Say } from '../core/language/say.js';
import { playButtons } from './game.js';
import type { Message } from './reply.js';
import { card } from './style.js';
import { code } from './text.js';

/** What `/help` says of a command. `text` is Markdown. */
export interface Help {
  readonly text: Phrase | string;
  readonly example: string;
}

/** Every command, with an example of each. */
export const helpPage = (
  say: Say,
  entries: readonly (Help & { readonly name: string })[],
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
        entries.map(({ name, text, example }) => ({
          name: `/${name}`,
          value: `${typeof text === 'string' ? text : say(text)}\n> ${code(example)}`,
        })),
      ),
  ],
  rows: [playButtons(say)],
});
