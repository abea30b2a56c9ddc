import type { ButtonBuilder } from '@discordjs/builders';
import { makeCustomId } from '../../../discord/views/custom-id.js';
import type { Message, ControlRow } from '../../../discord/views/reply.js';
import { button, card, row } from '../../../discord/views/style.js';
import { lines } from '../../../discord/views/text.js';
import { phrase, type Phrase } from '../../../language/phrase.js';
import type { Say } from '../../../language/say.js';
import type { Turn } from '../../rules/game.js';
import { MODES } from '../../rules/modes.js';
import {
  boardCard,
  endButtons,
  type Extras,
  gameButton,
  giveUpButtons,
  hintButtons,
  surrender,
} from '../../views/board.js';
import { type Clue, type Code, coloursOf, emojiOf } from '../rules/code.js';
import { type CluedGuess, type Mastermind, mastermind, opening, replyTo } from '../rules/game.js';
import type { ReviewedGuess } from '../rules/solver.js';

type MastermindTurn = Turn<Mastermind>;

/** What a Mastermind board shows beside its game. */
export interface MastermindExtras extends Extras {
  /** The pegs that have been picked for the next guess. */
  readonly draft?: Code;
}

const pegs = (code: Code): string => `${emojiOf(code)} \`${code}\``;

const EMPTY_HOLE = '▫️';
/** How many colours with their letters fit on a line of a small phone. */
const LEGEND_COLOURS = 6;
/** The key to the clues is shown with the first few. */
const KEYED_CLUES = 2;

const halves = <Item>(all: readonly Item[]): [Item[], Item[]] => [
  all.slice(0, all.length / 2),
  all.slice(all.length / 2),
];

const stressed = (pegs: number): string => (pegs > 0 ? `**${pegs}**` : '0');

/** Figures in a fixed order, since a black peg is faint on the dark theme. Words would wrap on a phone. */
const clueText = ({ black, white }: Clue): string => `${stressed(black)}⚫ ${stressed(white)}⚪`;

/** A numbered row of pegs. Numbers are as wide as the highest, so that the pegs stand in columns. */
function pegLine(code: Code, number: number, highest: number, holes = 0): string {
  const label = `${String(number).padStart(String(highest).length)} ${code}${'_'.repeat(holes)}`;
  return `\`${label}\` ${emojiOf(code)}${EMPTY_HOLE.repeat(holes)}`;
}

const guessLines = (rows: readonly CluedGuess[], highest = rows.length): string[] =>
  rows.map((row, index) => `${pegLine(row.guess, index + 1, highest)} · ${clueText(row)}`);

/** The rules stand on a game's first board, and until its first guess. */
function introduction(say: Say, { game: { setup, log }, board, entry }: MastermindTurn): string[] {
  if (board.turns > 0 && entry?.id !== log[0]?.id) return [];
  const colours = coloursOf(setup.rules).map(({ emoji, letter }) => `${emoji}${letter}`);
  const legend = colours.length > LEGEND_COLOURS ? halves(colours) : [colours];
  return [say(opening(setup.rules)), ...legend.map((part) => part.join(' '))];
}

function nextStep(draft: Code, holes: number): Phrase {
  if (draft === '') return phrase('mastermind-tap-or-type');
  return holes > 0 ? phrase('mastermind-tap-more', { pegs: holes }) : phrase('mastermind-tap-submit');
}

/** The next guess has its row from the start, so the buttons stay put while it fills. */
function inPlay(say: Say, turn: MastermindTurn, draft: Code): string {
  const { setup, mode } = turn.game;
  const { rows, hint, guessesLeft } = turn.board;
  const last = rows.at(-1);
  const next = rows.length + 1;
  const holes = setup.rules.pegs - draft.length;
  return lines(
    ...introduction(say, turn),
    MODES[mode].showsSecret && say('mastermind-practice-code', { code: pegs(setup.secret) }),
    ...guessLines(rows, next),
    `${pegLine(draft, next, next, holes)} ${say('mastermind-next-row')}`,
    last && say(replyTo(last)),
    hint && say('mastermind-hint', { fits: hint.fits, code: hint.hint }),
    `**${say('guesses-left', { guesses: guessesLeft })}** · ${say(nextStep(draft, holes))}`,
  );
}

function ending(say: Say, turn: MastermindTurn): string {
  const { game, board, outcome } = turn;
  const last = board.rows.at(-1);
  const how = surrender(turn) ?? (last && replyTo(last));
  return lines(
    ...guessLines(board.rows),
    how &&
      (outcome === 'won'
        ? `🎉 **${say(how)}** ${say('mastermind-took', { guesses: board.turns })}`
        : say(how)),
    board.outcome === 'lost' && `**${say('mastermind-lost')}**`,
    say('mastermind-code-was', { code: pegs(game.setup.secret) }),
  );
}

/** The pegs not yet submitted travel in the custom ids. */
function controls(say: Say, { game, board }: MastermindTurn, extras: Extras, draft: Code): ControlRow[] {
  const full = draft.length === game.setup.rules.pegs;
  const pick = (next: Code, label: string): ButtonBuilder =>
    button(makeCustomId(game.kind, 'pick', game.id, next), label);
  const [first, second] = halves(
    coloursOf(game.setup.rules).map(({ letter, emoji }) =>
      pick(draft + letter, letter)
        .setEmoji({ name: emoji })
        .setDisabled(full),
    ),
  );
  const submit = button(
    makeCustomId(game.kind, 'submit', game.id, board.turns, draft),
    say('mastermind-submit'),
    'success',
  );
  return [
    row(...first, pick(draft.slice(0, -1), say('mastermind-undo')).setDisabled(draft === '')),
    row(...second, submit.setDisabled(!full)),
    row(...hintButtons(say, game, extras), ...giveUpButtons(say, game, extras)),
  ];
}

/** A game as it stands. A fresh hint's pegs are picked already. */
export function mastermindBoard(say: Say, turn: MastermindTurn, extras: MastermindExtras): Message {
  const draft = extras.draft ?? turn.board.hint?.hint ?? '';
  const { game, board } = turn;
  const { level } = game.setup;
  const open = turn.outcome === 'open';
  const embed = boardCard(say, mastermind, turn, extras, {
    variant: level === 'classic' ? undefined : say('mastermind-level', { level }),
    paragraphs: [open ? inPlay(say, turn, draft) : ending(say, turn)],
    key: open && board.turns > 0 && board.turns <= KEYED_CLUES && say('mastermind-key'),
  });
  if (open) return { embeds: [embed], rows: controls(say, turn, extras, draft) };
  const review = board.turns > 0 ? [gameButton(game, 'review', say('mastermind-review'))] : [];
  return { embeds: [embed], rows: [row(...endButtons(say, game), ...review)] };
}

/** A finished daily with its clues and none of its colours. */
export function mastermindSummary(say: Say, { game, board, outcome }: MastermindTurn): string {
  const won = phrase('mastermind-shared-won', { turns: board.turns, guesses: game.setup.rules.guesses });
  return lines(
    `**${say(outcome === 'won' ? won : phrase('mastermind-shared-lost'))}**`,
    ...board.rows.map(({ guess, black, white }) => {
      const marks = '⚫'.repeat(black) + '⚪'.repeat(white) + EMPTY_HOLE.repeat(guess.length - black - white);
      return `${marks} ${say('mastermind-shared-clue', { black, white })}`;
    }),
  );
}

function remarks(say: Say, { guess, before, after, contradicts, hint }: ReviewedGuess): string[] {
  const all = [
    phrase('mastermind-review-fitted', { before, after }),
    ...(contradicts === undefined ? [] : [phrase('mastermind-review-contradicted', { clue: contradicts })]),
    hint === guess ? phrase('mastermind-review-same') : phrase('mastermind-review-hint', { code: hint }),
  ];
  return all.map((remark) => `> ${say(remark)}`);
}

/** How good each guess of a finished game was. */
export function mastermindReview(say: Say, rows: readonly ReviewedGuess[]): Message {
  const guesses = guessLines(rows);
  const embed = card(say('mastermind-review-title')).setDescription(
    rows.map((row, index) => lines(guesses[index], ...remarks(say, row))).join('\n\n'),
  );
  if (rows.some((row) => row.contradicts !== undefined))
    embed.setFooter({ text: say('mastermind-review-note') });
  return { embeds: [embed] };
}
