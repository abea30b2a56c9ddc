import { afterAll, beforeAll, expect, test } from 'vitest';
import { type Lab, startLab } from '../../support/bot/lab.js';
import { sheetsOf } from '../../support/workbooks.js';

let lab: Lab;
beforeAll(async () => void (lab = await startLab()));
afterAll(() => lab.close());

const file = (name: string, data: string) => ({ name, data });
const boxesOf = ({ form }) => form.fields.map(({ component }) => component.value);

test('a refused form opens again with its text and its options, for its sender alone', async () => {
  const [ann, ben] = [lab.user('Ann'), lab.user('Ben')];
  const typed = { Protein: 'KLMKLMK', Markers: 'KLMK\nH7' };
  const refusal = await ann.submit(await ann.type('/match max-errors:0'), typed);
  expect([refusal.private, refusal.text]).toEqual([true, expect.stringContaining('has "7"')]);
  expect(boxesOf(await ben.type('/match'))).toEqual([undefined, undefined]);
  expect(boxesOf(await ann.type('/match marker:WW'))).toEqual(['KLMKLMK', 'WW']);

  const again = await ann.press(refusal, 'Edit and try again');
  expect(boxesOf(again)).toEqual(Object.values(typed));
  const reply = await ann.submit(again, { ...typed, Markers: 'KLMK' });
  expect([reply.private, reply.text]).toEqual([false, expect.stringContaining('2 places within 0 errors')]);
  expect(boxesOf(await ann.type('/match'))).toEqual([undefined, undefined]);
  expect(boxesOf(await ann.press(refusal, 'Edit and try again'))).toEqual([undefined, undefined]);
});

test.for([
  ['/quadratic', 'equations', 'x^2 + = 4'],
  ['/quadratic', 'equations', '1,2,3\n'.repeat(700).slice(0, 4000)],
  ['/deck add name:Refused', 'cards', '???'],
])('so does that of %s, case %#', async ([command, box, text]) => {
  const cleo = lab.user('Cleo', { admin: true });
  const refusal = await cleo.submit(await cleo.type(command), { [box]: text });
  expect(boxesOf(await cleo.press(refusal, 'Edit and try again'))).toEqual([text]);
});

test('deleting one’s data forgets a refused form', async () => {
  const dee = lab.user('Dee');
  await dee.submit(await dee.type('/quadratic'), { equations: 'x^2 +' });
  expect(boxesOf(await dee.type('/quadratic'))).toEqual(['x^2 +']);
  await dee.press(await dee.type('/privacy delete'), 'Delete my data');
  expect(boxesOf(await dee.type('/quadratic'))).toEqual([undefined]);
});

const PROTEIN = file('protein.fasta', '>p\nACDEFGHKLM');

test.for([
  ['a list', '', [file('markers.txt', 'EFG\nKL'), PROTEIN], '“protein.fasta” as the proteins'],
  ['FASTA', '', [file('markers.txt', '>m\nEFG'), PROTEIN], '“protein.fasta” as the proteins'],
  ['a table', '', [file('markers.csv', 'name,sequence\nm,EFG'), PROTEIN], '“protein.fasta” as the proteins'],
  ['beside code', 'In `ACDEFGHKLM`?', [file('markers.txt', 'EFG')], 'code formatting as the proteins'],
] as const)('Match takes a file of markers that comes first: %s', async ([, text, files, note]) => {
  const ann = lab.user('Ann');
  const reply = await ann.apply('Match', ann.write(text, ...files));
  expect(reply.text).toContain('0 errors at position 3');
  expect(reply.text).toContain(note);
});

test('Solve tells of code formatting when talk is in its way, and not otherwise', async () => {
  const ann = lab.user('Ann');
  const solved = async (text: string) => (await ann.apply('Solve', ann.write(text))).text;
  expect(await solved('my cat ate x^2 - 5x + 6 = 0')).toContain('put it between backticks');
  expect(await solved('my cat ate `x^2 - 5x + 6 = 0`')).toContain('Two roots: 2 and 3.');
  expect(await solved('x^2 + = 4')).not.toContain('code formatting');
});

test('a coverage workbook has a sheet with each peptide, its places and its own columns', async () => {
  const reply = await lab.user('Ann').type('/match coverage:true format:xlsx', {
    file: file('proteins.fasta', '>a\nACDEFGHKLMCDE\n>b\nWWKLM'),
    markers: file('peptides.csv', 'Sample,Sequence,Name,Area\n007,FGH,one,1.5\n=1+1,YYY,two,\nx,KLM,three,3'),
  });
  const { Results, Markers } = await sheetsOf(reply.files[0].data);
  expect(Results[1]).toEqual(['a', 13, 6, 46.2, 2, 1]);
  expect(Markers).toEqual([
    'marker name sequence places protein start end errors elsewhere note Sample Area'.split(' '),
    [1, 'one', 'FGH', 1, 'a', 5, 7, 0, null, null, '007', 1.5],
    [2, 'two', 'YYY', 0, null, null, null, null, null, 'It lies nowhere within 0 errors.', '=1+1', null],
    [3, 'three', 'KLM', 2, 'a', 8, 10, 0, 'b 3-5', null, 'x', 3],
  ]);
});
