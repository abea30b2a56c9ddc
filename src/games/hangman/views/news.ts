// What a board says of the guesses: the latest, and who found what.
import { fitting, lines, plain, plainName } from '../../../discord/views/text.js';
import { capital } from '../../../language/alphabet.js';
import type { Say } from '../../../language/say.js';
import type { Person } from '../../rules/entries.js';
import type { Turn } from '../../rules/game.js';
import { isShared } from '../../rules/modes.js';
import { earlierTry, type Hangman, isMiss, type Step } from '../rules/game.js';
import { parseGuess } from '../rules/guess.js';
import { replyTo, replyToRepeat } from '../rules/sentences.js';
import { alphabetIn, type Setup } from '../rules/setup.js';
import { isUnfit, type Lexicon } from '../rules/word-list.js';
import { moreLabel } from './keyboard.js';

/** What the news needs beside its game. */
export interface NewsExtras {
  readonly lexicon: Pick<Lexicon, 'offends'>;
  /** The guess that the player sent, whether or not it was played. */
  readonly guess?: string | undefined;
}

const nameOf = (say: Say, who: Person): string => plainName(who.name || say('hangman-someone'));

/** A guess as Markdown: in capitals, unless it is invalid or the filter hides it. */
export function shown(say: Say, { text, effect }: Step, setup: Setup, { lexicon }: NewsExtras): string {
  if (effect === 'invalid') return say('hangman-shown-invalid');
  if (effect === 'solved') return say('hangman-the-word');
  if (effect === 'word' && isUnfit(text, setup, lexicon)) return say('hangman-shown-unfit');
  return `**${plain([...text].map((letter) => capital(letter, alphabetIn(setup))).join(''))}**`;
}

/** The emoji that says how a step went. */
export const markOf = (step: Step): string => (step.effect === 'hint' ? '💡' : isMiss(step) ? '❌' : '✅');

function invitation(say: Say, { game }: Turn<Hangman>): string {
  const alphabet = alphabetIn(game.setup);
  if (alphabet.letters === '') return say('hangman-type');
  return say(isShared(game.mode) ? 'hangman-anyone-taps' : 'hangman-tap', { more: moreLabel(alphabet) });
}

/** The whole channel reads a round's board, so there it is never "you" who guessed. */
function repeat(say: Say, { game, board }: Turn<Hangman>, text: string, extras: NewsExtras): string {
  const parsed = parseGuess(text, game.setup);
  const step = earlierTry(game.setup, board, parsed);
  if (!step || step.effect === 'invalid') return say('hangman-again-invalid');
  const guess = shown(say, step, game.setup, extras);
  if (!step.who) return `${say(replyToRepeat(parsed).lead)} ${guess}`;
  return say('hangman-again', { guess, name: nameOf(say, step.who), hinted: step.effect === 'hint' });
}

function verdict(say: Say, step: Step, setup: Setup, extras: NewsExtras): string {
  const { lead, cost } = replyTo(step);
  const guess = shown(say, step, setup, extras);
  const name = step.who && nameOf(say, step.who);
  if (step.effect === 'hint')
    return `${markOf(step)} ${name ? `${say('hangman-who-hinted', { name })} ` : ''}${say(lead)} ${guess}`;
  const solo = step.effect === 'invalid' ? say(lead) : `${say(lead)} ${guess}`;
  const said = name ? say('hangman-who-guessed', { name, guess }) : solo;
  return lines(`${markOf(step)} ${said}`, cost && say(cost));
}

/** What came of this interaction, or else of the latest move. */
export function news(say: Say, turn: Turn<Hangman>, extras: NewsExtras): string {
  const { game, entry, board, outcome } = turn;
  if (extras.guess !== undefined && entry?.act === 'visit') return repeat(say, turn, extras.guess, extras);
  const step = board.steps.find(({ id }) => id === entry?.id) ?? board.steps.at(-1);
  // The result speaks for a game that is over, but does not say whose guess ended a round.
  if (outcome !== 'open' && !(step?.who && board.outcome !== 'open')) return '';
  if (step) return verdict(say, step, game.setup, extras);
  return extras.guess === undefined ? invitation(say, turn) : say('hangman-not-played');
}

/** Who found what, in a channel round. */
export function credits(say: Say, { game, board }: Turn<Hangman>, extras: NewsExtras): string {
  const finders = new Map<string, { who: Person; finds: string[] }>();
  for (const step of board.steps) {
    const { who, effect } = step;
    if (!who || (effect !== 'hit' && effect !== 'solved')) continue;
    const find = shown(say, step, game.setup, extras).replace(/^\*\*|\*\*$/g, '');
    finders.set(who.id, { who, finds: [...(finders.get(who.id)?.finds ?? []), find] });
  }
  const line = ({ who, finds }: { who: Person; finds: string[] }): string =>
    `-# ${say('hangman-found', { name: nameOf(say, who), finds: finds.join(', ') })}`;
  return fitting([...finders.values()].map(line), 2000).join('\n');
}
