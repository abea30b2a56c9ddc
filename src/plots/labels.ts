/** About how wide a character is in our font, as a share of the type's size. */
function widthOf(character: string): number {
  if (/[MWmw@%…]|[^\0-\u052F–·]/u.test(character)) return 0.95;
  if (/[ijlI|.,:;'! ]/.test(character)) return 0.29;
  if (/[frt()/1-]/.test(character)) return 0.42;
  return /[A-Z]/.test(character) ? 0.7 : 0.61;
}

/** About how wide some text is, in type of a size. */
export const textWidth = (text: string, size: number): number =>
  size * [...text].reduce((sum, character) => sum + widthOf(character), 0);

/** Text that fits in a width. It is cut in the middle, as names often differ only at their ends. */
export function fitted(text: string, width: number, size: number): string {
  const characters = [...text];
  let shown = text;
  for (let kept = Math.min(characters.length - 1, Math.floor(width / 4)); kept > 1; kept--) {
    if (textWidth(shown, size) <= width) break;
    shown = `${characters.slice(0, Math.ceil(kept / 2)).join('')}…${characters.slice(-Math.floor(kept / 2)).join('')}`;
  }
  return shown;
}
