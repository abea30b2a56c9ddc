import type { Message } from '../../../discord/views/reply.js';
import { row } from '../../../discord/views/style.js';
import { lines, plainName } from '../../../discord/views/text.js';
import { phrase, type Phrase } from '../../../language/phrase.js';
import type { Say } from '../../../language/say.js';
import { movesOf, type Person } from '../../rules/entries.js';
import type { Turn } from '../../rules/game.js';
import { isShared, MODES } from '../../rules/modes.js';
import { boardCard, endButtons, type Extras, gameButton, surrender } from '../../views/board.js';
import { coloursOf } from '../rules/code.js';
import { type Draft, draftOf, holesIn, isBlank } from '../rules/draft.js';
import { type Mastermind, mastermind, opening, replyTo } from '../rules/game.js';
import { keys } from './keys.js';
import { EMPTY_HOLE, guessLines, pegLine, pegs } from './pegs.js';

type MastermindTurn = Turn<Mastermind>;

/** What a Mastermind board shows beside its game. */
export interface MastermindExtras extends Extras {
  /** The pegs that have been picked for the next guess. In a round, they make it one player's own copy. */
  readonly draft?: Draft;
}

/** How many colours with their letters fit on a line of a small phone. */
const LEGEND_COLOURS = 6;
/** The key to the clues is shown with the first few. */
const KEYED_CLUES = 2;

const nameOf = (say: Say, who: Person): string => plainName(who.name || say('mastermind-someone'));

/** The rules stand on a game's first board, and until its first guess. */
function introduction(say: Say, { game: { setup, log }, board, entry }: MastermindTurn): string {
  if (board.turns > 0 && entry?.id !== log[0]?.id) return '';
  const colours = coloursOf(setup.rules).map(({ emoji, letter }) => `${emoji}${letter}`);
  const half = colours.length / 2;
  const legend = colours.length > LEGEND_COLOURS ? [colours.slice(0, half), colours.slice(half)] : [colours];
  return lines(say(opening(setup.rules)), ...legend.map((part) => part.join(' ')));
}

/** The guesses so far. In a round they stand under their players' names, which would wrap beside them. */
function history(say: Say, { board: { rows } }: MastermindTurn, highest?: number): string[] {
  return guessLines(rows, highest).map((line, index) => {
    const who = rows[index]?.who;
    return lines(who && who.id !== rows[index - 1]?.who?.id && `-# ${nameOf(say, who)}`, line);
  });
}

/** Who made a round's latest move. */
function mover(say: Say, { game }: MastermindTurn): string {
  const { who, move } = movesOf(game.log).at(-1) ?? {};
  if (!who || !move) return '';
  const name = nameOf(say, who);
  return 'hint' in move
    ? say('mastermind-who-hinted', { name })
    : say('mastermind-who-guessed', { name, guess: move.guess });
}

function nextStep({ board }: MastermindTurn, draft: Draft | undefined): Phrase {
  if (draft === undefined) return phrase('mastermind-anyone-taps');
  if (isBlank(draft)) return phrase(board.turns > 0 ? 'mastermind-tap-or-change' : 'mastermind-tap-or-type');
  const holes = holesIn(draft);
  return holes > 0 ? phrase('mastermind-tap-more', { pegs: holes }) : phrase('mastermind-tap-submit');
}

/** The next guess has its row from the start, so the buttons stay put while it fills. */
function inPlay(say: Say, turn: MastermindTurn, draft: Draft | undefined): string[] {
  const { setup, mode } = turn.game;
  const { rows, hint, guessesLeft } = turn.board;
  const last = rows.at(-1);
  const next = rows.length + 1;
  return [
    lines(
      introduction(say, turn),
      MODES[mode].showsSecret && say('mastermind-practice-code', { code: pegs(setup.secret) }),
    ),
    lines(
      ...history(say, turn, next),
      `${pegLine(draft ?? draftOf('', setup.rules), next, next)} ${say('mastermind-next-row')}`,
    ),
    lines(
      last && say(replyTo(last)),
      hint && lines(mover(say, turn), say('mastermind-hint', { fits: hint.fits, code: hint.hint })),
      `**${say('guesses-left', { guesses: guessesLeft })}**`,
      `-# ${say(nextStep(turn, draft))}`,
    ),
  ];
}

function ending(say: Say, turn: MastermindTurn): string[] {
  const { game, board, outcome } = turn;
  const last = board.rows.at(-1);
  const how = surrender(turn) ?? (last && replyTo(last));
  return [
    lines(...history(say, turn)),
    lines(
      how &&
        (outcome === 'won'
          ? `### 🎉 ${say(how)}\n${say('mastermind-took', { guesses: board.turns })}`
          : say(how)),
      outcome === 'won' && mover(say, turn),
      board.outcome === 'lost' && `**${say('mastermind-lost')}**`,
      say('mastermind-code-was', { code: pegs(game.setup.secret) }),
    ),
  ];
}

/** A game as it stands. A fresh hint's pegs are picked already, except for a whole channel. */
export function mastermindBoard(say: Say, turn: MastermindTurn, extras: MastermindExtras): Message {
  const { game, board } = turn;
  const { level, rules } = game.setup;
  const draft = extras.draft ?? (isShared(game.mode) ? undefined : draftOf(board.hint?.hint ?? '', rules));
  const open = turn.outcome === 'open';
  const embed = boardCard(say, mastermind, turn, extras, {
    variant: level === 'classic' ? undefined : say('mastermind-level', { level }),
    paragraphs: open ? inPlay(say, turn, draft) : ending(say, turn),
    key: open && board.turns > 0 && board.turns <= KEYED_CLUES && say('mastermind-key'),
  });
  if (open) return { embeds: [embed], rows: keys(say, turn, extras, draft) };
  const review = board.turns > 0 ? [gameButton(game, 'review', say('mastermind-review'))] : [];
  return { embeds: [embed], rows: [row(...endButtons(say, game, extras), ...review)] };
}

/** What is left of a board once a later one is posted: its last guess, with the clue. */
export const mastermindLine = ({ board }: MastermindTurn): string | undefined =>
  guessLines(board.rows).at(-1);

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
