import type { ButtonBuilder } from '@discordjs/builders';
import type { Turn } from '../core/game/game.js';
import { type Clue, type Code, coloursOf, emojiOf } from '../core/mastermind/code.js';
import { type Mastermind, mastermind, opening, type Row as Guess, verdict } from '../core/mastermind/game.js';
import type { ReviewedRow } from '../core/mastermind/solver.js';
import { count, grouped } from '../core/prose.js';
import { makeCustomId } from './custom-id.js';
import { boardCard, endButtons, type Extras, gameButton, hintButton, lines, surrender } from './game.js';
import type { Message, Row } from './reply.js';
import { button, card, row } from './style.js';

type Played = Turn<Mastermind>;

const pegs = (code: Code): string => `${emojiOf(code)} \`${code}\``;

const EMPTY_HOLE = '▫️';
/** How many colours with their letters fit on a line of a small phone. */
const LEGEND_COLOURS = 6;
const CLUE_KEY = '⚫ Black: right colour, right place.\n⚪ White: right colour, wrong place.';

const halves = <Item>(all: readonly Item[]): Item[][] => [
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

const guessLines = (rows: readonly Guess[], highest = rows.length): string[] =>
  rows.map((row, index) => `${pegLine(row.guess, index + 1, highest)} · ${clueText(row)}`);

function introduction({ game: { setup, mode } }: Played): string {
  const colours = coloursOf(setup.rules).map(({ emoji, letter }) => `${emoji}${letter}`);
  return lines(
    opening(setup.rules),
    ...(colours.length > LEGEND_COLOURS ? halves(colours) : [colours]).map((part) => part.join(' ')),
    mode === 'practice' && `The code is ||${pegs(setup.secret)}||`,
  );
}

function nextStep(draft: Code, holes: number): string {
  if (draft === '') return 'Tap, or type `/mastermind guess`.';
  return holes > 0 ? `Tap ${count(holes, 'more colour')}.` : 'Tap Submit to play it.';
}

/** The next guess has its row from the start, so the buttons stay put while it fills. */
function inPlay(turn: Played, draft: Code): string[] {
  const { rows, hint, guessesLeft } = turn.board;
  const last = rows.at(-1);
  const next = rows.length + 1;
  const holes = turn.game.setup.rules.pegs - draft.length;
  return [
    introduction(turn),
    lines(...guessLines(rows, next), `${pegLine(draft, next, next, holes)} ← next`),
    lines(
      last && verdict(last),
      `**${count(guessesLeft, 'guess', 'guesses')} left**`,
      hint && `💡 Hint: ${count(hint.fits, 'code still fits', 'codes still fit')}. Try \`${hint.hint}\`.`,
      nextStep(draft, holes),
    ),
  ];
}

function ending(turn: Played): string {
  const { game, board, outcome } = turn;
  const last = board.rows.at(-1);
  const how = surrender(turn) ?? (last && verdict(last));
  return lines(
    outcome === 'won' ? `🎉 **${how}** It took ${count(board.turns, 'guess', 'guesses')}.` : how,
    board.outcome === 'lost' && '**You are out of guesses.**',
    `The code was ${pegs(game.setup.secret)}`,
  );
}

/** The pegs not yet submitted travel in the custom ids, so picking one stores nothing. */
function controls({ game, board }: Played, draft: Code): Row[] {
  const full = draft.length === game.setup.rules.pegs;
  const pick = (next: Code, label: string): ButtonBuilder =>
    button(makeCustomId(game.kind, 'pick', game.id, next), label);
  const colours = coloursOf(game.setup.rules).map(({ letter, emoji }) =>
    pick(draft + letter, letter)
      .setEmoji({ name: emoji })
      .setDisabled(full),
  );
  const submit = button(makeCustomId(game.kind, 'submit', game.id, board.turns, draft), 'Submit', 'success');
  return [
    ...halves(colours).map((half) => row(...half)),
    row(pick(draft.slice(0, -1), 'Undo').setDisabled(draft === ''), submit.setDisabled(!full)),
    row(hintButton(game), gameButton(game, 'giveup', 'Give up')),
  ];
}

/** A game as it stands. A fresh hint's pegs are picked already. */
export function mastermindBoard(turn: Played, extras: Extras, draft = turn.board.hint?.hint ?? ''): Message {
  const { game, board } = turn;
  const open = turn.outcome === 'open';
  const embed = boardCard(mastermind, turn, extras, {
    variant: game.setup.level === 'classic' ? undefined : game.setup.level,
    paragraphs: open ? inPlay(turn, draft) : [lines(...guessLines(board.rows)), ending(turn)],
    key: open && CLUE_KEY,
  });
  const review = board.turns > 0 ? [gameButton(game, 'review', 'Review')] : [];
  return { embeds: [embed], rows: open ? controls(turn, draft) : [row(...endButtons(game), ...review)] };
}

/** A finished daily with its clues and none of its colours. */
export const mastermindSummary = ({ game, board, outcome }: Played): string =>
  lines(
    outcome === 'won'
      ? `**Cracked in ${board.turns} of ${game.setup.rules.guesses} guesses**`
      : '**Not cracked today**',
    ...board.rows.map((clue) => {
      const blanks = clue.guess.length - clue.black - clue.white;
      return `${'⚫'.repeat(clue.black)}${'⚪'.repeat(clue.white)}${EMPTY_HOLE.repeat(blanks)} ${clue.black} black, ${clue.white} white`;
    }),
  );

const remarks = ({ guess, before, after, contradicts, hint }: ReviewedRow): string =>
  lines(
    `> Codes that fitted: ${grouped(before)} → ${grouped(after)}`,
    contradicts !== undefined && `> ⚠️ It contradicted clue ${contradicts}.`,
    hint === guess ? '> ⭐ The hint would have been the same.' : `> The hint would have been \`${hint}\`.`,
  );

/** How good each guess of a finished game was. */
export function mastermindReview(rows: readonly ReviewedRow[]): Message {
  const guesses = guessLines(rows);
  const embed = card('Mastermind · Review').setDescription(
    rows.map((row, index) => lines(guesses[index], remarks(row))).join('\n\n'),
  );
  if (rows.some((row) => row.contradicts !== undefined))
    embed.setFooter({
      text: 'A guess that contradicts a clue cannot win, though it may still tell you a lot.',
    });
  return { embeds: [embed] };
}
