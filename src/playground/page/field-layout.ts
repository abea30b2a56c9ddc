/** An embed's fields lie on a grid of this many columns. */
const COLUMNS = 12;

/**
 * How many columns each field spans. Inline fields in a run share rows of three, or of two beside a
 * thumbnail, and those of a short row share its whole width.
 */
export function fieldSpans(
  fields: readonly { inline?: boolean | undefined }[],
  hasThumbnail: boolean,
): number[] {
  const rows: number[] = [];
  fields.forEach(({ inline }, index) => {
    const last = rows.at(-1) ?? 0;
    if (inline && fields[index - 1]?.inline && last < (hasThumbnail ? 2 : 3))
      rows[rows.length - 1] = last + 1;
    else rows.push(1);
  });
  return rows.flatMap((length) => new Array<number>(length).fill(COLUMNS / length));
}
