// The values and functions that a catalogue's messages can use, beside Fluent's own.
import { FluentNumber, type FluentFunction, FluentType, type Scope } from '@fluent/bundle';
import { inNumerals } from './numerals.js';

/** A number. Node takes over 10 ms to set up its first number format, so those that need none do without. */
export class Quantity extends FluentNumber {
  override toString(scope?: Scope): string {
    return Number.isInteger(this.value) && Math.abs(this.value) < 1000
      ? String(this.value)
      : super.toString(scope);
  }
}

/** The items of a list, which `AND` or `OR` joins. */
export class Items extends FluentType<readonly string[]> {
  override toString(): string {
    return this.value.join(', ');
  }
}

const MIB = 2 ** 20;

function joining(locale: string, type: Intl.ListFormatType): FluentFunction {
  let format: Intl.ListFormat | undefined;
  return ([items]) => (format ??= new Intl.ListFormat(locale, { type })).format((items as Items).value);
}

/** The functions, for one locale. */
export const functionsFor = (locale: string): Record<string, FluentFunction> => ({
  /** "a, b and c". */
  AND: joining(locale, 'conjunction'),
  /** "a, b or c". */
  OR: joining(locale, 'disjunction'),
  /** A number with all its digits, and no mark between its thousands: 1234 for a line, 0.37, 1.8e-12. */
  DIGITS: ([number]) => {
    const value = Number(number?.valueOf());
    const text = value > 0 && value < 0.001 ? value.toExponential() : String(value);
    return Number.isInteger(value) ? text : inNumerals({ language: locale }, text);
  },
  /** The name of the language with some tag: "Spanish" for `es`. */
  LANGUAGE: ([tag]) => new Intl.DisplayNames(locale, { type: 'language' }).of(String(tag?.valueOf())) ?? '',
  /** A number of bytes: "25 MiB", "300 KiB". */
  SIZE: ([number]) => {
    const bytes = Number(number?.valueOf());
    const [units, unit] = bytes >= MIB ? [Math.round(bytes / MIB), 'MiB'] : [Math.ceil(bytes / 1024), 'KiB'];
    return `${units.toLocaleString(locale)} ${unit}`;
  },
});
