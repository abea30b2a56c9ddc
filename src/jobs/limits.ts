const MiB = 2 ** 20;

/** The limits on a job in Discord, where one person's file must not take the bot from everyone else. */
export const LIMITS = {
  fileBytes: 25 * MiB,
  unpackedBytes: 64 * MiB,
  resultBytes: 64 * MiB,
  /** More than any file of real proteins holds within `unpackedBytes`. It bounds the memory for their names. */
  proteins: 2_000_000,
  markers: 100_000,
  /** Residues times the letters of all markers. */
  work: 5e11,
} as const;
