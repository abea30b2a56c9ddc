import { readFile } from 'node:fs/promises';
import type { RequestListener, ServerResponse } from 'node:http';
import { extname } from 'node:path';
import { asset, packageFile } from '../assets.js';
import type { History } from './history.js';
import type { Example } from './protocol.js';
import { isOwn } from './standin/own-request.js';

const TEXT = 'text/plain; charset=utf-8';
const TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.svg': 'image/svg+xml',
};

const HEADERS = new Map([
  [
    'content-security-policy',
    "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
  ],
  ['cross-origin-resource-policy', 'same-origin'],
  ['x-content-type-options', 'nosniff'],
  ['referrer-policy', 'same-origin'],
  ['cache-control', 'no-cache'],
]);

function send(response: ServerResponse, status: number, body: string | Uint8Array, type = TEXT): void {
  response.setHeaders(HEADERS).writeHead(status, { 'content-type': type }).end(body);
}

/** Serves the page, the examples' files and the files of the bot's messages. */
export function site(history: History, examples: readonly Example[]): RequestListener {
  // Every file that is served from disk. No request's path is ever joined to a folder.
  const onDisk = new Map<string, string>([
    ['/', asset('page/index.html')],
    ...['main.js', 'main.css', 'icon.svg'].map((name) => [`/${name}`, asset(`page/${name}`)] as const),
    ...examples
      .flatMap(({ files }) => Object.values(files))
      .map((name) => [`/examples/${name}`, packageFile(`examples/${name}`)] as const),
  ]);

  return (request, response) => {
    if (!isOwn(request)) return send(response, 403, 'The playground only answers its own page.');
    const [path = ''] = (request.url ?? '').split('?');
    const posted = history.file(path);
    // The stand-in gives no file a type that a browser would run.
    if (posted) return send(response, 200, posted.data, posted.attachment.content_type);
    const file = onDisk.get(path);
    if (!file) return send(response, 404, 'There is no such page.');
    readFile(file).then(
      (contents) => send(response, 200, contents, TYPES[extname(file)]),
      () => send(response, 500, `${file} could not be read. Build or install Labmate again.`),
    );
  };
}
