import { expect, test } from 'vitest';
import { workbook } from '../../support/workbooks.js';
import { reading } from './reading.js';

const list = (markers) => reading('>p\nMKT', markers);

test.for([
  ['a CSV', 'name,sequence,score\na,TECQ,1.5\nb,"C-x(1,2)-H",2', 'a=TECQ b=C-x(1,2)-H'],
  ['a pattern with no quotes', 'name,pattern\nb,C-x(1,2)-H', 'b=C-x(1,2)-H'],
  ['a German sheet', 'sep=;\nBezeichnung;Sequenz;Wert\na;TECQ;1,5', 'a=TECQ'],
  ['a French sheet with a title', 'Peptides du TP;;\n;;\nNom;Séquence;Masse\na;TECQ;1,5', 'a=TECQ'],
  ['no header', 'Spiff\tTECQ\nZorg\tKLM', 'Spiff=TECQ Zorg=KLM'],
  ['names like headings', 'peptide1,TECQ\npeptide2,KLM', 'peptide1=TECQ peptide2=KLM'],
  ['unknown headings', 'foo,bar\nalpha,TECQ\nbeta,KLM', 'alpha=TECQ beta=KLM'],
  ['a header after a #', '#name\tsequence\na\tTECQ', 'a=TECQ'],
  ['names in capitals', 'marker,sequence\nGFAP,TECQ\nALB,KLM', 'GFAP=TECQ ALB=KLM'],
  ['markers in small letters', 'gene,sequence\nALB,tecq\nTTR,klm', 'ALB=TECQ TTR=KLM'],
  ['one column', 'Modified sequence\n_TEC(cam)Q_\n_KLM_', 'TECQ KLM'],
  ['R’s one column', '"x"\n"TECQ"\n"KLM"', 'TECQ KLM'],
  ['R’s row names', '"","peptide"\n"1","TECQ"', 'TECQ'],
  ['R’s row names with no heading', '"sequence"\t"gene"\n"1"\t"TECQ"\t"ALB"\n"2"\t"KLM"\t"TTR"', 'TECQ KLM'],
  ['one row', 'TECQ, HT, KLM', 'TECQ HT KLM'],
  ['Spectronaut', 'PG.Genes\tEG.ModifiedPeptide\nALB\t_AC[+57]K_', 'ALB=ACK'],
  ['FragPipe', 'Peptide\tModified Peptide\tGene\nAMK\tAM[147]K\tALB\nCCK\t\tTTR', 'AMK CCK'],
  [
    'DIA-NN',
    'Genes\tModified.Sequence\tStripped.Sequence\tPrecursor.Id\nALB\tAC(UniMod:4)K\tACK\tAC(UniMod:4)K2',
    'ACK',
  ],
  [
    'Mascot',
    '"Header","----"\n"Peptide mass tolerance",10\n"Enzyme","Trypsin"\nprot_acc,pep_score,pep_res_before,pep_seq\n"ALBU",50,K,TECQK',
    'TECQK',
  ],
  ['scores headed PEP', 'Run\tStripped.Sequence\tPEP\ns1\tTECQK\t0.0042', 'TECQK'],
  ['charges beside them', 'Sequence,Charge\nTECQK,2+', 'TECQK'],
  ['a measure beside them', 'Sequence,Tm\nTECQK,60 °C', 'TECQK'],
  ['an empty column of names', 'Name,ID,Sequence\n,a1,TECQK', 'a1=TECQK'],
  ['names that are numbers', 'Name,Sequence\n1.1,TECQK', '1.1=TECQK'],
  [
    'BED',
    'chr1\t4\t12\ta_LEFT\t1\t+\tCCTTAGCA\nchr1\t40\t48\ta_RIGHT\t1\t-\tCAGATGCC',
    'a_LEFT=CCTTAGCA a_RIGHT=CAGATGCC',
  ],
  ['BED with names in capitals', 'track name=flu\nHA\t4\t12\tFWD\t1\t+\tCCTTAGCA', 'FWD=CCTTAGCA'],
  ['BED from bedtools getfasta', 'chr1\t4\t12\tsite_1\tCCTTAGCA', 'site_1=CCTTAGCA'],
  [
    'the IEDB’s two rows of headings',
    'Epitope,Epitope,Epitope,Epitope\nEpitope ID,Object Type,Description,Starting Position\n"11","Linear peptide","TECQK","7"',
    '11=TECQK',
  ],
  [
    'headings under merged cells',
    'Peptide,,Position,\nName,Sequence,Start,End\nalpha,TECQK,7,11',
    'alpha=TECQK',
  ],
  ['headings in two languages', 'Name,Sequence\nNom,Séquence\na,TECQK', 'a=TECQK'],
  ['a row of units', 'Sequence,Mass,RT\naa,Da,min\nTECQK,607.3,12', 'TECQK'],
  ['scores headed Epitope', 'Sequence,Probe,Epitope\nTECQK,TRUE,0.5', 'TECQK'],
  ['a row of types', 'name,sequence,mass\nstring,string,float\na,TECQK,607.3', 'a=TECQK'],
  ['a first row with a word for a number', 'name,sequence,score\na,TECQ,pending\nb,KLM,2', 'a=TECQ b=KLM'],
  ['a first row named like a heading', 'name,sequence\npeptide,TECQ\nb,KLM', 'peptide=TECQ b=KLM'],
  [
    'ELM',
    '#ELM_Classes_Download_Version: 1.4\n"Accession"\t"ELMIdentifier"\t"Regex"\n"E1"\t"LIG_SH3"\t"[RKY]..P..P"',
    'LIG_SH3=[RKY]..P..P',
  ],
])('markers are found in %s', async ([, table, markers]) => {
  const { written, said } = await list(table);
  expect(written.join(' ')).toBe(markers);
  expect(said).toMatch(/^The markers are from column/);
});

test.for([
  ['GFAP,TECQ\nALB,KLM', 'Columns 1 and 2 of the markers file could each hold the markers.'],
  ['peptide,sequence\nHA,YPYDV\nFLAG,DYKDD', 'Columns "peptide" and "sequence"'],
  ['Name,Forward primer,Reverse primer\na,ACGT,TTGA', 'Columns "Forward primer" and "Reverse primer"'],
  ['alpha,TEC(Q\nbeta,KLM(N', 'Line 1 of the markers file has "TEC(Q"'],
  ['name,sequence\nprobe,AC?GT', 'Line 2 of the markers file has "?"'],
  ['name,sequence', 'No column of the markers file holds markers.'],
  ['name,sequence\nGFAP,\nALB,NA', 'No column of the markers file holds markers.'],
  ['chr1\t4\t12\tLEFT\t1\t+', 'No column of the markers file holds markers.'],
  ['mass,score\n1,2\n3,4', 'No column of the markers file holds markers.'],
])('%j gets a question', async ([table, message]) => {
  await expect(list(table)).rejects.toThrow(message);
});

test('every row is a marker or is counted, and a bad one hides no other', async () => {
  const rows = [
    'Run 7;',
    'name;sequence',
    'a;TECQ',
    'b;#NV',
    'c;',
    '#d;KLM',
    '#5;HT',
    'name;sequence',
    'e;NA',
    'f;T?Q',
    'g;AAK',
    ';Total',
  ];
  const { written, said } = await list(rows.join('\n'));
  expect(written).toEqual(['a=TECQ', '#5=HT', 'g=AAK']);
  for (const note of [
    'Line 1 of the markers file is above the header',
    'Line 4 of the markers file has "#NV" in place of a marker',
    'Line 5 of the markers file has no marker',
    'Line 6 of the markers file is a comment',
    'Line 8 of the markers file repeats the header',
    'Line 10 of the markers file has "?"',
    '4 rows of the markers file could not be read',
  ]) {
    expect(said).toContain(note);
  }
});

test('a workbook’s sheet of markers is found and named, a date is named, and the other columns are kept', async () => {
  const peptides = [
    ['Name', 'Sequence', 'Score'],
    ['a', 'AM(ox)K', 41.5],
    ['b', new Date(Date.UTC(2026, 2, 1)), 3],
    ['c', 'KLM', 12],
  ];
  const read = await list(await workbook({ About: [['Measured by', 'Ann']], Peptides: peptides }));
  expect(read).toMatchObject({
    written: ['a=AMK', 'c=KLM'],
    otherHeadings: ['Sequence', 'Score'],
    fromWorkbook: true,
  });
  expect(read.markers.map(({ others }) => others)).toEqual([
    ['AM(ox)K', 41.5],
    ['KLM', 12],
  ]);
  expect(read.said).toMatch(/Peptides[^]*Line 3 of the markers file has the date 2026-03-01/);
});

test('a workbook in place of the proteins is told where it belongs', async () => {
  await expect(reading(await workbook([['TECQ']]), 'HT')).rejects.toThrow('give it as the option markers');
});
