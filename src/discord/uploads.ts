import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { RESTJSONErrorCodes } from 'discord.js';
import { Mistake } from '../language/mistake.js';
import type { Say } from '../language/say.js';
import { isRefusal } from './interaction-api.js';
import type { Message, Upload } from './views/reply.js';
import { lines, plain } from './views/text.js';

const gzipped = async ({ name, data }: Upload): Promise<Upload> => ({
  name: `${name}.gz`,
  data: await promisify(gzip)(data),
});

/** A file that Discord will take: as it is, or gzipped if it must be. */
export async function fitted(file: Upload, uploadLimit: number): Promise<Upload> {
  if (file.data.length <= uploadLimit) return file;
  const packed = await gzipped(file);
  if (packed.data.length <= uploadLimit) return packed;
  throw new Mistake('upload-too-large', { name: file.name, limit: uploadLimit });
}

const TOO_LARGE = 413;
/** Gzip gains nothing on these. */
const COMPRESSED = /\.(gz|xlsx|png)$/;

const isTooLarge = (error: unknown): boolean =>
  isRefusal(error) &&
  (error.status === TOO_LARGE || error.code === RESTJSONErrorCodes.FileUploadedExceedsMaximumSize);

/** A message, and then ever smaller ones: with its files gzipped, and without them. An embed's picture stays. */
async function* shrinking(message: Message, say: Say): AsyncGenerator<Message> {
  yield message;
  const { files = [], embeds, text } = message;
  const isPicture = ({ name }: Upload): boolean =>
    embeds.some(({ data }) => data.image?.url === `attachment://${name}`);
  const documents = files.filter((file) => !isPicture(file));
  const packable = documents.filter(({ name }) => !COMPRESSED.test(name));
  if (packable.length > 0)
    yield {
      ...message,
      text: lines(text, ...packable.map(({ name }) => plain(say('upload-gzipped', { name })))),
      files: await Promise.all(files.map(async (file) => (packable.includes(file) ? gzipped(file) : file))),
    };
  if (documents.length > 0)
    yield {
      ...message,
      text: lines(text, ...documents.map(({ name }) => plain(say('upload-left-out', { name })))),
      files: files.filter(isPicture),
    };
}

/** Sends a message, and again in a smaller form for as long as Discord refuses it as too large, whatever limit it stated. */
export async function sendFitting<T>(
  message: Message,
  say: Say,
  send: (message: Message) => Promise<T>,
): Promise<T> {
  let refusal: unknown;
  for await (const form of shrinking(message, say)) {
    try {
      return await send(form);
    } catch (error) {
      if (!isTooLarge(error)) throw error;
      refusal = error;
    }
  }
  throw refusal;
}
