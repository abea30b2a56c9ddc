/** Formats that are not plain text, and how each starts when read as Latin-1. The first to fit wins. */
/* eslint-disable no-control-regex -- signatures are made of control characters */
const SIGNATURES = [
  ['pdf', /^%PDF-/],
  ['workbook', /^PK\x03\x04.*(xl\/|opendocument\.spreadsheet|Index\/Tables)/s],
  ['document', /^PK\x03\x04.*(word\/|ppt\/|opendocument\.|Index\/Document)|^\{\\rtf/s],
  ['office', /^\xD0\xCF\x11\xE0|^PK\x03\x04.*\[Content_Types\]/s],
  [
    'image',
    /^(\x89PNG|\xFF\xD8\xFF|GIF8[79]a|II\*\0|MM\0\*|RIFF.{4}WEBP|BM.{4}\0{4}|\0.{3}ftyp(hei|mif|avi))/s,
  ],
  ['archive', /^(PK\x03\x04|BZh\d1AY|\xFD7zXZ|7z\xBC\xAF|Rar!\x1A|\x28\xB5\x2F\xFD|\x1F\x8B|.{257}ustar)/s],
  ['markup', /^(\xEF\xBB\xBF)?\s*<(!doctype\s|html[\s>]|\?xml\s)/i],
  ['json', /^(\xEF\xBB\xBF)?\s*(\{\s*"|\[\s*[[{"])/],
  ['utf32', /^(\xFF\xFE\0\0|\0\0\xFE\xFF)/],
] as const;
/* eslint-enable no-control-regex */

/** How much of a file's start `recognise` wants. A zip names its parts well within this. */
export const SIGNATURE_BYTES = 16_384;

/** The format of a file that is not plain text, or undefined if it has no known signature. */
export function recognise(bytes: Uint8Array): (typeof SIGNATURES)[number][0] | undefined {
  const start = Buffer.from(bytes.subarray(0, SIGNATURE_BYTES)).toString('latin1');
  return SIGNATURES.find(([, signature]) => signature.test(start))?.[0];
}
