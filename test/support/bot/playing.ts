import { afterAll, beforeAll, expect } from 'vitest';
import { scratchFile } from '../scratch.js';
import { storedGames } from '../stored.js';
import { type Lab, startLab } from './lab.js';
import type { Person } from './person.js';
import type { Reply } from './reply.js';

/** Settings under which every Hangman word is one of these. */
export const withWords = (...words: string[]) => ({ WORDS_FILE: scratchFile('words.txt', words.join('\n')) });

/** One bot for all the tests of a file. Each test gets a server of its own, so none sees another's games. */
export function sharedLab(options: Parameters<typeof startLab>[0] = {}) {
  let lab: Lab;
  beforeAll(async () => void (lab = await startLab(options)));
  afterAll(() => lab?.close());

  const user = (name: string, where = {}) =>
    lab.user(name, { server: expect.getState().currentTestName, ...where });
  const games = (person: Person) =>
    storedGames(lab.databaseUrl, `"serverId" = '${person.serverId ?? `dm:${person.id}`}'`);
  const secret = (person: Person, mode?: string) => secretOf(lab, person, mode);

  return {
    user,
    /** Every game in someone's server. */
    games,
    secret,
    requests: () => lab.requests,
    databaseUrl: () => lab.databaseUrl,
    lab: () => lab,
    /** Wins a game of Mastermind with this many guesses. */
    async crack(person: Person, guesses = 1, options = '') {
      await person.type(`/mastermind start ${options}`);
      const code = await secret(person, /daily/.test(options) ? 'daily' : undefined);
      for (let turn = 1; turn < guesses; turn++) await person.type(`/mastermind guess ${otherThan(code)}`);
      return person.type(`/mastermind guess ${code}`);
    },
  };
}

/** Looks in the database for the code or word of the open game that someone started. */
export async function secretOf(lab: Lab, person: Person, mode?: string): Promise<string> {
  const place = person.serverId ?? `dm:${person.id}`;
  const where = `"serverId" = '${place}' AND "userId" = '${person.id}' AND "outcome" = 'open'`;
  const games = (await storedGames(lab.databaseUrl, where)).filter((game) =>
    mode ? game.mode === mode : game.mode !== 'daily',
  );
  expect(games).toHaveLength(1);
  return games[0].setup.secret ?? games[0].setup.word;
}

/** A guess that differs from a code in every place. */
export const otherThan = (code: string) => [...code].map((peg) => (peg === 'R' ? 'G' : 'R')).join('');

/** Taps a code's colours. */
export async function tap(person: Person, board: Reply, code: string) {
  for (const peg of code) await person.press(board, peg);
}

/** The key that leads to Hangman's second page. */
export const MORE = /…$/;

/** Presses a button, by way of Hangman's second page if it is not on the board. */
export async function reach(person: Person, board: Reply, caption: string | RegExp) {
  const has = (wanted: string | RegExp) =>
    board.controls.some((it) => {
      const label = ('label' in it && it.label) || '';
      return typeof wanted === 'string' ? label === wanted : wanted.test(label);
    });
  return person.press(has(caption) || !has(MORE) ? board : await person.press(board, MORE), caption);
}

/** Taps a peg, counted from 1, in the row above the colours. */
export const tapPeg = (person: Person, board: Reply, place: number) =>
  person.answerTo(
    person.seat.use(board.message, board.controls[place - 1].custom_id!, [], board.contents.rows),
  );

/** Presses a button that asks first, and says yes. */
export const confirm = async (person: Person, board: Reply, caption: string | RegExp) =>
  person.press(await reach(person, board, caption), /^Yes/);

/** Plays a letter by touch, on whichever page has its key. */
export const touch = (person: Person, board: Reply, letter: string) =>
  reach(person, board, letter === 'ß' ? letter : letter.toUpperCase());

/** The word in a Hangman board's heading, without its spacing: "Q_EE_". */
export const wordOn = ({ text }: Reply) =>
  /^#+ (`.*`)$/m.exec(text)?.[1].replace(/[`\u00A0\u2002\u200F]/g, '');

/** Types Hangman guesses one after another, and gives the last reply. */
export async function spell(person: Person, guesses: Iterable<string>) {
  let reply: Reply;
  for (const guess of guesses) reply = await person.type(`/hangman guess:${guess}`);
  return reply!;
}

/** The top of each game's own board, from the leaderboard's menu. */
export const overview = async (person: Person) =>
  person.choose(await person.type('/leaderboard'), 'overview');

/** The rows of the tables in a leaderboard, with single spaces between their cells. */
export const tableRows = ({ text }: Reply) =>
  [...text.matchAll(/```\n.*\n([^`]*)\n```/g)].flatMap(([, rows]) =>
    rows.split('\n').map((row) => row.trim().replace(/ +/g, ' ')),
  );
