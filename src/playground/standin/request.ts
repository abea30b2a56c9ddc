import { Refusal } from './errors.js';
import type { Upload } from './media.js';

/** A request's JSON, and its files under the n of each `files[n]`. */
export interface Payload {
  readonly body: unknown;
  readonly uploads: ReadonlyMap<string, Upload>;
}

function parseJson(text: string): unknown {
  try {
    return text === '' ? undefined : JSON.parse(text);
  } catch {
    throw new Refusal(400, 50109, 'The request body contains invalid JSON.');
  }
}

/** Reads a request that is JSON or, when it has files, multipart. */
export async function readPayload(bytes: Buffer<ArrayBuffer>, type = ''): Promise<Payload> {
  const uploads = new Map<string, Upload>();
  if (!type.startsWith('multipart/form-data')) return { body: parseJson(bytes.toString()), uploads };

  let body: unknown;
  for (const [key, part] of await new Response(bytes, { headers: { 'content-type': type } }).formData()) {
    if (typeof part !== 'string') {
      uploads.set(key.replace(/\D/g, ''), {
        name: part.name,
        data: new Uint8Array(await part.arrayBuffer()),
      });
    } else if (key === 'payload_json') {
      body = parseJson(part);
    }
  }
  return { body, uploads };
}
