import type { InteractionApi, Recipient } from './interaction-api.js';
import { payloadOf } from './payload.js';
import type { Message } from './views/reply.js';

/** A token lasts 15 minutes. Discord bans an address that uses too many dead ones, so the last is left unused. */
const TOKEN_MS = 14 * 60_000;
const MOST_REMEMBERED = 10_000;
/** With this many edits unanswered Discord is struggling, and answers matter more. */
const MOST_UNDER_WAY = 200;

/** A message that has been sent, with what can edit it. */
export interface Sent {
  readonly message: Message;
  /** What a press will know it by: its id, or else the id of the interaction that it answered. */
  readonly name: string;
  /** The one person who sees it, or nothing if the channel does. */
  readonly viewer: string;
  readonly recipient: Recipient;
  /** Its id, if it is not the recipient's first response. */
  readonly followUpId?: string | undefined;
}

interface Remembered extends Omit<Sent, 'message' | 'viewer'> {
  readonly series: string;
  readonly stage: number;
  readonly line: string;
  readonly expires: number;
}

/**
 * Shrinks a message to a line once a later stage of its series is posted for the same eyes. Nothing waits for that,
 * and it is tried once. Tokens are only remembered, never stored: a restart costs no more than a message left whole.
 */
export class Shrinker {
  /** The oldest first. */
  readonly #byName = new Map<string, Remembered>();
  readonly #bySeries = new Map<string, Set<Remembered>>();
  /** How many presses of a message are being answered. Any of them may make it something else. */
  readonly #presses = new Map<string, number>();
  /** The messages that are being shrunk. */
  readonly #underWay = new Map<string, Promise<unknown>>();
  /** The latest redrawing of each message that a shrinking may yet land on. */
  readonly #overtaken = new Map<string, Sent>();

  constructor(private readonly api: Pick<InteractionApi, 'edit'>) {}

  /** Leaves a pressed message alone until `release`. An answer that edits it comes between `forget` and `redrawn`. */
  hold(names: readonly string[]): { forget: () => void; redrawn: (sent: Sent) => void; release: () => void } {
    const count = (change: number): void => {
      for (const name of names) {
        const presses = (this.#presses.get(name) ?? 0) + change;
        if (presses > 0) this.#presses.set(name, presses);
        else this.#presses.delete(name);
      }
    };
    count(1);
    const shrinking = names.map((name) => this.#underWay.get(name)).find(Boolean);
    return {
      forget: () => names.forEach((name) => this.#forget(this.#byName.get(name))),
      redrawn: (sent) => {
        this.#forget(this.#byName.get(sent.name));
        this.#remember(sent);
        if (shrinking) void this.#restore(sent, shrinking);
      },
      release: () => count(-1),
    };
  }

  /** Notes a new message, and shrinks those that it outdates. It is itself outdated if it was overtaken. */
  posted(sent: Sent): void {
    const { series } = sent.message;
    if (!series) return;
    this.#remember(sent);
    const all = [...(this.#bySeries.get(`${series.name}/${sent.viewer}`) ?? [])];
    const latest = all.reduce((most, { stage }) => Math.max(most, stage), series.stage);
    for (const old of all) if (old.stage < latest && !this.#presses.has(old.name)) this.#shrink(old);
  }

  #remember({ message, viewer, ...address }: Sent): void {
    if (message.series?.line === undefined) return;
    const { name, stage, line } = message.series;
    const series = `${name}/${viewer}`;
    const entry = { ...address, series, stage, line, expires: Date.now() + TOKEN_MS };
    this.#byName.set(entry.name, entry);
    this.#bySeries.set(series, (this.#bySeries.get(series) ?? new Set<Remembered>()).add(entry));
    for (const oldest of this.#byName.values()) {
      if (this.#byName.size <= MOST_REMEMBERED && oldest.expires > Date.now()) break;
      this.#forget(oldest);
    }
  }

  #forget(entry: Remembered | undefined): void {
    if (!entry) return;
    this.#byName.delete(entry.name);
    const series = this.#bySeries.get(entry.series);
    series?.delete(entry);
    if (series?.size === 0) this.#bySeries.delete(entry.series);
  }

  #shrink(entry: Remembered): void {
    this.#forget(entry);
    if (entry.expires <= Date.now() || this.#underWay.size >= MOST_UNDER_WAY) return;
    const call = this.#edit(entry, { text: entry.line, embeds: [] });
    this.#underWay.set(entry.name, call);
    void call.then(() => this.#underWay.delete(entry.name));
  }

  /** A press that crossed a shrinking may have been answered first, so its answer is sent again afterwards. */
  async #restore(sent: Sent, shrinking: Promise<unknown>): Promise<void> {
    this.#overtaken.set(sent.name, sent);
    await shrinking;
    if (this.#overtaken.get(sent.name) !== sent) return;
    this.#overtaken.delete(sent.name);
    await this.#edit(sent, sent.message);
  }

  /** The message may have been deleted or dismissed, and nobody needs to hear of that. */
  #edit({ recipient, followUpId }: Remembered | Sent, message: Message): Promise<unknown> {
    return this.api.edit(recipient, payloadOf(message, 'edit'), [], followUpId).catch(() => undefined);
  }
}
