import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Mistake } from '../language/mistake.js';

const LAST_PORT = 65_535;

/** Listens on loopback only, at `port` or the next free one, and gives the address to open. */
export async function listenFrom(server: Server, port: number): Promise<string> {
  for (let next = port; next <= LAST_PORT; next++) {
    try {
      await once(server.listen(next, '127.0.0.1'), 'listening');
      return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code === 'EACCES') throw new Mistake('playground-port-forbidden', { port: next });
      if (code !== 'EADDRINUSE') throw error;
    }
  }
  throw new Mistake('playground-no-free-port', { port });
}
