// What kind of line is this? Each test looks at one line alone.
import { SPACE, splitLine } from '../../files/tables/split.js';
import { folded } from '../rules/characters.js';
import { withoutMarkup } from '../rules/markup.js';
import { looksNumeric } from '../rules/number.js';
import { isLabel, splitLabels } from './labels.js';

/** The most characters that an equation written out may have, with its labels. */
export const MAX_EQUATION_LENGTH = 1000;

/** What may part a row's values. On a tie the earlier wins. */
export const SEPARATORS = [',', ';', '\t', SPACE];

/** A spreadsheet's error value in any language, such as `#N/A`, `#NV` or `#¡VALOR!`, or a column that was too narrow. */
const ERROR_VALUE = /^#(?:[¡¿]?\p{L}[\p{L}\d/_.']*(?: \p{Lu}+)? ?[!?]|\p{Lu}[\p{Lu}/_.]+|#+)$/u;
/** LibreOffice's numbered errors: `Err:502`, `Fehler:502`. */
export const CALC_ERROR = /^\p{L}+ ?:5\d\d(?![\d.])/u;
/** What programs and spreadsheets write in place of a number. */
const FAILED_NUMBER = /^(?:-?(?:nan|inf|infinity)|n\/?a|null)$/i;

/** Most lines are these, and need none of the slower tests. */
export const PLAIN_ROW = /^(?!\s*\d+\.\s)[-−+\d.,;\s"/eE]*$/;
const LAST_COMMENT = /(?<=\d) +# [^,;\t"#]*$/;
const GENERAL_FORM =
  /(?:(?:y|f\(x\)) ?= ?)?a ?[*·]?x ?(?:\^\{?2\}?|\*\*2|²|2) ?\+ ?b ?[*·]?x ?\+ ?c(?: ?= ?0)?/gi;
/** What a row or an exercise is numbered with: 2, 1a, 3.1, 4-2, B2, 5(ii). */
export const ROW_ID =
  /^[A-Z]{0,2}\d+(?:[.-]\d+)*(?:[a-hA-H]|\([a-z]+\)|[a-z]+(?=[,;\t"]))?(?=[\s:"),;]|\.(?!\d)|$)/;
const POWER = /[\p{L})] ?(?:[\^ˆ²³⁴]|\*\*)/u;

/** How many of some cells look like numbers. */
export const numbersAmong = (cells: readonly string[]): number => cells.filter(looksNumeric).length;

/** Whether cells are numbers for the most part. */
export function mostlyNumbers(cells: readonly string[]): boolean {
  const numbers = numbersAmong(cells);
  return numbers >= 2 && 2 * numbers > cells.filter(Boolean).length;
}

/** A row without the comment at its end. */
export const uncommented = (line: string): string =>
  line.includes('#') ? line.replace(LAST_COMMENT, '') : line;

/** The numbers that a text is made of, if they are three. */
export function threeNumbersIn(text: string): string[] | undefined {
  const splits = SEPARATORS.map((separator) => splitLine(text, separator).cells);
  const numbers = splits.find((cells) => cells.length >= 3 && cells.every(looksNumeric));
  return numbers?.length === 3 ? numbers : undefined;
}

/** Whether a line's first cell is an error value. Alone on its line, `#TODO` or `#why?` is a comment. */
function startsWithError(line: string): boolean {
  const [, cell = '', next] = /^\s*"?(.*?)"?(?:( *[,;\t]| +[-−]?[\d#])|\s*$)/s.exec(line.slice(0, 60)) ?? [];
  return ERROR_VALUE.test(cell) && (next !== undefined || /^#[^a-z#]{2,3}$|^#[^a-z]+[!?]$/.test(cell));
}

/**
 * Whether a line is a comment, or the fence around a block copied from a chat. An error value and a label such as `#2`
 * start none, but where rows are `numberedPlainly`, one that starts `#2,` or `#2.` has been commented out.
 */
export function isComment(line: string, numberedPlainly = false): boolean {
  if (!/^\s*"?[#/%`]/.test(line)) return false;
  const [start, afterHash = ''] = /^\s*"?(?:#(.*)|\/\/|%|```\w*\s*$)/s.exec(line) ?? [];
  if (!start || startsWithError(line)) return false;
  const rest = folded(afterHash);
  const [id] = ROW_ID.exec(rest) ?? [];
  if (!id || threeNumbersIn(uncommented(rest))) return true;
  return /^[.),;\t]/.test(rest.slice(id.length)) && numberedPlainly;
}

/** Whether a line is an equation written out, or is meant as one. `1 -3 x` is a mistyped row, not 1 − 3x. */
export function isWrittenOut(line: string): boolean {
  if (PLAIN_ROW.test(line) || /^[a-z_,;\s"]*$/i.test(line)) return false;
  const text = withoutMarkup(line.slice(0, MAX_EQUATION_LENGTH)).replace(GENERAL_FORM, '');
  if (/[\p{L}\d]/u.test(text) && /[^=,;\t\s"]\s*=|^\s*=[^,;\t]*$/.test(text)) return true;
  const isRow = (cells: readonly string[]): boolean => cells.length === 3 && numbersAmong(cells) === 2;
  if (
    SEPARATORS.some(
      (separator) => isRow(splitLine(text, separator).cells) && (separator !== SPACE || !POWER.test(text)),
    )
  )
    return false;
  const { body } = splitLabels(text);
  const hasSum = /[\p{L}\d²)}] ?[-−+<>≤≥] ?[\d(\p{L}]/u.test(body);
  const hasWords = /(?<![\\\p{L}])\p{L}{3}/u.test(body);
  if (POWER.test(body)) return hasSum || !(hasWords || /[,;\t]/.test(body));
  return (
    hasSum &&
    !hasWords &&
    /\d/.test(body) &&
    /(?<!\p{L})[x-z](?!\p{L})|[\p{L})] ?\(-?\d*\p{L}/iu.test(body) &&
    !/[;\t]|\D,|,\D/.test(body)
  );
}

/** A title has no digits, or is words more than numbers. So the rows `l,2,3` and `1,NaN,NaN` are not titles. */
export function isTitle(cells: readonly string[], separator: string): boolean {
  if (cells.some((cell) => [FAILED_NUMBER, ERROR_VALUE, CALC_ERROR].some((failure) => failure.test(cell))))
    return false;
  if (separator !== SPACE && cells.length === 3 && numbersAmong(cells) > 0) return false;
  const text = cells.join(' ');
  if (!/\p{Nd}/u.test(text)) return true;
  return /\p{L}{2}/u.test(text)
    ? !mostlyNumbers(cells)
    : text.length < 12 && /[.)\]:]$|^#/.test(text) && isLabel(text);
}

/** Whether a file's first lines are FASTA, a database's flat file or a bare protein, and so are meant for `match`. */
export function holdsSequences(lines: readonly string[]): boolean {
  const start = lines
    .filter((line) => /^[^;]/.test(line.trim()))
    .slice(0, 3)
    .map((line) => line.trim());
  const isLetters = (line: string): boolean => /^[a-z*-]{3,}$/i.test(line) || /^[A-Z* ]{10,}$/.test(line);
  const [first = '', ...next] = start;
  if (first.startsWith('>'))
    return next.some(isLetters) && !isWrittenOut(first.replace(/\b[A-Za-z_]{2,}=/g, ''));
  return /^(?:LOCUS {2}|ID {3}|CLUSTAL|# STOCKHOLM|[A-Z]{20,}\*?$)/.test(first);
}
