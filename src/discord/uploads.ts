import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { verbatim } from '../core/mistake.js';
import { size } from '../core/prose.js';
import type { Upload } from '../views/reply.js';

/** A file that Discord will take: as it is, or gzipped if it must be. */
export async function fitted(file: Upload, uploadLimit: number): Promise<Upload> {
  if (file.data.length <= uploadLimit) return file;
  const data = await promisify(gzip)(file.data);
  if (data.length <= uploadLimit) return { name: `${file.name}.gz`, data };
  throw verbatim(
    `${file.name} is over Discord’s limit of ${size(uploadLimit)} here, even gzipped. Ask whoever runs this bot for it.`,
  );
}
