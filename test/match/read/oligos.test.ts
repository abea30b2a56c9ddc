import fc from 'fast-check';
import { expect, test } from 'vitest';
import { reading } from './reading.js';

const list = (markers) => reading('>d\nACGT', markers, { dna: true });

test.for([
  ["5'-ACG TTG CAN-3'", 'ACGTTGCAN'],
  ['3′-ACGTT-5′', 'TTGCA'],
  ['3-ACGTT-5', 'TTGCA'],
  ['/56-FAM/AC*GT/ZEN/TTGA/3IABkFQ/', 'ACGTTTGA'],
  ['FAM-ACGTTGA-MGB', 'ACGTTGA'],
  ['[FAM]acgu ry[BHQ1]', 'ACGURY'],
  ["5'-FAM-CAGTCATG-TAMRA-3'", 'CAGTCATG'],
  ['6-FAM-5´-CAG TCA TG-3´-BHQ-1', 'CAGTCATG'],
  ['5’ VIC CAGTCATG TAMRA 3’', 'CAGTCATG'],
  ['ABY-CAGTCATG-BMN', 'CAGTCATG'],
  ['CAGTCATG[TAMRA]', 'CAGTCATG'],
  ['CAG/iBiodT/CA/i5Me-dC/G[dU]', 'CAGTCACGU'],
  ['/52MOErA/CAG(dT-FAM)C[+A]/3InvdT/', 'ACAGTCA'],
  ['rCrUrUrArG', 'CUUAG'],
  ['mA*mC*fG+TA', 'ACGTA'],
  ['UGCACGdTdT', 'UGCACGTT'],
  ['ugcacg-dTdT', 'UGCACGTT'],
  ['UGCACGDTDT', 'UGCACGTT'],
  ['FAM™-CAGTCATG-BHQ®-1', 'CAGTCATG'],
  ['UGCACG(dTdT)', 'UGCACGTT'],
  ['r(UGCACG)d(TT)', 'UGCACGTT'],
  ["3'-dTdTGCACGU-5'", 'UGCACGTT'],
])('%s is %s, with a note', async ([written, bases]) => {
  expect(await list(written)).toMatchObject({
    written: [bases],
    said: expect.stringContaining(`was read as ${bases}`),
  });
});

test.for([
  'GGN-TGG-ACR',
  'NNNNNN-GTGCCAGC',
  'TCGTCGGCAGCG-CCTACGGGNGGCWGCAG',
  'TTTTTTTT-VN',
  'acgtrygACGTnn',
  'GTGyCAGCmGCC',
])('every letter of %s is a base', async (written) => {
  expect((await list(written)).written).toEqual([written.replaceAll('-', '').toUpperCase()]);
});

test.for(['CAG[AG]T', 'CAG[RY]', 'CAGN(3)', '{A}CAG', 'x-C-A-G', '^CA.{2}G', 'CA(A/G)T'])(
  '%s is a pattern',
  async (written) => {
    expect((await list(written)).markers).toMatchObject([{ sequence: written, pattern: expect.anything() }]);
  },
);

test.for([
  ['CAGTC/iSp18/ATG', '/iSp18/'],
  ['CAGTC[dI]ATG', '[dI]'],
  ['CAGTCT(BHQ1)ATG', '(BHQ1)'],
  ['CAGTC-TAMRA-ATGCG', 'TAMRA'],
  ['CAGTCAXGGA-TTGGCCAA', 'CAGTCAXGGA'],
  ['FAM/CAGTCATG/BHQ1', '/CAGTCATG/'],
  ['CAG(dT)18', '18'],
  ['ApGpC', 'ApGpC'],
  ["5'-CAGTC-5'", "5'"],
])('%s is refused for its %s', async ([written, word]) => {
  await expect(list(written)).rejects.toThrow(`has "${word}" in "${written}", which cannot be read as bases`);
});

test('no label adds a base, and no modification takes one away', async () => {
  const label = fc.constantFrom(
    ...'FAM,TAMRA,BHQ1,BHQ-2,HEX,ROX,MGB,Cy5,Cy5.5,NH2,SH,Texas Red,Biotin-TEG,VIC'.split(','),
  );
  const base = fc.tuple(
    fc.constantFrom(...'ACGT'),
    fc.constantFrom('#', '#', '#', '#', '#*', '# ', '[d#]', '/i2F#/', '[+#]'),
  );
  const oligo = fc.tuple(label, fc.array(base, { minLength: 8, maxLength: 25 }), label, fc.boolean());
  const property = fc.asyncProperty(oligo, async ([first, bases, last, hasEnds]) => {
    const text = [first, bases.map(([letter, form]) => form.replace('#', letter)).join(''), last].join('-');
    const { written } = await list(`name,sequence\nprobe,${hasEnds ? `5'-${text}-3'` : text}`);
    expect(written).toEqual([`probe=${bases.map(([letter]) => letter).join('')}`]);
  });
  await fc.assert(property, { numRuns: 200 });
});

test('a word of IUPAC codes that a space sets apart from unbroken bases is refused', async () => {
  for (const probe of ['ABY CAGTCATGCGTACC', 'CAGTCATGCGTACC DAB'])
    await expect(list(probe)).rejects.toThrow('cannot be read as bases or as a label');
  const { written } = await list('CAGTCATGCGTACC NGG\nCAR TCN TGY GTN CCN GAR');
  expect(written).toEqual(['CAGTCATGCGTACCNGG', 'CARTCNTGYGTNCCNGAR']);
});
