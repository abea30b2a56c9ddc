import { type Phrase, phrase } from '../../../language/phrase.js';
import { naming } from '../rules/cards.js';
import { parseLanguage } from '../rules/language.js';
import { isErrorValue } from './rows.js';

/** What a file says of itself, in lines such as Anki's `#separator:tab`. */
export interface Directives {
  separator?: string | undefined;
  html?: boolean;
  language?: string;
  /** The columns in which Anki keeps a card's tags, deck and so on, counted from 0. */
  readonly bookkeeping: number[];
}

const SEPARATORS = new Map(
  Object.entries({ tab: '\t', comma: ',', semicolon: ';', pipe: '|', colon: ':', space: ' ' }),
);

const DIRECTIVE =
  /^#(separator|html|language|columns|tags|deck|notetype|if matches|(?:tags|deck|notetype|guid) column):(.*)/i;

/** A label such as "#2", the heading "#" and an error value start no comment. */
const isComment = (line: string): boolean =>
  /^\s*#(?![\d\t,;])/.test(line) && !isErrorValue(line.trim().split(/[\t,;]/)[0] ?? '');

function obey(directives: Directives, name: string, value: string): void {
  if (name === 'html') directives.html = value.toLowerCase() === 'true';
  if (name === 'language') directives.language = parseLanguage(value);
  if (name.endsWith(' column')) directives.bookkeeping.push(Number(value) - 1);
  if (name === 'separator')
    directives.separator = SEPARATORS.get(value.toLowerCase()) ?? (value.length === 1 ? value : undefined);
}

/** Takes a text's directives and comments out. They leave empty lines, so that the others keep their numbers. */
export function takeDirectives(text: string, notes: Phrase[]): { lines: string[]; directives: Directives } {
  const directives: Directives = { bookkeeping: [] };
  const comments: { line: number; term: string }[] = [];
  const lines = text.split('\n').map((line, at) => {
    if (!isComment(line)) return line;
    const [, name, value = ''] = DIRECTIVE.exec(line.trim()) ?? [];
    if (name) obey(directives, name.toLowerCase(), value.trim());
    else comments.push({ line: at + 1, term: line.trim() });
    return '';
  });
  if (comments.length > 0) notes.push(phrase('deck-comments', naming(comments)));
  return { lines, directives };
}
