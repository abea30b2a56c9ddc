import { randomUUID } from 'node:crypto';
import { games } from '../../commands/index.js';
import type { Caller } from '../../src/caller.js';
import { loadLexicon } from '../../src/games/hangman/read/words.js';
import { createPlay } from '../../src/play.js';
import type { Seat } from '../../src/playground/standin/seat.js';
import { questionGame } from '../../src/quadratic/questions/definition.js';
import type { Question } from '../../src/quadratic/questions/rules/question.js';
import { openStore } from '../../src/store.js';

const callerAt = ({ member }: Seat): Caller => ({
  requestId: randomUUID(),
  at: new Date(),
  userId: member.user.id,
  name: member.user.username,
  serverId: member.server?.id ?? null,
  channelId: member.channel.id,
  homeChannelId: member.channel.id,
  roleIds: [],
  moderator: false,
  manager: true,
});

/** Has a class play a whole challenge, straight on the database. Every question gets a wrong answer, and then the right one. */
export async function playThrough(
  url: string,
  [teacher, ...pupils]: readonly [Seat, ...Seat[]],
  rounds: number,
  due?: string,
): Promise<string> {
  const store = await openStore(url);
  const play = createPlay(store, await loadLexicon(undefined, () => undefined), games);
  const proposal = {
    kind: 'quadratic',
    source: {},
    replyKey: null,
    rounds,
    ...(due ? { due } : { minutes: 60 }),
  };
  const challenge = await play.challenges.start(callerAt(teacher), proposal);
  async function answerAll(pupil: Seat): Promise<void> {
    for (let game; (game = (await play.attempts.advance(callerAt(pupil), challenge)).current);) {
      const { a, b, c } = game.setup as Question;
      for (const answer of [
        '99, 98',
        `(-(${b}) +- sqrt(${Number(b) ** 2 - 4 * Number(a) * Number(c)}))/(${2 * Number(a)})`,
      ])
        await play.of(questionGame).answer(callerAt(pupil), game.id, answer);
    }
  }
  for (let first = 0; first < pupils.length; first += 50)
    await Promise.all(pupils.slice(first, first + 50).map(answerAll));
  await store.close();
  return challenge.id;
}
