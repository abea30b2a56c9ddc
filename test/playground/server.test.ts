import { once } from 'node:events';
import { createServer, get } from 'node:http';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { listenFrom } from '../../src/playground/listen.js';
import { startPlayground } from '../../src/playground/playground.js';
import { startStandin } from '../../src/playground/standin/standin.js';
import { startTeaShop } from './tea-bot.js';

const shop = await startTeaShop();
afterAll(() => shop.stop());

async function request(url: string, headers = {}, path = '/') {
  const [response] = await once(get(url, { headers, path }), 'response');
  return response.resume();
}

describe.each(['playground', 'stand-in'])('the %s', (part) => {
  let url = shop.url;
  beforeAll(async () => {
    if (part === 'playground') return;
    const discord = await startStandin();
    url = new URL(discord.apiUrl).origin;
    return () => discord.close();
  });

  test.each([
    { host: 'example.org' },
    { host: 'localhost.example.org' },
    { origin: 'https://example.org' },
    { origin: 'http://127.0.0.1' },
    { origin: 'null' },
  ])('refuses requests and sockets with %j', async (headers) => {
    expect((await request(url, headers)).statusCode).toBe(403);
    await expect(once(new WebSocket(url, { headers }), 'open')).rejects.toThrow('401');
  });
});

test('the page is served as localhost too, and may load only from its own server', async () => {
  const response = await request(shop.url, { host: 'localhost:8000', origin: 'http://localhost:8000' });
  expect(response.statusCode).toBe(200);
  expect(response.headers['content-security-policy']).toContain("default-src 'self'");
});

test.each(['/examples/../package.json', '/examples/%2e%2e/package.json', '/attachments/1/a', '//'])(
  '%s is not found',
  async (path) => expect((await request(shop.url, {}, path)).statusCode).toBe(404),
);

test.each(['{', '{"ticket":1,"action":{"kind":"other"}}'])(
  'the frame %s ends only its own socket',
  async (frame) => {
    const socket = new WebSocket(shop.url);
    await once(socket, 'open');
    socket.send(frame);
    expect((await once(socket, 'close'))[0]).toBe(1007);
    expect((await request(shop.url)).statusCode).toBe(200);
  },
);

test('a port in use gets a later one, on loopback only', async () => {
  const server = createServer();
  onTestFinished(() => void server.close());
  const taken = Number(new URL(shop.url).port);
  const port = Number(new URL(await listenFrom(server, taken)).port);
  expect(port).toBeGreaterThan(taken);
  expect(server.address()).toMatchObject({ address: '127.0.0.1', port });
});

test('a bot that cannot start is reported, and the stand-in is closed', async () => {
  let api = '';
  const starting = startPlayground({
    port: 0,
    examples: [],
    async connect({ apiUrl }) {
      api = apiUrl;
      throw new Error('No words.');
    },
  });
  await expect(starting).rejects.toThrow('No words.');
  await expect(request(api)).rejects.toThrow('ECONNREFUSED');
});
