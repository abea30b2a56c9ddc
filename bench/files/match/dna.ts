import { agreement, atLeast, type Figure, figure } from '../../suite.js';
import { save, seeded, tableIn } from '../inputs.js';
import { measure, typical } from '../process.js';
import { fasta, search, unpacked } from './markers.js';

/** E. coli 536, of 4,938,920 bases, where Debian's bowtie-examples puts it. */
const GENOME = '/usr/share/doc/bowtie/examples/genomes/NC_008253.fna.gz';
const PRIMERS = 100;
const BASES = 'ACGT';

/** `labmate match --dna` beside seqkit, for primers of 18 to 25 bases from either strand, with up to 2 drawn again. */
export function* dna(folder: string): Generator<Figure> {
  const [genome = ''] = unpacked(GENOME).sequences;
  const draw = seeded(2026);
  function primer(): string {
    const from = draw(genome.length - 25);
    const bases = [...genome.slice(from, from + 18 + draw(8))];
    for (let changes = draw(3); changes > 0; changes--) bases[draw(bases.length)] = BASES.charAt(draw(4));
    return (draw(2) ? bases : bases.reverse().map((base) => BASES.charAt(3 - BASES.indexOf(base)))).join('');
  }
  const primers = save(folder, 'primers.fasta', fasta(Array.from({ length: PRIMERS }, primer)));
  const output = `${primers}.out`;

  const seqkit = measure(['seqkit', 'locate', '-j', '1', '-m', '2', '-f', primers, GENOME], output);
  const theirs = new Set(tableIn(output, '\t').map((row) => [row[1], ...row.slice(3, 7)].join()));
  yield figure('seqkit locate -m 2, 100 primers in 4.9 million bases', seqkit.seconds, 's');
  const { seconds } = typical(search(GENOME, primers, '--dna', '--max-errors', '2'), output);
  const ours = tableIn(output, ',').map((row) => [row[1], row[10], ...row.slice(6, 9)].join());
  yield figure('  labmate match --dna --max-errors 2', seconds, 's');
  yield atLeast('  speed against seqkit', seqkit.seconds / seconds, 5, '×');
  const same = ours.filter((place) => theirs.has(place));
  yield agreement('  places that equal seqkit’s', same.length, new Set([...ours, ...theirs]).size);
}
