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

/** Every place where plain letters fit, with its errors. */
export function placesOfLetters(proteins: string[], marker: string) {
  return proteins.flatMap((residues, protein) => {
    const places = [];
    for (let position = 0; position + marker.length <= residues.length; position++) {
      let errors = 0;
      for (let at = 0; at < marker.length; at++) if (marker[at] !== residues[position + at]) errors++;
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
