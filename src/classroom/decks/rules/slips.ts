/** Whether at most so many letters, added, dropped, changed or swapped with the next, turn one text into the other. */
export function isWithin(
  one: string | readonly string[],
  other: string | readonly string[],
  slips: number,
): boolean {
  if (Math.abs(one.length - other.length) > slips) return false;
  let at = 0;
  while (at < one.length && one[at] === other[at]) at++;
  if (at === one.length) return true;
  const isAfter = (mine: number, theirs: number): boolean =>
    isWithin(one.slice(at + mine), other.slice(at + theirs), slips - 1);
  const isSwap = one[at] === other[at + 1] && one[at + 1] === other[at];
  return isAfter(1, 1) || isAfter(1, 0) || isAfter(0, 1) || (isSwap && isAfter(2, 2));
}
