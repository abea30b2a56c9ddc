import { createHash } from 'node:crypto';
import type { Claim, DueQueue } from '../../jobs/due-work.js';
import type { DiscordClock } from '../clock.js';
import type { PostOutcomes } from '../post-refusal.js';
import type { Message } from '../views/reply.js';
import type { Channels } from './channels.js';
import type { Pace } from './pace.js';

/** Discord remembers a nonce for "a few minutes". This is as long as it can be counted on. */
export const NONCE_MEMORY_MS = 2 * 60_000;
const NONCE_CHARACTERS = 25;

/** What posts are made with. */
export interface Posting {
  readonly queue: DueQueue;
  readonly channels: Pick<Channels, 'post' | 'edit'>;
  readonly outcomes: PostOutcomes;
  readonly pace: Pace;
  readonly clock: Pick<DiscordClock, 'now'>;
}

/**
 * The posts and edits of one run of some due work. Each post is noted in the database before it is sent and again
 * when it is made, and its nonce covers the time between the two notes.
 */
export class DuePosts {
  #next = 0;
  readonly #posted: number;

  constructor(
    private readonly claim: Claim,
    private readonly posting: Posting,
  ) {
    // A process died while it was sending a post, too long ago for the nonce to help. The first note is written just
    // before the request leaves, and the second only after Discord's answer, so the post was very likely made.
    const { posted, sendingAt } = claim;
    const forgotten = sendingAt !== null && posting.clock.now() - sendingAt > NONCE_MEMORY_MS;
    this.#posted = forgotten ? posted + 1 : posted;
  }

  readonly post = async (channelId: string, message: Message): Promise<boolean> => {
    const { channels, outcomes, pace, clock } = this.posting;
    const index = this.#next++;
    if (index < this.#posted) return true;
    await pace.turn();
    await this.#record(index, clock.now());
    const refusal = await channels
      .post(channelId, message, this.#nonce(index))
      .catch(async (error: unknown) => {
        await this.#record(index, null);
        throw error;
      });
    await this.#record(refusal ? index : index + 1, null);
    if (refusal) await outcomes.refused(this.claim.serverId, channelId, refusal, new Date(clock.now()));
    else await outcomes.allowed(this.claim.serverId, channelId);
    return !refusal;
  };

  readonly edit = async (
    channelId: string,
    messageId: string,
    message: Message,
    replyKey?: string,
  ): Promise<boolean> => {
    await this.posting.pace.turn();
    return this.posting.channels.edit(channelId, messageId, message, replyKey);
  };

  #nonce(index: number): string {
    return createHash('sha256')
      .update(`${index}:${this.claim.key}`)
      .digest('base64url')
      .slice(0, NONCE_CHARACTERS);
  }

  async #record(posted: number, sendingAt: number | null): Promise<void> {
    if (!(await this.posting.queue.record(this.claim, { posted, sendingAt })))
      throw new Error('The lease ran out, and the work is no longer this process’s.');
  }
}
