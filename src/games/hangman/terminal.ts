import { randomUUID } from 'node:crypto';
import type { Caller } from '../../caller.js';
import { Mistake } from '../../language/mistake.js';
import type { Label } from '../../language/phrase.js';
import { clip } from '../../language/prose.js';
import { english } from '../../language/say.js';
import { type Ask, say } from '../../terminal/dialogue.js';
import type { Leaderboards } from '../play/leaderboards.js';
import type { Records } from '../play/records.js';
import type { Turn } from '../rules/game.js';
import { standingsTable } from '../rules/standings-text.js';
import type { HangmanGames } from './moves.js';
import { type Hangman, hangman } from './rules/game.js';
import { parseGuess } from './rules/guess.js';
import { gallows, progress, replyTo, replyToRepeat } from './rules/sentences.js';
import { termOf } from './rules/setup.js';
import { definitionOf } from './rules/word-list.js';

/** What Hangman in a terminal works with. */
interface UseCases {
  readonly hangman: HangmanGames;
  readonly records: Records;
  readonly leaderboards: Leaderboards;
}

const SEPARATOR = '------------';

/** Everyone who plays in a terminal shares one board, apart from those of Discord's servers. */
const callerNamed = (name: string): Caller => ({
  requestId: randomUUID(),
  at: new Date(),
  userId: `terminal:${name.toLowerCase()}`,
  name,
  serverId: 'terminal',
  channelId: '',
  homeChannelId: '',
  roleIds: [],
  moderator: false,
  manager: false,
});

/** Asks until the answer fits, or the input ends. */
async function insist(ask: Ask, prompt: Label, fits: RegExp, otherwise: Label): Promise<string | undefined> {
  for (;;) {
    const answer = await ask(english(prompt));
    if (answer === undefined || fits.test(answer)) return answer;
    console.error(english(otherwise));
  }
}

function answerTo(text: string, { game, board, entry }: Turn<Hangman>): string[] {
  const step = entry?.act === 'move' ? board.steps.at(-1) : undefined;
  const { lead, cost } = step ? replyTo(step) : replyToRepeat(parseGuess(text, game.setup));
  return [`${english(lead)} ${progress(board)}`, ...(cost ? [english(cost)] : [])];
}

/** Plays a round to its end, or to the end of input. */
async function round(ask: Ask, { hangman: games }: UseCases, name: string): Promise<Turn<Hangman>> {
  // A round that was left open may have come from another words file.
  if (await games.openIn(callerNamed(name), { mode: 'solo' })) await games.giveUp(callerNamed(name), {});
  let turn = await games.start(callerNamed(name), { mode: 'solo' });
  const { clue } = turn.game.setup;
  say(
    english('hangman-opening', { length: turn.board.length }),
    ...(clue ? [english('hangman-clue', { clue })] : []),
  );
  say(progress(turn.board), SEPARATOR);
  while (turn.outcome === 'open') {
    const { guessesLeft: left, available } = turn.board;
    say(...gallows(turn.board), english('hangman-you-have', { left }));
    if (available.length > 0) say(english('hangman-available', { letters: available.join('') }));
    const text = await ask(english('hangman-ask-guess'));
    if (text === undefined) break;
    try {
      turn = await games.guess(callerNamed(name), text, { id: turn.game.id });
      say(...answerTo(text, turn), SEPARATOR);
    } catch (error) {
      if (!(error instanceof Mistake) || error.code !== 'hangman-other-alphabet') throw error;
      console.error(error.message);
    }
  }
  return turn;
}

async function game(ask: Ask, play: UseCases): Promise<void> {
  const answer = await insist(ask, 'hangman-ask-name', /\S/, 'hangman-ask-name-again');
  if (answer === undefined) return;
  const name = clip(answer, 32);
  const { game, board, outcome } = await round(ask, play, name);
  if (outcome === 'open') return;

  if (outcome === 'won') say(english('hangman-won'), english('hangman-score', { score: board.score }));
  else say(...gallows(board), english('hangman-lost', { word: termOf(game.setup) }));
  const found = definitionOf(game.setup, play.hangman.lexicon);
  if (found) say(english('hangman-definition', found));

  if (!(await play.records.isPersonalBest(game))) return;
  const saving = await insist(ask, 'hangman-ask-save', /^(y|yes|n|no)$/i, 'hangman-ask-save-again');
  if (!/^y/i.test(saving ?? '')) return;
  await play.records.save(callerNamed(name), game.kind, game.id);
  say(english('hangman-score-saved'));
}

async function leaderboard({ leaderboards }: UseCases): Promise<void> {
  const standings = await leaderboards.page(
    callerNamed(''),
    { kind: hangman, by: 'score', period: 'all' },
    0,
    1000,
  );
  say(...(standings.players > 0 ? standingsTable(english, standings, 60) : [english('hangman-no-scores')]));
}

/** Plays Hangman from a menu, with best scores kept in the database. */
export async function menu(ask: Ask, play: UseCases): Promise<void> {
  say(english('hangman-welcome'));
  for (;;) {
    const choice = await insist(
      ask,
      'hangman-menu',
      /^(p|play|l|leaderboard|q|quit)$/i,
      'hangman-menu-again',
    );
    if (choice === undefined || /^q/i.test(choice)) return say(english('hangman-goodbye'));
    await (/^p/i.test(choice) ? game(ask, play) : leaderboard(play));
  }
}
