import { randomUUID } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Request } from '../../../commands/command.js';
import { games, played } from '../../../commands/index.js';
import type { Caller } from '../../caller.js';
import { newCard } from '../../classroom/challenges/views/card.js';
import { draftDeck } from '../../classroom/decks/job.js';
import type { Message } from '../../discord/views/reply.js';
import { note } from '../../discord/views/style.js';
import type { Lexicon } from '../../games/hangman/rules/word-list.js';
import { english } from '../../language/say.js';
import { createPlay, type Play } from '../../play.js';
import { openStore } from '../../store.js';
import { createJobs } from '../../tasks/workers.js';

const DECK = { name: 'Sample', content: 'term,clue\nnucleus,Holds the DNA' };
const FILE = { name: 'sample.csv', data: Buffer.from(DECK.content) };

const caller = (): Caller => ({
  ...{ requestId: randomUUID(), at: new Date(), userId: '1', name: 'Labmate', serverId: '1' },
  ...{ channelId: '1', homeChannelId: '1', roleIds: [], moderator: false, manager: true },
});

/** A race of each game is the one way to every kind of board. */
async function boardsOf(play: Play, jobs: Request['jobs']): Promise<Map<string, Message>> {
  const request = (): Request => ({
    ...{
      caller: caller(),
      say: english,
      play,
      jobs,
      privacyPolicy: undefined,
      mayPost: true,
      isShutOut: () => Promise.resolve(false),
      replyKey: '',
      uploadLimit: 0,
    },
    ...{ download: () => Promise.resolve(FILE.data), expect: () => undefined, progress: () => undefined },
  });
  await play.decks.add(caller(), DECK.name, () => draftDeck({ content: DECK.content }));
  const samples = new Map<string, Message>();
  for (const {
    definition: { rules, puzzle },
    resume,
  } of played) {
    const source = puzzle?.sources?.includes('deck') ? { deck: DECK.name } : {};
    const race = await play.challenges.start(caller(), { kind: rules.id, source, rounds: 1, replyKey: null });
    const { current } = await play.attempts.advance(caller(), race);
    if (current) samples.set(english(rules.title), await resume(request(), current.id));
    await play.challenges.end(caller(), race);
    samples.set(english('check-card'), newCard(english, race, true));
  }
  return samples;
}

/** One message of each kind, by its name. The games are real, in a database that is thrown away. */
export async function sampleMessages(lexicon: Lexicon): Promise<Map<string, Message>> {
  const folder = await mkdtemp(join(tmpdir(), 'labmate-check-'));
  const [store, jobs] = [await openStore(`file:${join(folder, 'samples.db')}`), createJobs(1)];
  try {
    const boards = await boardsOf(createPlay(store, lexicon, games), jobs.of('1'));
    return boards.set(english('check-file'), { ...note(english('check-file')), files: [FILE] });
  } finally {
    await Promise.all([store.close(), jobs.close()]);
    await rm(folder, { recursive: true });
  }
}
