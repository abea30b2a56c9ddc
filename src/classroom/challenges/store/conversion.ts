import type { Session } from '../../../database/access.js';
import { changeEach } from '../../../database/change-each.js';
import { challengeKey } from '../rules/challenge.js';

/** Gives each challenge its key. SQLite knows the cases of a to z only. */
export const storeChallengeKeys = (session: Session): Promise<void> =>
  changeEach<{ id: string; name: string }>(
    session,
    `SELECT "id", "name" FROM "Challenge" WHERE "name" <> ''`,
    { table: 'Challenge', columns: ['key'], values: ({ name }) => [challengeKey(name)] },
  );
