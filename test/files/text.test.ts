import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Mistake } from '../../src/language/mistake.js';
import { readContents } from '../../src/files/contents.js';

const MiB = 2 ** 20;
const latin1 = (text: string) => Buffer.from(text, 'latin1');
const utf16 = (text: string) => Buffer.from(text, 'utf16le');

const whole = async (bytes: Uint8Array, limit: number) => (await readContents(bytes, limit)).text;

async function streamed(bytes: Uint8Array, limit: number, pieceSize = 4096) {
  async function* pieces() {
    for (let at = 0; at < bytes.length; at += pieceSize) yield bytes.subarray(at, at + pieceSize);
  }
  return (await readContents(pieces(), limit)).text;
}

describe.for([
  ['whole', whole],
  ['streamed', streamed],
])('a file read %s', ([, read]) => {
  const text = 'café – 1\n“two”\n';

  test.for([
    ['UTF-8', Buffer.from(text)],
    ['UTF-8 with a mark', Buffer.from(`\uFEFF${text}`)],
    ['UTF-16 with a mark', utf16(`\uFEFF${text}`)],
    ['big-endian UTF-16 with a mark', utf16(`\uFEFF${text}`).swap16()],
    ['CRLF', Buffer.from(text.replaceAll('\n', '\r\n'))],
    ['CR', Buffer.from(text.replaceAll('\n', '\r'))],
    ['doubled CRLF', Buffer.from(text.replaceAll('\n', '\r\r\n'))],
    ['gzip', gzipSync(text)],
    ['gzip in several members', Buffer.concat([gzipSync(text.slice(0, 5)), gzipSync(text.slice(5))])],
    ['gzipped UTF-16', gzipSync(utf16(`\uFEFF${text}`))],
  ])('gives the same text from %s', async ([, bytes]) => {
    expect(await read(bytes, MiB)).toBe(text);
  });

  test.for([
    ['is empty', latin1('')],
    ['is empty', latin1('\xEF\xBB\xBF \r\n')],
    ['is a PDF', latin1('%PDF-1.7\n')],
    ['is a workbook. Save the sheet as CSV', latin1('PK\x03\x04..vnd.oasis.opendocument.spreadsheet')],
    ['is a workbook that is damaged', latin1('PK\x03\x04..[Content_Types].xml..xl/workbook.xml')],
    ['is a document', latin1('PK\x03\x04..[Content_Types].xml..word/document.xml')],
    ['is a document', latin1('{\\rtf1\\ansi')],
    ['is an Office workbook or document', latin1('\xD0\xCF\x11\xE0\xA1\xB1')],
    ['is an image', latin1('\x89PNG\r\n')],
    ['is an image', latin1('\xFF\xD8\xFF\xE0')],
    ['is an archive', latin1('PK\x03\x04..proteins.fasta')],
    ['is an archive', gzipSync(gzipSync('twice'))],
    ['is a web page', latin1('<!DOCTYPE html>')],
    ['is binary', latin1('\x7FELF\x02\x01\x01\0')],
    ['is binary', latin1(`${'text\n'.repeat(9000)}\0`)],
    ['is binary, or UTF-16 with no byte-order mark', utf16(text)],
    ['is binary, or UTF-16 with no byte-order mark', utf16(text).swap16()],
    ['is not UTF-8: line 1 has', latin1('caf\xE9 \x96 1\n\x93two\x94\n')],
    // "ядро" in Windows-1251.
    ['is not UTF-8: line 2 has', latin1('term;clue\r\n\xFF\xE4\xF0\xEE;nucleus\r\n')],
    [
      'is not UTF-8: line 40,001 has',
      Buffer.concat([Buffer.from('año\r\n'.repeat(40_000)), latin1('it\x92s')]),
    ],
    ['is not UTF-8: line 2 has', Buffer.from('año\naño').subarray(0, -2)],
    ['is a gzip file that is damaged', gzipSync(text).subarray(0, 20)],
    ['is over the limit of 1 MiB', Buffer.alloc(MiB + 1, 'A')],
    ['is over the limit of 1 MiB', gzipSync(Buffer.alloc(MiB + 1, 'A'))],
  ])('is refused when it %s', async ([reason, bytes]) => {
    const error = await read(bytes, MiB).catch((error) => error);
    expect(error).toBeInstanceOf(Mistake);
    expect(error.message).toContain(`The file ${reason}`);
  });
});

test('a character or line end that straddles two pieces of a large file is read whole', async () => {
  for (const tail of ['🧬\r\n', 'a\r\n', 'a\r\r\n']) {
    const start = 'x'.repeat(MiB - 2);
    expect((await whole(Buffer.from(start + tail), 2 * MiB)).slice(start.length)).toBe(
      tail.replaceAll('\r', ''),
    );
  }
});

test('text that names another encoding is still read as UTF-8', async () => {
  const text = 'año <meta charset="windows-1251">';
  expect(await whole(Buffer.from(text), MiB)).toBe(text);
});

test('where a stream is cut into pieces makes no difference', async () => {
  const tails = fc.string({ unit: fc.constantFrom('a', 'é', '−', '🧬', '\r', '\n'), maxLength: 30 });
  const encodings = fc.constantFrom('utf8', 'utf16le');
  await fc.assert(
    fc.asyncProperty(
      tails,
      encodings,
      fc.integer({ min: 16_384, max: 16_440 }),
      async (tail, encoding, cut) => {
        const bytes = Buffer.from(
          `\uFEFF${'x'.repeat(encoding === 'utf8' ? 16_381 : 8191)}${tail}`,
          encoding,
        );
        expect(await streamed(bytes, MiB, cut)).toBe(await whole(bytes, MiB));
      },
    ),
  );
});
