import type { Message, ControlRow } from '../../../discord/views/reply.js';
import { row } from '../../../discord/views/style.js';
import { code, codeBlock, fitting, lines, narrowed, plain } from '../../../discord/views/text.js';
import { capital } from '../../../language/alphabet.js';
import { clip } from '../../../language/prose.js';
import type { Say } from '../../../language/say.js';
import type { Person } from '../../rules/entries.js';
import type { Turn } from '../../rules/game.js';
import { isShared } from '../../rules/modes.js';
import {
  boardCard,
  endButtons,
  type Extras,
  gameButton,
  giveUpButtons,
  hintButtons,
  surrender,
} from '../../views/board.js';
import { GUESSES, type Hangman, hangman, isMiss, type Step } from '../rules/game.js';
import { parseGuess } from '../rules/guess.js';
import { gallows, progress, type GuessReply, replyTo, replyToRepeat } from '../rules/sentences.js';
import { isBuiltIn, alphabetIn, type Setup, termOf } from '../rules/setup.js';
import { definitionOf, isUnfit, type Lexicon } from '../rules/word-list.js';
import { keyboard } from './keyboard.js';

type HangmanTurn = Turn<Hangman>;

const GALLOWS_COLUMNS = 8;
/** How many characters of ordinary text a small phone shows on a line. */
const LINE = 40;
const RIGHT_TO_LEFT = /[\p{Script=Hebrew}\p{Script=Arabic}]/u;

/** What a Hangman board shows beside its round. */
export interface HangmanExtras extends Extras {
  readonly lexicon: Pick<Lexicon, 'offends' | 'define'>;
  /** The guess that the player sent, whether or not it was played. */
  readonly guess?: string | undefined;
  /** Whether the score is a personal best to ask about, or one that they have just passed over. */
  readonly best?: 'ask' | 'passed' | undefined;
}

const nameOf = (say: Say, who: Person): string => plain(clip(who.name || say('hangman-someone'), 32));

/** A guess as it may be shown: a letter as on its key, and a wrong word unless the filter hides it. */
function shown(say: Say, { text, effect }: Step, setup: Setup, { lexicon }: HangmanExtras): string {
  if (effect === 'invalid') return say('hangman-shown-invalid');
  if (effect === 'word') return isUnfit(text, setup, lexicon) ? say('hangman-shown-unfit') : text;
  return effect === 'solved' ? say('hangman-the-word') : capital(text, alphabetIn(setup));
}

/** The word so far. Underscores have no direction of their own, so in Hebrew or Arabic they are given one. */
function wordSoFar({ game, board }: HangmanTurn): string {
  const mark = RIGHT_TO_LEFT.test(alphabetIn(game.setup).letters) ? '\u200F' : '';
  // A hidden letter brings a space of its own, so a gap between words needs two to be seen.
  const spaced = board.hidden.length > 0 ? progress(board).replace(/(?<![_ ]) /g, '  ') : board.shown;
  return code(mark + spaced + mark);
}

/** A verdict around the word so far, which has a line of its own where a phone would break it in two. */
function around(say: Say, { lead, cost }: GuessReply, word: string): string {
  const gap = say(lead).length + word.length < LINE ? ' ' : '\n';
  return lines(say(lead) + gap + word, cost && say(cost));
}

/** What came of this interaction, or else of the latest move. It is the one place that shows the word so far. */
function news(say: Say, turn: HangmanTurn, extras: HangmanExtras): string {
  const { game, entry, board, outcome } = turn;
  const word = wordSoFar(turn);
  if (extras.guess !== undefined && entry?.act === 'visit')
    return around(say, replyToRepeat(parseGuess(extras.guess, game.setup)), word);
  const step = board.steps.find(({ id }) => id === entry?.id) ?? board.steps.at(-1);
  if (surrender(turn)) return '';
  if (!step) {
    const typed = alphabetIn(game.setup).letters === '';
    const invitation = typed ? 'hangman-type' : isShared(game.mode) ? 'hangman-anyone-taps' : 'hangman-tap';
    return lines(word, say(extras.guess === undefined ? invitation : 'hangman-not-played'));
  }
  const name = step.who && nameOf(say, step.who);
  const guess = plain(shown(say, step, game.setup, extras));
  return lines(
    name &&
      (step.effect === 'hint'
        ? say('hangman-who-hinted', { name })
        : say('hangman-who-guessed', { name, guess })),
    outcome !== 'lost' && around(say, replyTo(step), word),
  );
}

/** The gallows, and beside it the word's length, the guesses left and the misses. */
function drawing(say: Say, { game, board }: HangmanTurn, extras: HangmanExtras): string {
  const misses = board.steps.filter(isMiss);
  const isLetter = ({ effect }: Step): boolean => effect === 'consonant' || effect === 'vowel';
  const show = (step: Step): string => shown(say, step, game.setup, extras);
  const beside = [
    say('hangman-length', { length: board.length }),
    say('hangman-left', { left: board.guessesLeft }),
    ...(misses.length > 0
      ? [say('hangman-missed', { letters: misses.filter(isLetter).map(show).join(' ') })]
      : []),
    ...misses.filter((step) => !isLetter(step)).map(show),
  ];
  // The ground is left out, to save a line.
  const figure = gallows(board).slice(0, -1);
  const line = (_: unknown, at: number): string =>
    narrowed(`${(figure[at]?.slice(1) ?? '').padEnd(GALLOWS_COLUMNS)}${beside[at] ?? ''}`.trimEnd());
  return codeBlock(Array.from({ length: Math.max(figure.length, beside.length) }, line).join('\n'));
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
    say('hangman-score', { score: board.score }),
    game.saved && say('hangman-saved'),
    best === 'passed' && say('hangman-not-saved'),
  );
}

function definition(say: Say, { game, outcome }: HangmanTurn, { lexicon }: HangmanExtras): string {
  const found = outcome === 'open' ? undefined : definitionOf(game.setup, lexicon);
  return found
    ? `> ${say('hangman-definition', { ...found, headword: `**${found.headword}**`, gloss: plain(found.gloss) })}`
    : '';
}

/** Who found what, in a channel round. */
function credits(say: Say, { game, board }: HangmanTurn, extras: HangmanExtras): string {
  const finders = new Map<string, { who: Person; finds: string[] }>();
  for (const step of board.steps) {
    const { who, effect } = step;
    if (!who || (effect !== 'hit' && effect !== 'solved')) continue;
    finders.set(who.id, {
      who,
      finds: [...(finders.get(who.id)?.finds ?? []), shown(say, step, game.setup, extras)],
    });
  }
  const line = ({ who, finds }: { who: Person; finds: string[] }): string =>
    say('hangman-found', { name: nameOf(say, who), finds: finds.join(', ') });
  return fitting([...finders.values()].map(line), 2000).join('\n');
}

function controls(say: Say, turn: HangmanTurn, extras: HangmanExtras): ControlRow[] {
  const { game, board, outcome } = turn;
  if (outcome === 'open') {
    const solve = gameButton(game, 'solve', say('hangman-solve'), 'primary');
    const hint = hintButtons(say, game, extras, board.canHint);
    return [...keyboard(say, turn), row(solve, ...hint, ...giveUpButtons(say, game, extras))];
  }
  if (extras.best !== 'ask') return [row(...endButtons(say, game))];
  const save = gameButton(game, 'save', say('score-save'), 'success');
  return [row(save, gameButton(game, 'pass', say('hangman-not-now'))), row(...endButtons(say, game, false))];
}

/** A round as it stands. */
export function hangmanBoard(say: Say, turn: HangmanTurn, extras: HangmanExtras): Message {
  const { game, board, outcome } = turn;
  const { clue, deck, difficulty = 'normal' } = game.setup;
  const body = lines(
    clue && `**${say('hangman-clue', { clue: plain(clue) })}**`,
    news(say, turn, extras),
    // A win needs no gallows.
    outcome !== 'won' && drawing(say, turn, extras),
    result(say, turn, extras),
    credits(say, turn, extras),
    definition(say, turn, extras),
  );
  const embed = boardCard(say, hangman, turn, extras, {
    variant: difficulty === 'normal' ? deck : say('hangman-difficulty', { difficulty }),
    paragraphs: [body],
    question: extras.best === 'ask' && `**${say('hangman-best')}**`,
    key: lines(
      outcome === 'won' && say('hangman-score-key', { left: board.guessesLeft, letters: board.distinct }),
      isBuiltIn(game.setup) && say.language !== 'en' && say('hangman-word-is-english'),
    ),
  });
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
