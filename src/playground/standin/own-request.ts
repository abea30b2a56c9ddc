import type { IncomingMessage } from 'node:http';

const LOOPBACK_HOST = /^(127\.0\.0\.1|localhost)(:\d+)?$/;

/**
 * Whether a request comes from a local program, or from a page of the server that it is sent to. Any site that
 * is open in a browser can send requests to loopback: those carry its Origin or, if it has pointed its own name
 * at 127.0.0.1, its Host. The port may be a forwarded one.
 */
export const isOwn = ({ headers: { host = '', origin } }: IncomingMessage): boolean =>
  LOOPBACK_HOST.test(host) && (origin === undefined || origin === `http://${host}`);

/** The same check, as the `verifyClient` of a WebSocket server. */
export const verifyClient = ({ req }: { req: IncomingMessage }): boolean => isOwn(req);
