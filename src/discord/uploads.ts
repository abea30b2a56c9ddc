import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { Mistake } from '../language/mistake.js';
import type { Upload } from './views/reply.js';

/** A file that Discord will take: as it is, or gzipped if it must be. */
export async function fitted(file: Upload, uploadLimit: number): Promise<Upload> {
  if (file.data.length <= uploadLimit) return file;
  const data = await promisify(gzip)(file.data);
  if (data.length <= uploadLimit) return { name: `${file.name}.gz`, data };
  throw new Mistake('upload-too-large', { name: file.name, limit: uploadLimit });
}
