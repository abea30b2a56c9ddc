import { type ButtonBuilder, StringSelectMenuBuilder } from '@discordjs/builders';
import { makeCustomId } from '../../../discord/views/custom-id.js';
import type { ControlRow } from '../../../discord/views/reply.js';
import { button, row } from '../../../discord/views/style.js';
import { type Alphabet, capital } from '../../../language/alphabet.js';
import type { Say } from '../../../language/say.js';
import type { Turn } from '../../rules/game.js';
import type { Hangman } from '../rules/game.js';
import { alphabetIn } from '../rules/setup.js';

const BUTTONS_IN_A_ROW = 5;
const OPTIONS_IN_A_SELECT = 25;

/** The letters of each script that are most worth a button, best first. */
const COMMONEST = [...'aeioulnrst', ...'аеиоінрствлк', ...'αεηιονρστπ', ...'יוהלמארתבש', ...'اليیمونرتبد'];
/** Two rows, so that a board leaves room on a phone. With two selects that serves an alphabet of 60. */
const BUTTONS = 2 * BUTTONS_IN_A_ROW;

const inRows = (items: readonly string[], length: number): string[][] =>
  Array.from({ length: Math.ceil(items.length / length) }, (_, at) =>
    items.slice(at * length, (at + 1) * length),
  );

/** The letters that have buttons, vowels first, and those in each select. */
function layoutOf({ letters, vowels }: Alphabet): { buttons: string[][]; selects: string[][] } {
  const common = COMMONEST.filter((letter) => letters.includes(letter)).slice(0, BUTTONS);
  const buttons = [...new Set(vowels + letters)].filter((letter) => common.includes(letter));
  const rest = [...letters].filter((letter) => !common.includes(letter));
  return { buttons: inRows(buttons, BUTTONS_IN_A_ROW), selects: inRows(rest, OPTIONS_IN_A_SELECT) };
}

/** A tried letter stays in its place, green if the word has it and red if not. */
function key({ game, board }: Turn<Hangman>, letter: string): ButtonBuilder {
  const tried = !board.available.includes(letter);
  const look = !tried ? 'secondary' : game.setup.word.includes(letter) ? 'success' : 'danger';
  const label = capital(letter, alphabetIn(game.setup));
  return button(makeCustomId(game.kind, 'letter', game.id, letter), label, look).setDisabled(tried);
}

/** Every letter that has not been tried. They cannot all be buttons, so the rarer ones are in a select or two. */
export function keyboard(say: Say, turn: Turn<Hangman>): ControlRow[] {
  const { game, board } = turn;
  const alphabet = alphabetIn(game.setup);
  const { buttons, selects } = layoutOf(alphabet);
  const selectRows = selects.flatMap((letters, at) => {
    const options = letters
      .filter((letter) => board.available.includes(letter))
      .map((value) => ({ label: capital(value, alphabet), value }));
    const select = new StringSelectMenuBuilder()
      // Ids must differ. A select's has no letter, which comes as its choice.
      .setCustomId(makeCustomId(game.kind, 'letter', game.id, ...Array<string>(at).fill('')))
      .setPlaceholder(say('hangman-more-letters', { letters: options.map(({ label }) => label).join('') }));
    return options.length > 0 ? row(select.addOptions(options)) : [];
  });
  return [...buttons.map((letters) => row(...letters.map((letter) => key(turn, letter)))), ...selectRows];
}
