import { looksNumeric } from '../../core/quadratic/number.js';

/** Where a, b and c are in a row, and how many values a row may have. */
export interface Columns {
  readonly a: number;
  readonly b: number;
  readonly c: number;
  readonly width: number;
}

/** The columns of a file with no header. */
export const IN_ORDER: Columns = { a: 0, b: 1, c: 2, width: 3 };

const NAMES = ['a', 'b', 'c'] as const;

/** A heading that is the name alone. NumPy and others put `# ` before their header. */
const exactName = (value: string): string => value.replace(/^#\s*/, '').toLowerCase();

/** A heading with the name as one of its words: "coef_a", "B (linear)". */
function nameAmongWords(value: string): string {
  const names = value.toLowerCase().match(/(?<![\p{L}\d])[abc](?![\p{L}\d])/gu) ?? [];
  return names.length === 1 && value.length <= 40 ? names.join('') : '';
}

const placesOf = (headings: readonly string[]): number[][] =>
  NAMES.map((name) => headings.flatMap((heading, at) => (heading === name ? [at] : [])));

/** The columns that a line names, or undefined if it is not a header with one each of a, b and c. */
export function readHeader(values: readonly string[]): Columns | undefined {
  const exact = placesOf(values.map(exactName));
  const loose = placesOf(values.map(nameAmongWords));
  const places = exact.map((found, name) => (found.length > 0 ? found : (loose[name] ?? [])));
  if (places.some((found) => found.length !== 1) || values.filter(looksNumeric).length >= 3) return undefined;
  const [a = 0, b = 0, c = 0] = places.flat();
  return { a, b, c, width: values.length };
}

/** Whether a header calls its columns just a, b and c, so that nothing about it was a guess. */
export const isPlainHeader = (values: readonly string[]): boolean =>
  placesOf(values.map(exactName)).every((found) => found.length === 1);

/** What is wrong with a line that is meant as a header but is not one: "has no column c". */
export function headerFault(values: readonly string[]): string | undefined {
  const places = placesOf(values.map(exactName));
  if (places.filter((found) => found.length > 0).length < 2) return undefined;
  const name = places.findIndex((found) => found.length !== 1);
  if (name < 0) return undefined;
  return `${places[name]?.length ? 'has more than one' : 'has no'} column ${NAMES[name]}`;
}
