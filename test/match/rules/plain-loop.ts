// The slow, obvious matcher that the tuned one must agree with. It shares no code with it.

/** One element of a pattern: the letters that it allows, and how often it repeats. */
export interface Part {
  allows: (letter: string) => boolean;
  least: number;
  most: number;
}

export interface PlainPattern {
  parts: Part[];
  atStart: boolean;
  atEnd: boolean;
  orEnd: boolean;
}

const identical = (letter: string, residue: string) => letter === residue;

/** Every place where plain letters fit, with its errors. */
export function placesOfLetters(proteins: string[], marker: string, same = identical) {
  return proteins.flatMap((residues, protein) => {
    const places = [];
    for (let position = 0; position + marker.length <= residues.length; position++) {
      let errors = 0;
      for (let at = 0; at < marker.length; at++) if (!same(marker[at], residues[position + at])) errors++;
      places.push({ protein, position, length: marker.length, errors });
    }
    return places;
  });
}

/** Every way to write a pattern's repeats out. */
const spellings = (parts: Part[]): Part[][] =>
  parts.reduce(
    (sofar, part) =>
      sofar.flatMap((start) =>
        Array.from({ length: part.most - part.least + 1 }, (_, extra) => [
          ...start,
          ...Array(part.least + extra).fill(part),
        ]),
      ),
    [[]],
  );

/** Every place where a pattern fits, with the fewest errors there and then the shortest length. */
export function placesOfPattern(proteins: string[], { parts, atStart, atEnd, orEnd }: PlainPattern) {
  const ways = [
    ...spellings(parts).map((steps) => ({ steps, mustEnd: atEnd })),
    ...(orEnd ? spellings(parts.slice(0, -1)).map((steps) => ({ steps, mustEnd: true })) : []),
  ];
  return proteins.flatMap((residues, protein) =>
    [...residues].flatMap((_, position) => {
      const room = residues.length - position;
      return ways
        .filter(({ steps, mustEnd }) => (mustEnd ? steps.length === room : steps.length <= room))
        .filter(() => !atStart || position === 0)
        .map(({ steps }) => {
          const errors = steps.filter((step, at) => !step.allows(residues[position + at])).length;
          return { protein, position, length: steps.length, errors };
        })
        .sort((one, other) => one.errors - other.errors || one.length - other.length)
        .slice(0, 1);
    }),
  );
}

/** The first of the places with the fewest errors. */
export const bestOf = (places) =>
  places.reduce((best, place) => (place.errors < best.errors ? place : best), places[0]);

/** The errors and the gaps of the best alignment of a whole marker with each beginning of some residues. */
function editsByLength(marker: string, residues: string, same) {
  const add = ({ errors, gaps }, error, gap) => ({ errors: errors + error, gaps: gaps + gap });
  let row = Array.from({ length: residues.length + 1 }, (_, length) => ({ errors: length, gaps: length }));
  for (const letter of marker) {
    const next = [add(row[0], 1, 1)];
    [...residues].forEach((residue, at) => {
      const ways = [
        add(row[at], same(letter, residue) ? 0 : 1, 0),
        add(row[at + 1], 1, 1),
        add(next[at], 1, 1),
      ];
      next.push(ways.reduce((one, other) => (byEdits(one, other) <= 0 ? one : other)));
    });
    row = next;
  }
  return row;
}

/** Fewer errors first, and then fewer gaps. */
export const byEdits = (one, other) => one.errors - other.errors || (one.gaps ?? 0) - (other.gaps ?? 0);

/** The best match with gaps from every position on: the fewest errors, then gaps, then residues. */
export const placesWithGaps = (proteins: string[], marker: string, same = identical) =>
  proteins.flatMap((residues, protein) =>
    [...residues].map(
      (_, position) =>
        editsByLength(marker, residues.slice(position, position + 2 * marker.length), same)
          .map((edits, length) => ({ protein, position, length, ...edits }))
          .slice(1)
          .sort(byEdits)[0],
    ),
  );

/** Takes places best first, and passes over an inexact one that shares over half of itself or of one that was taken. */
export function stretchesOf(places) {
  const taken = [];
  for (const place of places.toSorted(byEdits)) {
    const repeats = ({ protein, strand, position, length }) => {
      const shared =
        Math.min(position + length, place.position + place.length) - Math.max(position, place.position);
      return (
        protein === place.protein && strand === place.strand && shared > Math.min(length, place.length) / 2
      );
    };
    if (place.errors === 0 || !taken.some(repeats)) taken.push(place);
  }
  return places.filter((place) => taken.includes(place));
}
