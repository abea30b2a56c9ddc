// read-excel-file joins a cell's runs of text, whatever their style, which would make 32 of 3².
import { type Script, spelt } from '../scripts.js';

const RUN = /<((?:\w+:)?r)>(?:(?!<\/?\1>).)*<\/\1>/gs;
const POSITION = /<(?:\w+:)?vertAlign\s[^<>]*["'](superscript|subscript)["']/;
const TEXT = /(<(?:\w+:)?t(?:\s[^<>]*)?>)([^<]+)/;

/** A part's XML, as Latin-1, with raised and lowered runs spelt as plain text shows them. */
export function withScriptsSpelt(xml: string): string {
  if (!xml.includes('vertAlign')) return xml;
  const changed = Buffer.from(xml, 'latin1')
    .toString()
    .replace(RUN, (run) => {
      const position = POSITION.exec(run)?.[1] as Script | undefined;
      return position
        ? run.replace(TEXT, (_, tag: string, text: string) => tag + spelt(text, position))
        : run;
    });
  return Buffer.from(changed).toString('latin1');
}
