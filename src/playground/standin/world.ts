import type { APIGatewaySessionStartLimit } from 'discord-api-types/v10';
import type { Channels } from './channels.js';
import type { Exchanges } from './exchanges.js';
import type { Gateway } from './gateway.js';
import type { Media } from './media.js';
import type { Network } from './network.js';
import type { Registry } from './registry.js';
import type { Servers } from './servers.js';

/** All that one Discord holds. The bot reaches it through the API, and people through their seats. */
export interface World {
  /** The bot's DISCORD_TOKEN. */
  readonly token: string;
  /** How many shards it recommends. */
  readonly shards: number;
  /** How many of the day's logins it says are left. */
  readonly loginLimit: APIGatewaySessionStartLimit;
  /** The most bytes in a file that the bot sends. */
  readonly uploadLimit: number;
  /** The most bytes in a whole request, whatever `uploadLimit` says. */
  readonly requestLimit: number;
  /** The application's Interactions Endpoint URL. With one, no interaction comes through the gateway. */
  readonly endpointUrl: string | null;
  /** Whether people may add the application to their own accounts. */
  readonly userInstalls: boolean;
  readonly servers: Servers;
  readonly channels: Channels;
  readonly registry: Registry;
  readonly exchanges: Exchanges;
  readonly gateway: Gateway;
  readonly media: Media;
  readonly network: Network;
}
