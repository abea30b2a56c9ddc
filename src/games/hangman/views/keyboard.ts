// Two pages of keys. The first is all letters, and its last key leads to the rarest ones and to Solve, Hint and Give up.
import type { ButtonBuilder } from '@discordjs/builders';
import { makeCustomId } from '../../../discord/views/custom-id.js';
import type { ControlRow } from '../../../discord/views/reply.js';
import { button, row } from '../../../discord/views/style.js';
import { type Alphabet, capital } from '../../../language/alphabet.js';
import type { Say } from '../../../language/say.js';
import type { Turn } from '../../rules/game.js';
import { isShared } from '../../rules/modes.js';
import { type Extras, gameButton, giveUpButtons, hintButtons } from '../../views/board.js';
import type { Hangman } from '../rules/game.js';
import { keysOf } from '../rules/keys.js';
import { alphabetIn } from '../rules/setup.js';

const COLUMNS = 5;
const ROWS = 5;
/** The key to the second page names as many of its letters as leave it in its row on a phone. */
const NAMED_LETTERS = 3;

/** What decides which keys a board shows. */
export interface KeyExtras extends Extras {
  /** When the interaction was made, in milliseconds. */
  readonly at: number;
  /** Whether to show the second page. */
  readonly more?: boolean;
  /** The letter on the second page that was just pressed, if one was. */
  readonly rare?: string;
}

const inRows = <T>(items: readonly T[]): T[][] =>
  Array.from({ length: Math.ceil(items.length / COLUMNS) }, (_, at) =>
    items.slice(at * COLUMNS, (at + 1) * COLUMNS),
  );

/** What the key to the second page says. */
export function moreLabel(alphabet: Alphabet): string {
  const named = keysOf(alphabet).rare.slice(0, NAMED_LETTERS);
  return `${named.map((letter) => capital(letter, alphabet)).join('\u200A')}…`;
}

/** A tried letter stays in its place, green if the word has it and red if not. */
function key(
  { game, board }: Turn<Hangman>,
  action: string,
  letter: string,
  ...args: number[]
): ButtonBuilder {
  const tried = !board.available.includes(letter);
  const look = !tried ? 'secondary' : game.setup.word.includes(letter) ? 'success' : 'danger';
  const label = capital(letter, alphabetIn(game.setup));
  return button(makeCustomId(game.kind, action, game.id, letter, ...args), label, look).setDisabled(tried);
}

/** Solve comes last, since a second click on the key that led here lands in the last row, and a form costs nothing. */
function secondPage(say: Say, turn: Turn<Hangman>, extras: KeyExtras): ButtonBuilder[][] {
  const { game, board } = turn;
  const letters = keysOf(alphabetIn(game.setup)).rare.map((letter) => key(turn, 'rare', letter));
  const calm = { ...extras, sudden: false };
  const actions = [...hintButtons(say, game, calm, board.canHint), ...giveUpButtons(say, game, calm)];
  const apart = [...inRows(letters), actions];
  return [
    ...(apart.length < ROWS ? apart : inRows([...letters, ...actions])),
    [
      gameButton(game, 'solve', say('hangman-solve'), 'primary'),
      // A round's second page is a message of its own, and the first is still in the channel.
      ...(isShared(game.mode) ? [] : [gameButton(game, 'show', say('hangman-back'))]),
    ],
  ];
}

/** The letters that may have come up under a finger which has just pressed something else. A chat stays scrolled to its end. */
function underFinger(say: Say, turn: Turn<Hangman>, extras: KeyExtras, rows: string[][]): string[] {
  const { game, board, entry } = turn;
  if (board.steps.some(({ id, effect }) => effect === 'hint' && id === entry?.id)) return rows.flat();
  const { rare, sudden } = extras;
  if (rare === undefined || isShared(game.mode)) return sudden || rare ? (rows.at(-1) ?? []) : [];
  const place = keysOf(alphabetIn(game.setup)).rare.indexOf(rare);
  const fromBottom = Math.floor(place / COLUMNS) - secondPage(say, turn, extras).length;
  return rows.at(fromBottom)?.slice(place % COLUMNS, (place % COLUMNS) + 1) ?? [];
}

/** A key that a double-click may land on carries the time, by which its handler knows one. */
function firstPage(say: Say, turn: Turn<Hangman>, extras: KeyExtras): ButtonBuilder[][] {
  const alphabet = alphabetIn(turn.game.setup);
  const { common } = keysOf(alphabet);
  const exposed = underFinger(say, turn, extras, inRows(common));
  return inRows([
    ...common.map((letter) => key(turn, 'letter', letter, ...(exposed.includes(letter) ? [extras.at] : []))),
    gameButton(turn.game, 'more', moreLabel(alphabet), 'primary'),
  ]);
}

/** The buttons of an open game. A script with no keyboard has only the actions. */
export function keyboard(say: Say, turn: Turn<Hangman>, extras: KeyExtras): ControlRow[] {
  const { game, board } = turn;
  if (alphabetIn(game.setup).letters === '') {
    const solve = gameButton(game, 'solve', say('hangman-solve'), 'primary');
    return [
      row(solve, ...hintButtons(say, game, extras, board.canHint), ...giveUpButtons(say, game, extras)),
    ];
  }
  // Someone who asked for another level is shown the button that starts it.
  const page = extras.more || extras.restart ? secondPage : firstPage;
  return page(say, turn, extras).map((buttons) => row(...buttons));
}
