import { closeQuote, splitLine } from '../../../files/tables/split.js';
import { UNKNOWN_LANGUAGE } from '../../../language/alphabet.js';
import { type Phrase, phrase } from '../../../language/phrase.js';
import { naming } from '../rules/cards.js';
import { parseLanguage } from '../rules/language.js';
import { isErrorValue } from '../rules/table.js';
import { exportedSeparator } from './exported.js';

/** What a file says of itself, in lines such as Anki's `#separator:tab`. */
export interface Directives {
  separator?: string | undefined;
  html?: boolean;
  language?: string;
  /** The columns' names, still joined by the separator. */
  columns?: string;
  /** The separator, if the file starts with the header of an exported deck. */
  exported?: string | undefined;
  /** The columns in which Anki keeps a card's tags, deck and so on, counted from 0. */
  readonly bookkeeping: number[];
  /** Which of them is the tags'. */
  tags?: number;
}

const SEPARATORS = new Map(
  Object.entries({ tab: '\t', comma: ',', semicolon: ';', pipe: '|', colon: ':', space: ' ' }),
);

const DIRECTIVE =
  /^"?#(separator|html|language|columns|tags|deck|notetype|if matches|(?:tags|deck|notetype|guid) column):(.*)/i;

/** A label such as "#2", the heading "#" and an error value start no comment. A code fence, which comes along from a chat, is one. */
const isComment = (line: string): boolean =>
  /^\s*(?:#(?![\d\t,;])|```\w*\s*$)/.test(line) && !isErrorValue(line.trim().split(/[\t,;]/)[0] ?? '');

function obey(directives: Directives, name: string, written: string): void {
  const value = name === 'columns' ? written : written.trim();
  if (name === 'html') directives.html = value.toLowerCase() === 'true';
  if (name === 'language') {
    // A spreadsheet may have added a quote, and empty cells.
    const [text = ''] = value.split(/[",;\t]/);
    directives.language = text === UNKNOWN_LANGUAGE ? text : parseLanguage(text);
  }
  if (name === 'columns') directives.columns = value;
  if (name.endsWith(' column')) directives.bookkeeping.push(parseInt(value) - 1);
  if (name === 'tags column') directives.tags = parseInt(value) - 1;
  if (name === 'separator')
    directives.separator = SEPARATORS.get(value.toLowerCase()) ?? (value.length === 1 ? value : undefined);
}

/** How many lines the row that starts here takes, since a quoted cell may run over several. */
function lengthOfRow(lines: readonly string[], at: number, declared: string | undefined): number {
  const line = lines[at] ?? '';
  if (!line.includes('"')) return 1;
  const separator = (declared ? [declared] : [...'\t,;']).find((it) => splitLine(line, it).unclosed);
  return (separator ? closeQuote(lines, at, separator)?.lineCount : undefined) ?? 1;
}

/** Takes a text's directives and comments out. They leave empty lines, so that the others keep their numbers. */
export function takeDirectives(text: string, notes: Phrase[]): { lines: string[]; directives: Directives } {
  const directives: Directives = { bookkeeping: [] };
  const comments: { line: number; term: string }[] = [];
  const lines = text.split('\n');
  for (let at = 0, started = false; at < lines.length; at++) {
    const line = lines[at] ?? '';
    const isCard = directives.exported !== undefined && line.includes(directives.exported);
    const [, name, value = ''] = (isCard ? null : DIRECTIVE.exec(line.trim())) ?? [];
    if (name) obey(directives, name.toLowerCase(), value);
    else if (isComment(line) && !isCard) comments.push({ line: at + 1, term: line.trim() });
    else {
      if (!started) directives.exported = exportedSeparator(line);
      started ||= /[^\s,;]/.test(line) && !/^sep=/i.test(line);
      at += lengthOfRow(lines, at, directives.separator) - 1;
      continue;
    }
    lines[at] = '';
  }
  if (comments.length > 0) notes.push(phrase('deck-comments', naming(comments)));
  return { lines, directives };
}

/** Whether a line, or a workbook's cell, is a directive. */
export const isDirective = (text: string): boolean => DIRECTIVE.test(text);
