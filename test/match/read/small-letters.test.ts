import { expect, test } from 'vitest';
import { reading } from './reading.js';

const list = (markers, dna = false) => reading('>p\nMKT', markers, { dna });

test.for([
  ['GLcCDK', false, 'GLCCDK or GLCDK'],
  ['K.PEPmIK.G', false, 'PEPMIK or PEPIK'],
  ['GLcCDK.', false, 'GLCCDK or GLCDK'],
  ['**GLcCDK**', false, 'GLCCDK or GLCDK'],
  ['GLcCDK\nAM[Oxidation]K', false, 'GLCCDK or GLCDK'],
  ['GLcDK\nHWoxMK\nAAoxMK', false, 'GLCDK or GLDK'],
  ['ACGTrATT', true, 'ACGTRATT or ACGTATT'],
])('%j is refused with both readings', async ([markers, dna, readings]) => {
  await expect(list(markers, dna)).rejects.toThrow(`can be read as ${readings}.`);
});

test.for([
  [
    'AlphaPept’s prefixes',
    'sequence,charge\nGLcCDK,2\nHWoxMK,2\naMSTK,2\ndeamNPK,3',
    false,
    'GLCDK HWMK MSTK NPK',
  ],
  ['one prefix throughout', 'GLcCDK\nAEScCVR', false, 'GLCDK AESCVR'],
  ['modified residues', 'HWmIK\nGLcDK\npSAEK\nAAmK', false, 'HWMIK GLCDK PSAEK AAMK'],
  ['flanks in brackets', '[K].AAmK.[G]\nRGDfK', false, 'AAMK RGDFK'],
  ['a column of bare sequences', 'sequence,sequence_naked\nGLcCDK,GLCDK\nAcCK,ACCK', false, 'GLCDK ACCK'],
  ['a bare column with any heading', 'sequence,z,letters\nGLcCDK,2,GLCDK\nAcCK,2,ACCK', false, 'GLCDK ACCK'],
  ['other sugars', 'ACGTrATT\nrCrUrG', true, 'ACGTATT CUG'],
  ['other IUPAC codes', 'GTGCmGCC\nGGAChvGGTwT', true, 'GTGCMGCC GGACHVGGTWT'],
])('small letters are decided by %s', async ([, markers, dna, expected]) => {
  expect((await list(markers, dna)).written.join(' ')).toBe(expected);
});

test.for([true, false])('soft-masked DNA keeps every base, where dna is %s', async (dna) => {
  expect((await list('acgtACGTnnAcCgt', dna)).written).toEqual(['ACGTACGTNNACCGT']);
});

test('a soft-masked protein keeps every residue', async () => {
  const protein = `${'MKTAYIAKQR'.repeat(6)}qqqqqqqqGK`;
  expect((await list(`>m\n${protein}`)).written).toEqual([`m=${protein.toUpperCase()}`]);
});
