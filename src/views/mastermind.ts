import type { ButtonBuilder } from '@discordjs/builders';
import type { Turn } from '../core/game/game.js';
import { type Clue, type Code, coloursOf, emojiOf } from '../core/mastermind/code.js';
import {
  CLUE_KEY,
  type Mastermind,
  mastermind,
  opening,
  type Row as Guess,
  verdict,
} from '../core/mastermind/game.js';
import type { ReviewedRow } from '../core/mastermind/solver.js';
import { count, grouped } from '../core/prose.js';
import { makeCustomId } from './custom-id.js';
import { boardCard, endButtons, type Extras, gameButton, hintButton, lines, surrender } from './game.js';
import type { Message, Row } from './reply.js';
import { button, card, row } from './style.js';

type Played = Turn<Mastermind>;

const pegs = (code: Code): string => `${emojiOf(code)} \`${code}\``;

const clueText = ({ black, white }: Clue): string => `${black} black, ${white} white`;

/** Numbers are as wide as the highest, so that the pegs stand in columns. */
const guessLine = (guess: Guess, index: number, all: readonly Guess[]): string =>
  `\`${String(index + 1).padStart(String(all.length).length)} ${guess.guess}\` ${emojiOf(guess.guess)} ${clueText(guess)}`;

function introduction({ game: { setup, mode }, outcome }: Played): string {
  const colours = coloursOf(setup.rules).map(({ emoji, letter }) => `${emoji}${letter}`);
  const practice = mode === 'practice' && outcome === 'open';
  return lines(opening(setup.rules), colours.join(' '), practice && `The code is ||${pegs(setup.secret)}||`);
}

function prompt({ game, board }: Played, draft: Code): string {
  const last = board.rows.at(-1);
  const blanks = game.setup.rules.pegs - draft.length;
  return lines(
    last && verdict(last),
    `**${count(board.guessesLeft, 'guess', 'guesses')} left**`,
    board.hint &&
      `Hint: ${count(board.hint.fits, 'code still fits', 'codes still fit')}. Try ${pegs(board.hint.hint)}`,
    draft
      ? `Next: ${emojiOf(draft)}${'▫️'.repeat(blanks)} \`${draft}${'_'.repeat(blanks)}\``
      : 'Tap colours, or type `/mastermind guess`.',
  );
}

function ending(turn: Played): string {
  const { game, board, outcome } = turn;
  const last = board.rows.at(-1);
  const how = surrender(turn) ?? (last && verdict(last));
  return lines(
    outcome === 'won' ? `**${how}** It took ${count(board.turns, 'guess', 'guesses')}.` : how,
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
    row(...colours.slice(0, colours.length / 2)),
    row(...colours.slice(colours.length / 2)),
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
    paragraphs: [
      introduction(turn),
      board.rows.map(guessLine).join('\n'),
      open ? prompt(turn, draft) : ending(turn),
    ],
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
      return `${'⚫'.repeat(clue.black)}${'⚪'.repeat(clue.white)}${'➖'.repeat(blanks)} ${clueText(clue)}`;
    }),
  );

/** How good each guess of a finished game was. */
export const mastermindReview = (rows: readonly ReviewedRow[]): Message => ({
  embeds: [
    card('Mastermind · Review')
      .setDescription(
        rows
          .map((guess, index) =>
            lines(
              guessLine(guess, index, rows),
              `Codes that fitted: ${grouped(guess.before)} → ${grouped(guess.after)}`,
              guess.contradicts !== undefined && `It contradicted clue ${guess.contradicts}.`,
              guess.hint === guess.guess
                ? 'The hint would have been the same.'
                : `The hint would have been ${pegs(guess.hint)}`,
            ),
          )
          .join('\n\n'),
      )
      .setFooter({ text: 'A guess that contradicts a clue cannot win, though it may still tell you a lot.' }),
  ],
});
