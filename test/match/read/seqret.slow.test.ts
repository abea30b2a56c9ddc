// Real flat files and alignments, from Debian's emboss-test, read by Labmate and by EMBOSS seqret.
import { execFileSync, spawnSync } from 'node:child_process';
import { createReadStream, existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { english } from '../../../src/language/say.js';
import { markersFile, proteinsFile, readInput, typedMarkers } from '../../../src/match/read/input.js';
import { NO_LIMITS } from '../../../src/match/read/limits.js';
import { need } from '../../support/programs.js';
import { lettersOf, namesOf } from './reading.js';

const FILES = '/usr/share/EMBOSS/test';
const hasEmboss = existsSync(FILES) && !spawnSync('seqret', ['-version']).error;
const OPTIONS = { ...NO_LIMITS, unpackedBytes: Infinity };

function bySeqret(path: string, format: string) {
  const flags = ['-sequence', path, '-sformat', format, '-osformat', 'pearson', '-stdout', '-auto'];
  const fasta = execFileSync('seqret', flags, { encoding: 'utf8', maxBuffer: 2 ** 26 });
  return fasta
    .split(/^>/m)
    .slice(1)
    .map((record) => {
      const [header, ...lines] = record.split('\n');
      return [
        header.split(' ')[0],
        lines
          .join('')
          .toUpperCase()
          .replace(/[-.~]|\*+$/g, ''),
      ];
    });
}

test.for([
  ['swiss/seq.dat', 'swiss', 'UniProt'],
  ['swnew/trembl.dat', 'swiss', 'UniProt'],
  ['data/prot.m-swiss', 'swiss', 'UniProt'],
  ['embl/hum1.dat', 'embl', 'EMBL'],
  ['embl/pro.dat', 'embl', 'EMBL'],
  ['data/dna.m-embl', 'embl', 'EMBL'],
  ['genbank/gbbct1.seq', 'genbank', 'GenBank'],
  ['genbank/gbpri1.seq', 'genbank', 'GenBank'],
  ['data/dna.genbank', 'genbank', 'GenBank'],
  ['data/acn78416.genpept', 'refseqp', 'GenPept'],
  ['data/protein.refseqp', 'refseqp', 'GenPept'],
  ['pir/pir1.seq', 'nbrf', 'PIR'],
  ['pir/pir2.seq', 'nbrf', 'PIR'],
  ['data/104k.nbrf', 'nbrf', 'PIR'],
  ['data/cchu.pir', 'nbrf', 'PIR'],
  ['data/modeler.pir', 'nbrf', 'PIR'],
  ['data/prot.m-nbrf', 'nbrf', 'PIR'],
  ['data/globins.aln', 'clustal', 'Clustal'],
  ['data/globins.m-aln', 'clustal', 'Clustal'],
  ['data/PF00032_seed.sth', 'stockholm', 'Stockholm'],
  ['data/dosfile.sth', 'stockholm', 'Stockholm'],
])('%s has the names and letters that seqret finds', async ([file, format, shown], context) => {
  need(context, hasEmboss, 'EMBOSS and emboss-test');
  const path = `${FILES}/${file}`;
  const { proteins, notes } = await readInput(
    proteinsFile(createReadStream(path)),
    [typedMarkers('A')],
    OPTIONS,
  );
  const expected = bySeqret(path, format);
  expect(expected.length).toBeGreaterThan(0);
  const names = namesOf(proteins);
  expect(lettersOf(proteins).map((letters, at) => [names[at], letters])).toEqual(expected);
  expect(notes.map((note) => english(note)).join('\n')).toMatch(
    new RegExp(`^${expected.length} entr.* as ${shown}`, 'm'),
  );
});

test('PROSITE’s own file gives its patterns, and counts its profiles', async (context) => {
  need(context, hasEmboss, 'EMBOSS and emboss-test');
  const list = markersFile(createReadStream(`${FILES}/data/prosite.dat`));
  const { markers, notes } = await readInput(proteinsFile('ACD'), [list], OPTIONS);
  expect(markers.filter(({ pattern }) => pattern)).toHaveLength(7);
  expect(markers.at(-1)).toMatchObject({ name: 'OPSIN', sequence: expect.stringMatching(/\[DENF\]-\[AP\]/) });
  expect(notes.map((note) => english(note)).join('\n')).toContain(
    '4 profiles in the markers file were skipped',
  );
});
