import { once } from 'node:events';
import { createServer } from 'node:http';
import { WebSocketServer } from 'ws';
import { History } from './history.js';
import { listenFrom } from './listen.js';
import { MAX_UPLOAD, type Example } from './protocol.js';
import { site } from './site.js';
import { verifyClient } from './standin/own-request.js';
import { BOT, makeMember } from './standin/people.js';
import { startStandin, type Standin } from './standin/standin.js';
import { Visit } from './visit.js';

/** Something that runs until it is stopped. */
interface Running {
  stop(): Promise<unknown>;
}

/** What the playground is given. It knows nothing else about the bot. */
interface Setup {
  /** The first port to try. */
  readonly port: number;
  /** The page offers those whose command the bot has registered. */
  readonly examples: readonly Example[];
  /** Starts a bot with this token and API address, and resolves once its commands are registered. */
  readonly connect: (discord: Pick<Standin, 'token' | 'apiUrl'>) => Promise<Running>;
}

/** Starts a stand-in for Discord, connects a bot to it, and serves the page at `url`. */
export async function startPlayground({
  port,
  examples,
  connect,
}: Setup): Promise<Running & { url: string }> {
  const discord = await startStandin({ userInstalls: true });
  // What fell due while the playground was stopped is posted as the bot starts, before any tab has opened the channel.
  discord.channels.add(makeMember(BOT.username, {}));
  const history = new History();
  discord.channels.on('message', (message) => history.keep(message));
  const server = createServer(site(history, examples));
  // Files travel as base64, which is a third longer.
  const sockets = new WebSocketServer({ noServer: true, maxPayload: 1.5 * MAX_UPLOAD, verifyClient });
  server.on('upgrade', (request, socket, head) =>
    sockets.handleUpgrade(request, socket, head, (opened) => new Visit(opened, discord, history, examples)),
  );

  let bot: Running | undefined;
  async function stop(): Promise<void> {
    for (const socket of sockets.clients) socket.terminate();
    server.close().closeAllConnections();
    await Promise.all([once(server, 'close'), bot?.stop()]);
    await discord.close();
  }
  try {
    bot = await connect(discord);
    return { url: await listenFrom(server, port), stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
