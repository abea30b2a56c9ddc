import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { Registry } from 'prom-client';
import { Mistake } from './language/mistake.js';

/** Says whether each part that the bot needs is working. */
export type Checkup = () => Promise<Record<string, boolean>>;

async function answer(
  path: string,
  response: ServerResponse,
  checkup: Checkup,
  metrics: Registry,
): Promise<void> {
  if (path === '/healthz') {
    const parts = await checkup();
    const status = Object.values(parts).every(Boolean) ? 200 : 503;
    response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(parts));
  } else if (path === '/metrics') {
    const text = await metrics.metrics();
    response.writeHead(200, { 'content-type': metrics.contentType }).end(text);
  } else {
    response.writeHead(404, { 'content-type': 'text/plain' }).end('Try /healthz or /metrics.\n');
  }
}

/** Serves `/healthz` and `/metrics`, and gives the function that stops serving them. */
export async function serveHealth(
  host: string,
  port: number,
  checkup: Checkup,
  metrics: Registry,
): Promise<() => void> {
  const server = createServer(({ url = '' }, response) => {
    answer(url.replace(/\?.*/, ''), response, checkup, metrics).catch(() => response.writeHead(500).end());
  });
  await once(server.listen(port, host), 'listening').catch((error: NodeJS.ErrnoException) => {
    const address = `${host}:${port}`;
    if (error.code === 'EADDRINUSE') throw new Mistake('health-port-in-use', { address });
    throw new Mistake('health-cannot-serve', { address, cause: error.message });
  });
  return () => server.close().closeAllConnections();
}
