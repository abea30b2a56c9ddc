const AS_TEXT = 'Copy its text into a plain text file, and use that.';
const AS_CSV = 'Save the sheet as CSV (File, Save As, CSV UTF-8), and use that.';
const AS_PLAIN = 'Save it as plain text (.txt), and use that.';
const UNPACK = 'Unpack it, and use the file inside; only gzip (.gz) is read as it is.';

/** Files that are not text: how each starts, read as Latin-1, and what to say of it. The first to fit wins. */
/* eslint-disable no-control-regex -- signatures are made of control characters */
const SIGNATURES: readonly (readonly [RegExp, string])[] = [
  [/^%PDF-/, `a PDF. ${AS_TEXT}`],
  [/^PK\x03\x04.*(xl\/|opendocument\.spreadsheet|Index\/Tables)/s, `a workbook. ${AS_CSV}`],
  [/^PK\x03\x04.*(word\/|ppt\/|opendocument\.|Index\/Document)|^\{\\rtf/s, `a document. ${AS_PLAIN}`],
  [
    /^\xD0\xCF\x11\xE0|^PK\x03\x04.*\[Content_Types\]/s,
    'an Office workbook or document. Save it as CSV or plain text, and use that.',
  ],
  [
    /^(\x89PNG|\xFF\xD8\xFF|GIF8[79]a|II\*\0|MM\0\*|RIFF.{4}WEBP|BM.{4}\0{4}|\0.{3}ftyp(hei|mif|avi))/s,
    'an image. Type or paste what it shows into a plain text file, and use that.',
  ],
  [
    /^(PK\x03\x04|BZh\d1AY|\xFD7zXZ|7z\xBC\xAF|Rar!\x1A|\x28\xB5\x2F\xFD|\x1F\x8B|.{257}ustar)/s,
    `an archive. ${UNPACK}`,
  ],
  [/^(\xEF\xBB\xBF)?\s*<(!doctype\s|html[\s>]|\?xml\s)/i, `a web page or XML. ${AS_TEXT}`],
  [/^(\xEF\xBB\xBF)?\s*(\{\s*"|\[\s*[[{"])/, 'JSON. Save what it holds as CSV or plain lines, and use that.'],
  [/^(\xFF\xFE\0\0|\0\0\xFE\xFF)/, 'UTF-32 text. Save it as UTF-8, and use that.'],
];
/* eslint-enable no-control-regex */

/** How much of a file's start `recognise` wants. A zip names its parts well within this. */
export const SIGNATURE_BYTES = 16_384;

/** What a file that is not plain text is and how to save it ("a PDF. Copy…"), or undefined if unknown. */
export function recognise(bytes: Uint8Array): string | undefined {
  const start = Buffer.from(bytes.subarray(0, SIGNATURE_BYTES)).toString('latin1');
  return SIGNATURES.find(([signature]) => signature.test(start))?.[1];
}
