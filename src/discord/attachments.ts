import type { Attachment } from 'discord.js';
import { Mistake } from '../language/mistake.js';
import { clip } from '../language/prose.js';

const MEDIA_ORIGINS = ['https://cdn.discordapp.com', 'https://media.discordapp.net'];
const STALL_SECONDS = 8;
const TOTAL_SECONDS = 60;

/** A file that someone attached. */
export type Attached = Pick<Attachment, 'name' | 'url' | 'size'>;

/** Fetches an attachment from Discord's media hosts or the API's own origin. Every way to fail is a `Mistake`. */
export async function download(
  { name, url, size: claimed }: Attached,
  maxBytes: number,
  apiUrl: string,
): Promise<Uint8Array> {
  const file = { name: clip(name, 80) };
  const tooLarge = new Mistake('download-too-large', { ...file, limit: maxBytes });

  if (claimed > maxBytes) throw tooLarge;
  if (!URL.canParse(url) || ![...MEDIA_ORIGINS, new URL(apiUrl).origin].includes(new URL(url).origin)) {
    throw new Mistake('download-foreign', file);
  }

  const abort = new AbortController();
  const giveUp = (code: 'download-stalled' | 'download-too-slow', seconds: number): NodeJS.Timeout =>
    setTimeout(() => abort.abort(new Mistake(code, { ...file, seconds })), seconds * 1000);
  const stall = giveUp('download-stalled', STALL_SECONDS);
  const overall = giveUp('download-too-slow', TOTAL_SECONDS);
  try {
    const response = await fetch(url, { redirect: 'manual', signal: abort.signal });
    if (!response.ok) throw new Mistake('download-refused', { ...file, status: response.status });
    const pieces: Uint8Array[] = [];
    let bytes = 0;
    for await (const piece of (response.body ?? []) as AsyncIterable<Uint8Array>) {
      if ((bytes += piece.length) > maxBytes) throw tooLarge;
      pieces.push(piece);
      stall.refresh();
    }
    return Buffer.concat(pieces);
  } catch (error) {
    throw error instanceof Mistake ? error : new Mistake('download-broken', file);
  } finally {
    clearTimeout(stall);
    clearTimeout(overall);
    abort.abort();
  }
}
