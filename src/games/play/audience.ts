import type { Game } from '../rules/game.js';
import { MODES } from '../rules/modes.js';
import type { GameStores } from '../store/stores.js';
import type { Target } from './choice.js';

/** Whether only its player is to see a game from now on. `private` is undefined in a game that is just starting. */
export async function isPrivate(
  store: GameStores,
  game: Pick<Game, 'mode' | 'serverId'> & { readonly private?: boolean },
  target: Target,
): Promise<boolean> {
  const { audience } = MODES[game.mode];
  if (audience !== 'chosen') return audience === 'private';
  const asked = target.private ?? game.private ?? target.startsPrivate ?? false;
  // The server is asked only when a game would come into the channel, so an ordinary move reads no settings.
  if (asked || game.private === false) return asked;
  return (await store.servers.settings(game.serverId)).privateBoards;
}
