import { storedGames } from '../stored.js';
import type { Person } from './person.js';
import { confirm } from './playing.js';
import type { Reply } from './reply.js';

/** A question's roots by the formula, as a pupil might type them. */
function rootsOf({ a, b, c }) {
  const discriminant = b * b - 4 * a * c;
  return discriminant < 0 ? 'none' : `(${-b} +- sqrt(${discriminant}))/(${2 * a})`;
}

/** Plays a challenge's puzzles, with their secrets looked up in a database. */
export function puzzlesIn(databaseUrl: () => string) {
  async function current(person: Person) {
    const where = `"serverId" = '${person.serverId}' AND "userId" = '${person.id}' AND "mode" = 'challenge'`;
    const open = await storedGames(databaseUrl(), `${where} AND "outcome" = 'open'`);
    return open.sort((one, other) => one.log[0].at - other.log[0].at).at(-1);
  }

  /** Sends a guess or an answer: typed for the two games, and in its form for a question. */
  async function answer(person: Person, board: Reply, text: string) {
    const { kind } = await current(person);
    if (kind === 'quadratic') return person.submit(await person.press(board, 'Answer'), { answer: text });
    return person.type(kind === 'hangman' ? `/hangman guess:${text}` : `/mastermind guess ${text}`);
  }

  async function secret(person: Person): Promise<string> {
    const { setup } = await current(person);
    return setup.secret ?? setup.word ?? rootsOf(setup);
  }

  /** Presses Play, and then for each letter solves a puzzle (`y`) or gives it up (`n`). */
  async function play(person: Person, card: Reply, plan: string) {
    let board = await person.press(card, 'Play');
    for (const step of plan)
      board =
        step === 'y'
          ? await answer(person, board, await secret(person))
          : await confirm(person, board, 'Give up');
    return board;
  }

  return { current, answer, secret, play };
}
