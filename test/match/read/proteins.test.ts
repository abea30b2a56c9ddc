import { expect, test } from 'vitest';
import { headerOf, proteinCount } from '../../../src/match/rules/proteins.js';
import { ProteinReader } from '../../../src/match/read/proteins.js';

test('each of thousands of proteins keeps its own name and description', () => {
  const headers = Array.from({ length: 2500 }, (_, at) => ({
    name: at % 7 === 6 ? '' : `p${at}`,
    description: at % 7 < 3 ? `β-chain 🧬 ${at}` : '',
  }));
  const reader = new ProteinReader(Infinity);
  const text = headers.map(({ name, description }) => `>${name} ${description}\nMK\n`).join('');
  const records = text.split(/(?=>)/);
  while (records.length > 0)
    reader.read({ text: records.splice(0, records.length > 1500 ? 5 : 1500).join(''), name: 'the file' });
  const { proteins } = reader;
  expect(proteinCount(proteins)).toBe(headers.length);
  expect(headers.map((_, at) => headerOf(proteins, at))).toEqual(headers);
});
