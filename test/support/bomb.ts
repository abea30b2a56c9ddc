import { gzipSync } from 'node:zlib';

/** About 4 MB of gzip that unpack to 4 GiB of one letter. Gzip files may be joined end to end. */
export const gzipBomb = () => Buffer.concat(Array(4096).fill(gzipSync(Buffer.alloc(2 ** 20, 'A'))));
