// Work that is done at a set time, with no interaction: what the store keeps of it, and what a worker needs.

/** Some work and its time, in milliseconds. */
export interface DueWork {
  /** `command:action:argument…`. Rows outlive releases, so like a custom id it is a contract. */
  readonly key: string;
  readonly serverId: string;
  readonly at: number;
}

/** How far some work has got with its posts. */
export interface PostRecord {
  /** How many are known to have been made. */
  readonly posted: number;
  /** When the next one was sent, if Discord's answer to it was never recorded. */
  readonly sendingAt: number | null;
}

/** Work that one process has taken, for as long as it keeps up the lease. */
export interface Claim extends Omit<DueWork, 'at'>, PostRecord {
  readonly id: string;
  /** How many times the work has been begun, this time included. */
  readonly tries: number;
}

/** Which work to look for. */
export interface DueSearch {
  readonly now: number;
  readonly most: number;
  readonly first: 'oldest' | 'newest';
  readonly exceptServers: readonly string[];
}

/** The work that all processes share. A claim whose lease was lost to another process changes nothing. */
export interface DueQueue {
  /** Takes some work whose time has come, at most one piece for each server, until `leaseEnd`. */
  claim(search: DueSearch, leaseEnd: number): Promise<Claim[]>;
  /** Extends leases. */
  renew(claims: readonly Claim[], leaseEnd: number): Promise<void>;
  /** Notes how far the posts have got, and says whether the claim still holds. */
  record(claim: Claim, record: PostRecord): Promise<boolean>;
  /** Puts work back until a later time. Only a try that `failed` counts towards giving up. */
  release(claim: Claim, at: number, failed: boolean): Promise<void>;
  /** Ends work, or leaves it for another run if it was scheduled again meanwhile. */
  finish(claim: Claim): Promise<void>;
}
