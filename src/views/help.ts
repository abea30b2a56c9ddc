import { playButtons } from './game.js';
import type { Message } from './reply.js';
import { card } from './style.js';
import { code } from './text.js';

/** What `/help` says of a command. `text` is Markdown. */
export interface Help {
  readonly text: string;
  readonly example: string;
}

/** Every command, with an example of each. */
export const helpPage = (entries: readonly (Help & { readonly name: string })[]): Message => ({
  embeds: [
    card('Labmate')
      .setDescription('Two games and two tools, for class, study and fun.')
      .addFields(
        entries.map(({ name, text, example }) => ({
          name: `/${name}`,
          value: `${text}\n> ${code(example)}`,
        })),
      ),
  ],
  rows: [playButtons()],
});
