import type { Clients } from '../../database/access.js';
import { DueStore } from '../../database/due-work.js';
import { DailyStore } from './dailies.js';
import { GameStore } from './games.js';
import { LeaderboardStore } from './leaderboards.js';
import { EarningStore } from './league.js';
import { MentionStore } from './mentions.js';
import { PlayerStore } from './players.js';
import { RecordStore } from './records.js';
import { ServerStore } from './servers.js';

/** All that is kept for games. */
export interface GameStores {
  readonly games: GameStore;
  readonly leaderboards: LeaderboardStore;
  readonly earnings: EarningStore;
  readonly mentions: MentionStore;
  readonly records: RecordStore;
  readonly servers: ServerStore;
  readonly players: PlayerStore;
  readonly dailies: DailyStore;
  readonly due: DueStore;
}

export const gameStores = ({ client, direct, reports }: Clients): GameStores => ({
  games: new GameStore(client, direct),
  leaderboards: new LeaderboardStore(reports),
  earnings: new EarningStore(direct),
  mentions: new MentionStore(client),
  records: new RecordStore(client),
  servers: new ServerStore(client),
  players: new PlayerStore(client, direct, reports),
  dailies: new DailyStore(reports),
  due: new DueStore(client, direct),
});
