import type { Message, ControlRow } from '../../../discord/views/reply.js';
import { row } from '../../../discord/views/style.js';
import { codeBlock, lines, plain } from '../../../discord/views/text.js';
import type { Say } from '../../../language/say.js';
import type { Turn } from '../../rules/game.js';
import { isShared } from '../../rules/modes.js';
import { boardCard, endButtons, gameButton, surrender } from '../../views/board.js';
import { GUESSES, type Hangman, hangman, isMiss } from '../rules/game.js';
import { figure } from '../rules/sentences.js';
import { isBuiltIn, type Setup, termOf } from '../rules/setup.js';
import { definitionOf, type Lexicon } from '../rules/word-list.js';
import { keyboard, type KeyExtras } from './keyboard.js';
import { credits, news, type NewsExtras, shown } from './news.js';
import { wordHeading } from './word.js';

type HangmanTurn = Turn<Hangman>;

/** What a Hangman board shows beside its round. */
export interface HangmanExtras extends KeyExtras, NewsExtras {
  readonly lexicon: Pick<Lexicon, 'offends' | 'define'>;
  /** Whether the score is a personal best to ask about, or one that they have just passed over. */
  readonly best?: 'ask' | 'passed' | undefined;
}

/** A round is won by the channel, so has no score. */
const isScored = ({ game, outcome }: HangmanTurn): boolean => outcome === 'won' && !isShared(game.mode);

/** The hearts have a line of their own, since beside their number they would wrap on a small phone. */
function livesAndMisses(say: Say, { game, board, outcome }: HangmanTurn, extras: HangmanExtras): string {
  const missed = board.steps.filter(isMiss).map((step) => shown(say, step, game.setup, extras));
  return lines(
    (outcome === 'open' || outcome === 'won') && '❤️'.repeat(board.guessesLeft),
    say('hangman-left', { left: board.guessesLeft }) +
      (missed.length > 0 ? ` · ${say('hangman-missed', { letters: missed.join(', ') })}` : ''),
  );
}

function gallows({ board }: HangmanTurn): string {
  const [head, arms, legs] = figure(board);
  return codeBlock([' ┌───┐', ` │  ${head}`, ` │  ${arms}`, `─┴─ ${legs}`].join('\n'));
}

function result(say: Say, turn: HangmanTurn, { best }: HangmanExtras): string {
  const { game, board, outcome } = turn;
  if (outcome === 'open') return '';
  if (outcome !== 'won') {
    const [how, word] = [surrender(turn), plain(termOf(game.setup))];
    return how ? say('hangman-ended', { how, word }) : say('hangman-lost', { word });
  }
  return lines(
    `🎉 **${say('hangman-won')}**`,
    // The heading's capitals hide how a term such as NaCl is written.
    game.setup.term && say('hangman-ended', { how: '', word: plain(game.setup.term) }).trim(),
    isScored(turn) && say('hangman-score', { score: board.score }),
    game.saved && say('hangman-saved'),
    best === 'passed' && say('hangman-not-saved'),
  );
}

/** What a finished round's word means: its picture, or what the dictionary says. */
function definition(say: Say, { game, outcome }: HangmanTurn, { lexicon }: HangmanExtras): string {
  if (outcome === 'open') return '';
  if (game.setup.picture) return `> ${game.setup.picture} **${termOf(game.setup)}**`;
  const found = definitionOf(game.setup, lexicon);
  return found
    ? `> ${say('hangman-definition', { ...found, headword: `**${found.headword}**`, gloss: plain(found.gloss) })}`
    : '';
}

/** Names a built-in word's language, where that is not the board's. */
function languageNote(say: Say, setup: Setup): string | false {
  const { list = 'en' } = setup;
  if (!isBuiltIn(setup) || list === say.language) return false;
  return list === 'en' ? say('hangman-word-is-english') : say('hangman-word-language', { tag: list });
}

function controls(say: Say, turn: HangmanTurn, extras: HangmanExtras): ControlRow[] {
  const { game, board, outcome } = turn;
  if (outcome === 'open') return keyboard(say, turn, extras);
  const isReviewable = isBuiltIn(game.setup) && board.turns > 0;
  const review = isReviewable ? [gameButton(game, 'review', say('hangman-review'))] : [];
  if (extras.best !== 'ask') return [row(...endButtons(say, game, extras), ...review)];
  const save = gameButton(game, 'save', say('score-save'), 'success');
  return [
    row(save, gameButton(game, 'pass', say('hangman-not-now'))),
    row(...endButtons(say, game, extras, false), ...review),
  ];
}

/** A round as it stands. The word comes before all else, even a preface or a notice. */
export function hangmanBoard(say: Say, turn: HangmanTurn, extras: HangmanExtras): Message {
  const { game, board, outcome } = turn;
  const { clue, deck, difficulty = 'normal' } = game.setup;
  const state = lines(
    wordHeading(outcome === 'open' ? board.shown : termOf(game.setup), game.setup),
    clue && `**${say('hangman-clue', { clue: plain(clue) })}**`,
    livesAndMisses(say, turn, extras),
    // A win needs no gallows.
    outcome !== 'won' && gallows(turn),
  );
  const story = lines(
    extras.preface,
    extras.notice && `> ${say(extras.notice)}`,
    news(say, turn, extras),
    result(say, turn, extras),
    credits(say, turn, extras),
    definition(say, turn, extras),
  );
  const embed = boardCard(
    say,
    hangman,
    turn,
    { ...extras, preface: '', notice: undefined },
    {
      variant: difficulty === 'normal' ? deck : say('hangman-difficulty', { difficulty }),
      paragraphs: outcome === 'won' ? [state, story] : [lines(state, story)],
      question: extras.best === 'ask' && `**${say('hangman-best')}**`,
      key: lines(
        outcome === 'open' && say('hangman-length', { length: board.length }),
        isScored(turn) && say('hangman-score-key', { left: board.guessesLeft, letters: board.distinct }),
        languageNote(say, game.setup),
      ),
    },
  );
  return { embeds: [embed], rows: controls(say, turn, extras) };
}

/** A finished daily, as the guesses that were left. A mark for each hit would count the word's different letters. */
export function hangmanSummary(say: Say, { board, outcome }: HangmanTurn): string {
  const left = outcome === 'won' ? board.guessesLeft : 0;
  return lines(
    `**${outcome === 'won' ? say('hangman-solved', { left }) : say('hangman-unsolved')}**`,
    '🟩'.repeat(left) + '⬛'.repeat(GUESSES - left),
  );
}
