/** A stretch of the number line. An end that is left out is at infinity; `isClosed` is about the others. */
export interface Interval {
  readonly low?: string | undefined;
  readonly high?: string | undefined;
  readonly isClosed: boolean;
}

/** How a school writes a set of intervals. */
export interface IntervalStyle {
  /** The set's letter, as in "S = …". Without one it is "x ∈ …". */
  readonly name?: string;
  /** The brackets round an interval that has neither of its ends. */
  readonly open: '()' | '][';
  readonly between: string;
  readonly infinity: string;
}

function intervalText({ low, high, isClosed }: Interval, { open, between, infinity }: IntervalStyle): string {
  if (!low && !high) return 'ℝ';
  const [start, end] = [isClosed && low ? '[' : open.charAt(0), isClosed && high ? ']' : open.charAt(1)];
  return `${start}${low ?? '−∞'}${between}${high ?? infinity}${end}`;
}

/** "S = ]−∞; 1[ ∪ ]2; +∞[". A part that is text is a single number. */
export function unionText(x: string, parts: readonly (Interval | string)[], style: IntervalStyle): string {
  const union = parts.map((part) => (typeof part === 'string' ? `{${part}}` : intervalText(part, style)));
  return `${style.name ? `${style.name} =` : `${x} ∈`} ${union.join(' ∪ ') || '∅'}`;
}
