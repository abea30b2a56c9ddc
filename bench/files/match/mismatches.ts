import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { agreement, atLeast, type Figure, figure, under } from '../../suite.js';
import { proteomePath, randomLetters, save, seeded, tableIn } from '../inputs.js';
import { inTurns, measure, type Run, typical } from '../process.js';
import { cutMarker, fasta, MARKERS, search, unpacked, usable } from './markers.js';

/** A marker's place, as "m7 YMGJ_ECOLI 12": fuzzpro keeps only the last part of a protein's name. */
const place = (marker = '', protein = '', start = ''): string =>
  `${marker} ${protein.split('|').at(-1)} ${start}`;

const markerOf = (place: string): string => place.slice(0, place.indexOf(' '));

/** The errors at each place that a program reported. */
type Places = Map<string, number>;

/** fuzzpro runs once in each turn, and Labmate's short searches several times, so that both meet the same spells of the machine. */
const TURNS = 5;

const placesIn = (output: string): Places =>
  new Map(tableIn(output, ',').map((row) => [place(row[1], row[3], row[6]), Number(row[4])]));

function fuzzpro(proteins: string, markers: string, output: string): Run {
  const flags = '-pmismatch 3 -rformat excel -stdout -auto'.split(' ');
  return measure(['fuzzpro', '-sequence', proteins, '-pattern', `@${markers}`, ...flags], output);
}

function fuzzproPlaces(output: string): Places {
  const rows = tableIn(output, '\t').filter(([name]) => name !== 'SeqName');
  const entries = rows.map(
    (row) => [place(row[5]?.split(':')[0], row[0], row[1]), Number(row[6]) || 0] as const,
  );
  return new Map(entries);
}

function seqkit(proteins: string, markers: string): Run & { places: Places } {
  const output = `${markers}.seqkit`;
  const run = measure(['seqkit', 'locate', '-j', '1', '-P', '-m', '3', '-f', markers, proteins], output);
  const entries = tableIn(output, '\t').map(([protein, marker, letters = '', , start, , matched = '']) => {
    const errors = [...letters].filter((letter, at) => letter !== matched[at]).length;
    return [place(marker, protein, start), errors] as const;
  });
  return { ...run, places: new Map(entries) };
}

function samePlaces(what: string, one: Places, other: Places): Figure {
  const all = new Set([...one.keys(), ...other.keys()]);
  return agreement(what, [...all].filter((key) => one.get(key) === other.get(key)).length, all.size);
}

/** Each marker's first place with the fewest errors. */
function bestOf(places: Places): Places {
  const best = new Map<string, [string, number]>();
  for (const [key, errors] of places) {
    if (errors < (best.get(markerOf(key))?.[1] ?? Infinity)) best.set(markerOf(key), [key, errors]);
  }
  return new Map(best.values());
}

/** `labmate match` beside EMBOSS fuzzpro and seqkit, on the E. coli proteome. */
export function* match(folder: string): Generator<Figure> {
  const proteome = proteomePath();
  const { text, sequences } = unpacked();
  const proteins = usable(sequences);
  const draw = seeded(2026);
  const manyCut = Array.from({ length: 10 * MARKERS }, () => cutMarker(draw, proteins));
  const manyRandom = manyCut.map(({ length }) => randomLetters(draw, length));
  const cut = save(folder, 'cut.fasta', fasta(manyCut.slice(0, MARKERS)));
  const random = save(folder, 'random.fasta', fasta(manyRandom.slice(0, MARKERS)));

  // fuzzpro cannot read gzip, so it is spared the unpacking.
  const plain = save(folder, 'proteome.fasta', text);
  const embossOutput = join(folder, 'fuzzpro.tsv');
  const [bestOutput, withinOutput] = [join(folder, 'best.csv'), join(folder, 'within.csv')];
  const { emboss, best, within, poor } = inTurns(
    {
      emboss: () => fuzzpro(plain, cut, embossOutput),
      best: () => typical(search(proteome, cut), bestOutput),
      within: () => typical(search(proteome, cut, '--max-errors', '3'), withinOutput),
      poor: () => typical(search(proteome, random), join(folder, 'poor.csv')),
    },
    TURNS,
  );
  yield figure('fuzzpro -pmismatch 3, 1,000 cut markers', emboss.seconds, 's');
  const tenth = seqkit(proteome, save(folder, 'tenth.fasta', fasta(manyCut.slice(0, MARKERS / 10))));
  yield figure('seqkit locate -m 3, the first 100 of them', tenth.seconds, 's');
  const faster = Math.min(emboss.seconds, 10 * tenth.seconds);

  for (const [what, run, peer, least] of [
    ['Best match of the cut markers', best, faster, 30],
    ['Every place within 3 errors', within, faster, 80],
    ['Best match of 1,000 random markers', poor, emboss.seconds, 40],
  ] as const) {
    yield figure(what, run.seconds, 's');
    yield atLeast('  speed against the peer', peer / run.seconds, least, '×');
    yield under('  memory', run.megabytes, 250, 'MB');
  }

  const [places, embossPlaces] = [placesIn(withinOutput), fuzzproPlaces(embossOutput)];
  const ofTenth = [...places].filter(([key]) => Number(markerOf(key).slice(1)) < MARKERS / 10);
  yield samePlaces('Places and errors that equal fuzzpro’s', places, embossPlaces);
  yield samePlaces('Places and errors that equal seqkit’s', new Map(ofTenth), tenth.places);
  yield samePlaces(
    'Best matches that are the first best of fuzzpro’s',
    placesIn(bestOutput),
    bestOf(embossPlaces),
  );

  save(folder, 'ten.fasta', text.repeat(10));
  for (const [what, base, proteins, markers, flags] of [
    ['cut markers', within, proteome, fasta(manyCut), ['--max-errors', '3']],
    ['random markers', poor, proteome, fasta(manyRandom), []],
    ['proteins', poor, join(folder, 'ten.fasta'), readFileSync(random), []],
  ] as const) {
    const command = search(proteins, save(folder, 'more.fasta', markers), ...flags);
    const { seconds } = typical(command, join(folder, 'more.csv'), 3);
    yield under(`Time for ten times the ${what}`, seconds / base.seconds, 11, '×');
  }
}
