import type { ServerResponse } from 'node:http';
import { extname } from 'node:path';
import type { APIAttachment } from 'discord-api-types/v10';
import { newId } from './ids.js';

/** A file that a person or the bot sends. */
export interface Upload {
  readonly name: string;
  readonly data: Uint8Array;
  /** The size that Discord reports, if it should not be the true one. */
  readonly claimedSize?: number;
  /** How a download of it goes wrong: it stops halfway, is cut off there, is not found, or is sent elsewhere. */
  readonly fault?: 'stall' | 'cut' | 'fail' | 'redirect';
}

/** A file that Discord holds. */
export interface Hosted extends Upload {
  readonly attachment: APIAttachment;
}

/** Past this many bytes or files the oldest addresses expire, as Discord's do in time. */
const MAX_BYTES = 256 * 2 ** 20;
const MAX_FILES = 2000;

const TYPES: Readonly<Record<string, string>> = {
  '.png': 'image/png',
  '.jpg': 'image/jpeg',
  '.gif': 'image/gif',
  '.csv': 'text/csv; charset=utf-8',
  '.txt': 'text/plain; charset=utf-8',
  '.json': 'application/json; charset=utf-8',
};

/** Discord's media host. */
export class Media {
  readonly #files = new Map<string, Hosted>();
  #bytes = 0;

  constructor(private readonly origin: string) {}

  /** Takes a file and gives it an address. */
  host(upload: Upload, description?: string): Hosted {
    const id = newId();
    const url = `${this.origin}/attachments/${id}/${encodeURIComponent(upload.name)}`;
    const attachment = {
      id,
      filename: upload.name,
      size: upload.claimedSize ?? upload.data.length,
      url,
      proxy_url: url,
      content_type: TYPES[extname(upload.name).toLowerCase()] ?? 'application/octet-stream',
      ...(description !== undefined && { description }),
    };
    const hosted = { ...upload, attachment };
    for (const [oldId, old] of this.#files) {
      if (this.#bytes + upload.data.length <= MAX_BYTES && this.#files.size < MAX_FILES) break;
      this.#files.delete(oldId);
      this.#bytes -= old.data.length;
    }
    this.#files.set(id, hosted);
    this.#bytes += upload.data.length;
    return hosted;
  }

  /** Answers a request for `/attachments/<id>/<name>`. */
  serve(url: URL, response: ServerResponse): void {
    const file = this.#files.get(url.pathname.split('/')[2] ?? '');
    if (!file || file.fault === 'fail') {
      response.writeHead(404).end('This content is no longer available.');
    } else if (file.fault === 'redirect' && !url.searchParams.has('moved')) {
      response.writeHead(302, { location: `${file.attachment.url}?moved` }).end();
    } else {
      response.writeHead(200, {
        'content-type': file.attachment.content_type,
        'content-length': file.data.length,
      });
      const half = file.data.subarray(0, file.data.length >> 1);
      if (file.fault === 'stall') response.write(half);
      else if (file.fault === 'cut') response.write(half, () => response.destroy());
      else response.end(file.data);
    }
  }
}
