import type { Attachment } from 'discord.js';
import { Mistake, verbatim } from '../core/mistake.js';
import { clip, size } from '../core/prose.js';

const MEDIA_ORIGINS = ['https://cdn.discordapp.com', 'https://media.discordapp.net'];
const STALL_SECONDS = 8;
const TOTAL_SECONDS = 60;

/** Fetches an attachment from Discord's media hosts or the API's own origin. Every way to fail is a `Mistake`. */
export async function download(
  { name, url, size: claimed }: Pick<Attachment, 'name' | 'url' | 'size'>,
  maxBytes: number,
  apiUrl: string,
): Promise<Uint8Array> {
  const file = `“${clip(name, 80)}”`;
  const tooLarge = verbatim(`${file} is over the limit of ${size(maxBytes)} for a file.`);
  const failed = (cause: string): Mistake =>
    verbatim(`${file} could not be downloaded: ${cause}. Attach it again.`);

  if (claimed > maxBytes) throw tooLarge;
  if (!URL.canParse(url) || ![...MEDIA_ORIGINS, new URL(apiUrl).origin].includes(new URL(url).origin)) {
    throw failed('its address is not one of Discord’s');
  }

  const abort = new AbortController();
  const giveUp = (seconds: number, cause: string): NodeJS.Timeout =>
    setTimeout(() => abort.abort(failed(cause)), seconds * 1000);
  const stall = giveUp(STALL_SECONDS, `nothing arrived for ${STALL_SECONDS} seconds`);
  const overall = giveUp(TOTAL_SECONDS, `it took over ${TOTAL_SECONDS} seconds`);
  try {
    const response = await fetch(url, { redirect: 'manual', signal: abort.signal });
    if (!response.ok) throw failed(`Discord answered with status ${response.status}`);
    const pieces: Uint8Array[] = [];
    let bytes = 0;
    for await (const piece of (response.body ?? []) as AsyncIterable<Uint8Array>) {
      if ((bytes += piece.length) > maxBytes) throw tooLarge;
      pieces.push(piece);
      stall.refresh();
    }
    return Buffer.concat(pieces);
  } catch (error) {
    throw error instanceof Mistake ? error : failed('the connection to Discord broke');
  } finally {
    clearTimeout(stall);
    clearTimeout(overall);
    abort.abort();
  }
}
