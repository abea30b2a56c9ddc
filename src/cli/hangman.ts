import { randomUUID } from 'node:crypto';
import type { Config } from '../config.js';
import type { Caller } from '../core/caller.js';
import type { Turn } from '../core/game/game.js';
import { standingsTable } from '../core/game/standings-text.js';
import { type Hangman, hangman, parseGuess } from '../core/hangman/game.js';
import * as sentences from '../core/hangman/sentences.js';
import { english } from '../core/language/say.js';
import { clip } from '../core/prose.js';
import { loadLexicon } from '../files/words.js';
import { createPlay, type Play } from '../play/play.js';
import { Store } from '../store/store.js';
import { type Ask, dialogue, say } from './dialogue.js';

const SEPARATOR = '------------';

/** Everyone who plays in a terminal shares one board, apart from those of Discord's servers. */
const callerNamed = (name: string): Caller => ({
  requestId: randomUUID(),
  at: new Date(),
  userId: `terminal:${name.toLowerCase()}`,
  name,
  serverId: 'terminal',
  channelId: '',
  moderator: false,
  manager: false,
});

/** Asks until the answer fits, or the input ends. */
async function insist(
  ask: Ask,
  prompt: string,
  fits: RegExp,
  otherwise: string,
): Promise<string | undefined> {
  for (;;) {
    const answer = await ask(prompt);
    if (answer === undefined || fits.test(answer)) return answer;
    console.error(otherwise);
  }
}

/** Plays a round to its end, or to the end of input. */
async function round(ask: Ask, { hangman: games }: Play, name: string): Promise<Turn<Hangman>> {
  // A round that was left open may have come from another words file.
  if (await games.isTaken(callerNamed(name), { mode: 'solo' })) await games.giveUp(callerNamed(name), {});
  let turn = await games.start(callerNamed(name), { mode: 'solo' });
  say(sentences.opening(turn.game.setup.word), sentences.progress(turn.board), SEPARATOR);
  while (turn.outcome === 'open') {
    say(...sentences.gallows(turn.board), `You have ${sentences.guessesLeft(turn.board)}.`);
    say(`Available letters: ${turn.board.available.join('')}`);
    const text = await ask('Please guess a letter: ');
    if (text === undefined) break;
    turn = await games.guess(callerNamed(name), text, { id: turn.game.id });
    const progress = sentences.progress(turn.board);
    const step = turn.entry?.act === 'move' ? turn.board.steps.at(-1) : undefined;
    say(
      ...(step ? sentences.verdict(step, progress) : [sentences.repeatVerdict(parseGuess(text), progress)]),
      SEPARATOR,
    );
  }
  return turn;
}

async function game(ask: Ask, play: Play): Promise<void> {
  const answer = await insist(
    ask,
    'What is your name? ',
    /\S/,
    'Type a name, under which to keep your best score.',
  );
  if (answer === undefined) return;
  const name = clip(answer, 32);
  const { game, board, outcome } = await round(ask, play, name);
  if (outcome === 'open') return;

  if (outcome === 'won') say(sentences.CONGRATULATIONS, sentences.scoreLine(board.score));
  else say(...sentences.gallows(board), sentences.lossLine(game.setup.word));
  const found = play.hangman.lexicon.define(game.setup.word);
  if (found) say(`${found.headword} (${found.part}): ${found.gloss}`);

  if (!(await play.records.isPersonalBest(game))) return;
  const wish = await insist(
    ask,
    'That is your best. Save your score? (y/n) ',
    /^(y|yes|n|no)$/i,
    'Type y or n.',
  );
  if (!/^y/i.test(wish ?? '')) return;
  await play.records.save(callerNamed(name), game.kind, game.id);
  say('Your score is saved.');
}

async function leaderboard({ leaderboards }: Play): Promise<void> {
  const standings = await leaderboards.page(
    callerNamed(''),
    { kind: hangman, by: 'score', period: 'all' },
    0,
    1000,
  );
  say(...(standings.players > 0 ? standingsTable(english, standings, 60) : ['No score has been saved yet.']));
}

async function menu(ask: Ask, play: Play): Promise<void> {
  say('Welcome to the game Hangman!');
  for (;;) {
    const prompt = 'Choose play (p), leaderboard (l) or quit (q): ';
    const choice = await insist(ask, prompt, /^(p|play|l|leaderboard|q|quit)$/i, 'Type p, l or q.');
    if (choice === undefined || /^q/i.test(choice)) return say('Thanks for playing, goodbye!');
    await (/^p/i.test(choice) ? game(ask, play) : leaderboard(play));
  }
}

/** Plays Hangman from a menu, with best scores kept in the database. */
export async function playHangman(config: Config, wordsFile = config.WORDS_FILE): Promise<void> {
  const lexicon = loadLexicon(wordsFile, console.error);
  const store = await Store.open(config.DATABASE_URL);
  try {
    await dialogue((ask) => menu(ask, createPlay(store, lexicon)));
  } finally {
    await store.close();
  }
}
