import { readFileSync } from 'node:fs';
import { agreement, atLeast, type Figure, figure } from '../../suite.js';
import { type Draw, proteomePath, randomLetters, save, seeded, tableIn } from '../inputs.js';
import { measure, typical } from '../process.js';
import { fasta, MARKERS, peptide, randomMarker, search, unpacked, usable } from './markers.js';

/** A peptide after 0 to 3 substitutions, insertions or deletions. */
function editedMarker(draw: Draw, proteins: readonly string[]): string {
  const letters = [...peptide(draw, proteins)];
  for (let edits = draw(4); edits > 0; edits--) {
    const kind = draw(3);
    letters.splice(draw(letters.length), kind === 0 ? 0 : 1, ...randomLetters(draw, kind === 1 ? 0 : 1));
  }
  return letters.join('');
}

/** `labmate match --gaps` beside edlib, on the E. coli proteome. */
export function* gaps(folder: string): Generator<Figure> {
  const { sequences } = unpacked();
  const proteins = usable(sequences);
  // edlib takes one sequence, and cannot read gzip.
  const joined = save(folder, 'joined.fasta', fasta([sequences.join('')]));
  const draw = seeded(2026);
  for (const [what, make, least] of [
    ['cut markers with up to 3 edits', () => editedMarker(draw, proteins), 20],
    ['random markers', () => randomMarker(draw), 7],
  ] as const) {
    const markers = save(folder, 'markers.fasta', fasta(Array.from({ length: MARKERS }, make)));
    const output = `${markers}.out`;
    const edlib = measure(['edlib-aligner', '-m', 'HW', markers, joined], output);
    const distances = [...readFileSync(output, 'utf8').matchAll(/^#\d+: (\d+)/gm)].map(([, score]) => score);
    yield figure(`edlib-aligner -m HW, 1,000 ${what}`, edlib.seconds, 's');
    const { seconds } = typical(search(proteomePath(), markers, '--gaps'), output);
    yield figure('  labmate match --gaps', seconds, 's');
    yield atLeast('  speed against edlib', edlib.seconds / seconds, least, '×');
    measure(search(joined, markers, '--gaps'), output);
    const same = tableIn(output, ',').filter((row, index) => row[4] === distances[index]);
    yield agreement('  distances that equal edlib’s', same.length, MARKERS);
  }
}
