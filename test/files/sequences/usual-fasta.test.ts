import { expect, test } from 'vitest';
import { english } from '../../../src/core/language/say.js';
import { headerOf, proteinCount, spell } from '../../../src/core/match/proteins.js';
import { pick } from '../../../src/core/random.js';
import { readUsualRecords } from '../../../src/files/sequences/formats/usual-fasta.js';
import { ProteinReader } from '../../../src/files/sequences/proteins.js';
import { seeded } from '../../support/random.js';

const HEADERS = {
  usual: ['>a', '>sp|P1|X a kinase', '>b  ', '>c one >two ', '>d x;y'],
  odd: ['>', '> a', ' >a', '>a  two', '>a\tb', '>P1;pir', '>é', '>a Ł', '>a\x01b', `>${'n'.repeat(1001)} d`],
};
const LINES = {
  usual: ['AZ', 'MKVLA', '', 'ALAGLYSER', 'ORIGIN', 'azmkv', 'MK*', '*', 'M*K**', 'MKv'],
  odd: [
    'AlaGlySer',
    'Mkv',
    'M`',
    'M{',
    'M-K',
    'M K',
    '; note',
    'MŁK',
    'M>K',
    'M@',
    'M[',
    'ALA-GLY-SER',
    '1 mkvla',
  ],
};

function reading(text: string, line: number) {
  const reader = new ProteinReader(Infinity);
  try {
    const nextLine = reader.read({ text, name: 'the file', line });
    return { ...reader.proteins, nextLine, notes: reader.notes.all.map((note) => english(note)) };
  } catch (error) {
    return error.message;
  }
}

test('usual records are read up to the first that is not, which leaves no trace', () => {
  const text = '>a one two \nMK\nv*\n>b\n>c\nMK-\n>d\nM\n';
  const codes = Buffer.alloc(9);
  const taken = [];
  const { at, breaks, headers } = readUsualRecords(text, codes, 1, (...record) => taken.push(record));
  expect(taken).toEqual([
    [10, 4],
    [3, 5],
  ]);
  expect(headers).toBe('a\none two\nb\n\n');
  expect([spell(codes), text.slice(at), breaks]).toEqual([' MKV     ', '>c\nMK-\n>d\nM\n', 4]);
});

test('each of thousands of proteins keeps its own name and description', () => {
  const headers = Array.from({ length: 2500 }, (_, at) => ({
    name: at % 7 === 6 ? '' : `p${at}`,
    description: at % 7 < 3 ? `β-chain 🧬 ${at}` : '',
  }));
  const reader = new ProteinReader(Infinity);
  const text = headers.map(({ name, description }) => `>${name} ${description}\nMK\n`).join('');
  // In parts, some of which begin with usual records.
  const records = text.split(/(?=>)/);
  while (records.length > 0)
    reader.read({ text: records.splice(0, records.length > 1500 ? 5 : 1500).join(''), name: 'the file' });
  const { proteins } = reader;
  expect(proteinCount(proteins)).toBe(headers.length);
  expect(headers.map((_, at) => headerOf(proteins, at))).toEqual(headers);
});

test('any FASTA gives the proteins, notes or refusal that it gives without the quick way', () => {
  const random = seeded('usual FASTA');
  const some = ({ usual, odd }) => pick(random(6) === 0 ? odd : usual, random);
  for (let round = 0; round < 3000; round++) {
    const lines = Array.from({ length: 1 + random(4) }, () => [
      some(HEADERS),
      ...Array.from({ length: random(3) }, () => some(LINES)),
    ]);
    const text = lines.flat().join('\n') + pick(['', '\n'], random);
    // An empty first line keeps it from the quick way.
    expect(reading(text, 2), text).toEqual(reading(`\n${text}`, 1));
  }
});
