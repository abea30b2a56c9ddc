// The rules of Mastermind again, slow and obvious, for the real ones to be checked against.

/** Every row of pegs, in colour order. */
export const everyCode = (pegs = 4, letters = 'RGBYPO'): string[] =>
  pegs === 0 ? [''] : everyCode(pegs - 1, letters).flatMap((start) => [...letters].map((peg) => start + peg));

/** A clue as it is worked out at the table: strike out the black pairs, then pair off what is left. */
export function clueByHand(secret: string, guess: string) {
  const hidden = [...secret].filter((peg, place) => peg !== guess[place]);
  const guessed = [...guess].filter((peg, place) => peg !== secret[place]);
  const pegsOf = (row: string[], colour: string) => row.filter((peg) => peg === colour).length;
  let white = 0;
  for (const colour of new Set(hidden)) white += Math.min(pegsOf(hidden, colour), pegsOf(guessed, colour));
  return { black: secret.length - hidden.length, white };
}
