import fc from 'fast-check';

export const AMINO_ACIDS = 'ACDEFGHIKLMNPQRSTVWY';

export const between = (min: number, max: number) => fc.noBias(fc.integer({ min, max }));

/** Long random text from one seed, which is far quicker than drawing each letter. */
export function randomFrom(seed: number) {
  const below = (limit: number) =>
    Math.floor(((seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647) * limit);
  const letters = (alphabet: string, length: number) =>
    Array.from({ length }, () => alphabet[below(alphabet.length)]).join('');

  /** Text after so many substitutions, insertions and deletions. It is never empty. */
  function edited(text: string, edits: number, alphabet = AMINO_ACIDS) {
    const changed = [...text];
    for (; edits > 0; edits--) {
      const kind = below(changed.length > 1 ? 3 : 2);
      changed.splice(below(changed.length), kind === 1 ? 0 : 1, ...letters(alphabet, kind === 2 ? 0 : 1));
    }
    return changed.join('');
  }

  function cut(text: string, length: number) {
    const from = below(Math.max(text.length - length + 1, 1));
    return text.slice(from, from + length);
  }

  function shuffled(text: string) {
    const mixed = [...text];
    for (let at = mixed.length - 1; at > 0; at--) {
      const other = below(at + 1);
      [mixed[at], mixed[other]] = [mixed[other], mixed[at]];
    }
    return mixed.join('');
  }
  return { below, letters, edited, cut, shuffled };
}
