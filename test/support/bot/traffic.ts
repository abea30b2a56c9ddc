import { expect, onTestFinished, vi } from 'vitest';
import { ENGLISH } from '../../../src/language/alphabet.js';
import { drawCode, LEVELS } from '../../../src/games/mastermind/rules/code.js';
import { pick } from '../../../src/random.js';
import { seeded } from '../random.js';
import { storedGames } from '../stored.js';
import type { Lab } from './lab.js';
import type { Trouble } from './person.js';

const PLAYERS = 24;

/** Many players who move in both games, alone and in channel rounds, as fast as they are answered. */
export class Traffic {
  /** The interactions whose answer showed a move. */
  readonly #moves = new Set<string>();
  readonly #answers = new Array(PLAYERS).fill(0);
  readonly #players: Promise<void>[];
  #running = true;
  apologies = 0;

  constructor(
    private readonly lab: Lab,
    { servers = ['North', 'South', 'West'], ...trouble }: Trouble & { servers?: string[] } = {},
  ) {
    this.#players = this.#answers.map((_, index) => {
      const player = lab.user(`Player ${index}`, { server: servers[index % servers.length] });
      return this.#play(player.with(trouble), index);
    });
    onTestFinished(() => this.#stop());
  }

  /** Waits until every player has been answered a few more times. */
  async served(timeout = 30_000) {
    const before = [...this.#answers];
    const waiting = () => this.#answers.filter((answers, index) => answers < before[index] + 3);
    await vi.waitFor(() => expect(waiting(), this.lab.output.slice(-2000)).toEqual([]), timeout);
  }

  /** Checks that the bot serves, ends the traffic, and checks what is stored. */
  async check() {
    await this.served();
    await this.#stop();
    return this.checkStored();
  }

  /** Checks that every move answered so far is stored, and none twice. Gives their number. */
  async checkStored() {
    const answered = [...this.#moves];
    const games = await storedGames(this.lab.databaseUrl);
    // A first guess at Mastermind is a start and a move under one id.
    const stored = games.flatMap(({ kind, log }) =>
      log.filter(({ act }) => act === 'move' || (act === 'start' && kind === 'hangman')).map(({ id }) => id),
    );
    const distinct = new Set(stored);
    expect(stored.length, 'moves stored twice').toBe(distinct.size);
    expect(
      answered.filter((id) => !distinct.has(id)),
      'moves lost',
    ).toEqual([]);
    const open = games.filter(({ outcome }) => outcome === 'open').map(({ slot }) => slot);
    expect(open.length, 'two games open in a slot').toBe(new Set(open).size);
    return answered.length;
  }

  async #stop() {
    this.#running = false;
    await Promise.all(this.#players);
  }

  async #play(player, index: number) {
    const random = seeded(`player ${index}`);
    while (this.#running) {
      const line = pick(
        [
          `/mastermind guess ${drawCode(LEVELS.classic, random)}`,
          `/hangman guess:${pick([...ENGLISH.letters], random)} mode:solo`,
          `/hangman guess:${pick([...ENGLISH.letters], random)} mode:channel`,
        ],
        random,
      );
      const exchange = player.seat.type(line);
      const reply = await player.answerTo(exchange).catch(() => undefined);
      if (!reply) continue;
      if (reply.text.includes('something went wrong')) {
        this.apologies++;
      } else {
        this.#answers[index]++;
        if (!/already guessed|Nothing was played|That was not played/.test(reply.text))
          this.#moves.add(exchange.id);
      }
    }
  }
}
