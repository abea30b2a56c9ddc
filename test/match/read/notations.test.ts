import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parsePattern } from '../../../src/match/rules/pattern.js';
import { Mistake } from '../../../src/language/mistake.js';
import { oneToALine } from '../../../src/match/read/markers/line.js';
import { run } from '../rules/searching.js';
import { reading } from './reading.js';

const list = (markers: string, options = {}) => reading('>p\nMKT', markers, options);

describe('a peptide is its bare letters, with a note that shows them, as written by', () => {
  test.for([
    ['MaxQuant', '_(Acetyl (Protein N-term))AM(Oxidation (M))PEK_', 'AMPEK'],
    ['an old MaxQuant', '_(ac)AApSM(ox)K_', 'AASMK'],
    ['MaxQuant’s site table', 'AAS(0.98)T(0.02)Y(1)K', 'AASTYK'],
    ['Mascot', 'K.AWTSMK.G + 2 Oxidation (M); Phospho (ST)', 'AWTSMK'],
    ['Proteome Discoverer', '[KR].pSAEmPR.[-]', 'PSAEMPR'],
    ['Scaffold', '(K)AWTSLFmK(G)', 'AWTSLFMK'],
    ['DIA-NN', '(UniMod:1)AAM(UniMod:35)PEK2', 'AAMPEK'],
    ['Spectronaut', '_AAC[Carbamidomethyl (C)]PEK_.2', 'AACPEK'],
    ['Skyline', 'PEPC[+57]M{+16}K++', 'PEPCMK'],
    ['ProteinPilot', 'PEPC[CAM]M[Oxi]K', 'PEPCMK'],
    ['Comet', '-.n[42.0106]MEPM[15.9949]Kc[17].G', 'MEPMK'],
    ['MS-GF+', 'K.+42.011Q-17.027PM+15.995K.G', 'QPMK'],
    ['SEQUEST', 'R.PEPM*S#K@.G', 'PEPMSK'],
    ['PEAKS', 'PEPN(+.98)S(sub A)K', 'PEPNSK'],
    ['PeptideShaker', 'NH2-PEPM<ox>K-COOH', 'PEPMK'],
    ['OpenMS', '.(Acetyl)PEPM(Oxidation)K.(Amidated)', 'PEPMK'],
    ['ProForma', '<13C>{Glycan:Hex}[Phospho]^2?[Acetyl]-EM[U:35]EK-[Methyl]/2', 'EMEK'],
    ['ProForma, for a stretch', 'PRT(ESF)[+19.05]IS[Formula:[13C2]H2]K', 'PRTESFISK'],
    ['a paper on histones', 'ARTKme3QTARKacpS', 'ARTKQTARKS'],
    ['a paper on kinases', 'DRV(pY)IH[pSer]F', 'DRVYIHSF'],
    ['a supplier, with whole residues in brackets', 'AW[K(Ac)]{Lys(Biotin)}(Mox)[M+16]L', 'AWKKMML'],
    ['a spectral library', 'GL[57.021(C)]CDEFAR_2', 'GLCDEFAR'],
    ['a library that names the site', 'GLC[CAM(C)]DK(TMT (K))', 'GLCDK'],
    ['a library with the residue in the bracket', 'GL[C(57.021)]D[M[+16]]K', 'GLCDMK'],
    ['the IEDB', 'WLPQMIYTK + OX(M5)', 'WLPQMIYTK'],
    ['a student', 'AWM[Ox]K', 'AWMK'],
    ['a student, with long flanks', 'GK.AWTSLFK.GA', 'AWTSLFK'],
    ['a supplier', 'FITC-Ahx-YGRKK-NH₂', 'YGRKK'],
    ['a supplier of inhibitors', 'Z-VAD-FMK', 'VAD'],
    ['a chemist', 'Ac–Lys(Ac)–D-Ala–Gly–OH', 'KAG'],
    ['a chemist, in a ring', 'cyclo(Arg-Gly-Asp-D-Phe-Lys)', 'RGDFK'],
    ['a textbook', 'pGlu-His-Pro-NH2', 'EHP'],
    ['the PDB', 'TYR GLY GLY', 'YGG'],
  ])('%s: %s', async ([, written, letters]) => {
    const { markers, said } = await list(written);
    expect(markers).toEqual([{ name: '', sequence: letters }]);
    expect(said).toContain(`was read as ${letters}`);
  });
});

test.for([
  ['^G{2}[KR]A', '<G(2)-[KR]-A'],
  ['N[^P][ST].', 'N-{P}-[ST]-x'],
  ['[RK].L.{0,1}[FY]$', '[RK]-x-L-x(0,1)-[FY]>'],
  ['...([ST])P..', 'x(3)-[ST]-P-x(2)'],
  ['(G.P){2}K?', 'G-x-P-G-x-P-K(0,1)'],
  ['K(R|K)\\w[A-D]', 'K-[RK]-x-[ABCD]'],
  ['F.(G|$)', 'F-x-[G>]'],
  ['R-X-X-(S/T)', 'R-x(2)-[ST]'],
  ['Asn-Xaa-Ser/Thr', 'N-x-[ST]'],
  ['^[^C]*$', '<{C}*>'],
])('the motif %s is the pattern %s', async ([motif, pattern]) => {
  const { markers, said } = await list(motif);
  expect(markers[0].pattern).toEqual(parsePattern(pattern));
  expect(said).toContain(`was read as ${pattern}`);
});

test('a motif is found where JavaScript finds the regular expression', () => {
  const residue = fc.constantFrom('A', 'C', 'D', '.', '[AC]', '[^D]', '(C|D)', '(A.)');
  const repeat = fc.constantFrom('', '', '', '{2}', '{0,2}', '?');
  const element = fc
    .tuple(residue, repeat)
    .map(([what, times]) => (what === '(A.)' && times !== '{2}' ? what : what + times));
  const motif = fc
    .tuple(fc.constantFrom('', '^'), fc.array(element, { maxLength: 4 }), fc.constantFrom('', '$'))
    .map(([start, elements, end]) => `${start}[^W]${elements.join('')}${end}`);
  const protein = fc.string({ unit: fc.constantFrom(...'ACD'), minLength: 1, maxLength: 20 });
  fc.assert(
    fc.property(motif, protein, (motif, protein) => {
      const sticky = new RegExp(motif, 'y');
      const expected = [...protein].flatMap((_, at) =>
        Object.assign(sticky, { lastIndex: at }).test(protein) ? [at] : [],
      );
      const { rows } = run(protein, motif, { maxErrors: 0 });
      expect(rows.flatMap(({ match }) => match.position ?? [])).toEqual(expected);
    }),
  );
});

describe('a marker that reads two ways', () => {
  test.for([
    ['P..P.R', 'PPR', 'write P-x(2)-P-x-R'],
    ['[ST]P.', '[ST]P.', 'write [ST]-P-x'],
    ['W.TSLFM.H', 'TSLFM', 'Flanks were taken off'],
  ])('keeps its usual reading, with a note: %s', async ([written, sequence, note]) => {
    expect(await list(written)).toMatchObject({ written: [sequence], said: expect.stringContaining(note) });
  });

  test.for([
    ['PEPC[CAM]K', 'PEPCK', 'P-E-P-C-[CAM]-K'],
    ['PEPM(16)K', 'PEPMK', 'P-E-P-M(16)-K'],
    ['AWTK(8)', 'AWTK', 'A-W-T-K(8)'],
    ['K-AWTSK-G', 'AWTSK', 'KAWTSKG'],
    ['H-YGGFL', 'YGGFL', 'HYGGFL'],
    ['DTPA-GLCDEFAR', 'GLCDEFAR', 'DTPAGLCDEFAR'],
    ['GLCDEFAR-KLH', 'GLCDEFAR', 'GLCDEFARKLH'],
    ['HYNIC-GLCDEFAR-OH', 'GLCDEFAR', 'HYNICGLCDEFAROH'],
  ])('is refused if neither is usual, with forms that read one way: %s', async ([written, ...forms]) => {
    await expect(list(written)).rejects.toThrow(`can be read as ${forms.join(' or ')}.`);
    for (const form of forms) expect(await list(form)).toMatchObject({ written: [form], said: '' });
  });

  test.for([
    ['P..P.R\n^MK', 6],
    ['P..P.R\nAC--DE', 3],
    ['PEPC[CAM]K\nAM[Oxi]K', 5],
    ['PEPC[CAM]K\nN-{P}-[ST]', 6],
    ['K.TEK.G\nK.AWTSK.G', 3],
    ['name,regex\na,P..P.R', 6],
    ['W.TSLFM.H\nA.CDEFG.H\nG.MNPQS.T\n^MK', 5],
  ])('is decided by the many in its list: %j', async ([markers, length]) => {
    const [{ sequence, pattern }] = (await list(markers)).markers;
    expect(pattern?.longest ?? sequence.length).toBe(length);
  });

  test('has a star that is a stop only if a protein has one', async () => {
    expect((await reading('AMKW', 'AM*K')).written).toEqual(['AMK']);
    expect((await reading('AM*KW', 'AM*K')).written).toEqual(['AM*K']);
  });
});

test.for([
  ['H(Aib)EGTF', 'has "Aib"'],
  ['Ac-Nle-Asp-His-NH2', 'has "Nle"'],
  ['Tyr-Gly-Gyl-Phe', 'has "Gyl"'],
  ['Ac-Cys-YGGFL', 'has "Cys"'],
  ['H-A-E-G-NH2', 'without its end groups'],
  ['T?Q', 'has "?"'],
  ['C.*C', 'no fixed shape'],
  ['(RGD)|(KGD)', 'no fixed shape'],
  ['C-x(2)-[Oxidation]', 'neither letters nor a pattern'],
  ['N[ST(2)]P', 'neither letters nor a pattern'],
  ['PEP(ST)K', 'neither letters nor a pattern'],
  ['(?DQ)NGT', 'neither letters nor a pattern'],
  ['TECQ\n#N/A', 'Line 2 of the markers file has "#"'],
])('%j is refused: %s', async ([markers, message]) => {
  await expect(list(markers)).rejects.toThrow(message);
});

test('labels are taken off and counted, and #4 starts no comment', async () => {
  expect(await list('1. AA\n2)CC\n(3) DD\n#4 EE\n#5: FF\n- GG\n• HH\nb) II\n#KK')).toMatchObject({
    written: ['AA', 'CC', 'DD', 'EE', '#5=FF', 'GG', 'HH', 'II'],
    said: expect.stringMatching(/Labels were taken off 7 lines[^]*Line 9 of the markers file is a comment/),
  });
  expect((await list('1 TECQ\n2 HT')).written).toEqual(['TECQ', 'HT']);
});

test('a pattern is joined across lines only where a hyphen carries it on', async () => {
  const { written, said } = await list('Zinc: C-x(2)-\n[DE]-\nx-F.\nN-{P}\n-[ST]\nRGD--\nHT');
  expect(written).toEqual(['Zinc=C-x(2)-[DE]-x-F.', 'N-{P}-[ST]', 'RGD', 'HT']);
  expect(said).toContain('3 lines of the markers file continue the pattern');
});

test('punctuation in brackets parts no markers and ends no name', async () => {
  const typed = oneToALine('a: AM[U:35]K, <M.{1,2}K; K-L>, S(Phospho (S,T))K');
  expect((await list(typed)).written).toEqual(['a=AMK', '<M.{1,2}K', 'K-L>', 'SK']);
});

describe('known peptides, dressed at random,', () => {
  const CODES = 'Ala Cys Asp Glu Phe Gly His Ile Lys Leu Met Asn Pro Gln Arg Ser Thr Val Trp Tyr'.split(' ');
  const LETTERS = [...'ACDEFGHIKLMNPQRSTVWY'];
  const letter = fc.constantFrom(...LETTERS);
  const bracket = fc.constantFrom('[]', '()', '{}', '<>');
  const name = fc.constantFrom(
    'Oxidation',
    'ox',
    'Phospho (STY)',
    'UniMod:35',
    '+15.995',
    '-17.03',
    '147',
    'Label:13C(6)',
    'TMT6plex',
    'Gln->pyro-Glu',
  );
  // A whole number in curly brackets is a regular expression's repeat.
  const modification = fc
    .tuple(bracket, name)
    .filter(([pair, name]) => pair + name !== '{}147')
    .map(([pair, name]) => pair[0] + name + pair[1]);
  const residue = fc.record({
    letter,
    modification: fc.oneof({ arbitrary: fc.constant(''), weight: 5 }, modification),
  });
  const ends = fc.oneof(
    fc.constantFrom(
      ['', ''],
      ['_', '_'],
      ['Ac-', '-NH2'],
      ['H-', '-OH'],
      ['NH2-', '-COOH'],
      ['[Acetyl]-', ''],
      ['', '/2'],
      ['-.', '.-'],
    ),
    fc
      .tuple(letter, letter)
      .chain(([before, after]) =>
        fc.constantFrom(
          [`${before}.`, `.${after}`],
          [`[${before}].`, `.[${after}]`],
          [`(${before})`, `(${after})`],
        ),
      ),
  );
  const spelling = fc.constantFrom('letters', 'letters', '-', '–', ' ', '');
  const peptide = fc
    .record({ residues: fc.array(residue, { minLength: 5, maxLength: 15 }), ends, spelling })
    .map(({ residues, ends, spelling }) => {
      const spelt = residues.map(
        ({ letter, modification }) =>
          (spelling === 'letters' ? letter : CODES[LETTERS.indexOf(letter)]) + modification,
      );
      return {
        letters: residues.map(({ letter }) => letter).join(''),
        written: ends[0] + spelt.join(spelling === 'letters' ? '' : spelling) + ends[1],
      };
    });
  const layouts = {
    lines: (markers) => markers.join('\n'),
    numbered: (markers) => markers.map((marker, at) => `${at + 1}. ${marker}`).join('\r\n'),
    named: (markers) => markers.map((marker, at) => `pep ${at}: ${marker}`).join('\n'),
    typed: (markers) => oneToALine(markers.join(', ')),
    fasta: (markers) => markers.map((marker, at) => `>m${at}\n${marker}`).join('\n'),
    csv: (markers) =>
      ['id,Peptide,score', ...markers.map((marker, at) => `${at},"${marker}",1.5`)].join('\n'),
    german: (markers) => ['Wert;Sequenz', ...markers.map((marker) => `1,5;${marker}`)].join('\n'),
    headerless: (markers) => markers.map((marker, at) => `peptide_${at}\t${marker}`).join('\n'),
  };

  test('give the same letters or a refusal, and never another answer', async () => {
    const runs = Number(process.env.LABMATE_FUZZ_RUNS ?? 300);
    let whole = 0;
    const property = fc.asyncProperty(
      fc.array(peptide, { minLength: 1, maxLength: 3 }),
      fc.constantFrom(...Object.keys(layouts)),
      async (peptides, layout) => {
        const read = await list(layouts[layout](peptides.map(({ written }) => written))).catch(
          (error) => void expect(error).toBeInstanceOf(Mistake),
        );
        if (!read) return;
        const [found, expected] = [
          read.markers.map(({ sequence }) => sequence),
          peptides.map(({ letters }) => letters),
        ];
        if (found.length < expected.length) {
          expect(read.said).toContain('could not be read');
          expect(expected).toEqual(expect.arrayContaining(found));
        } else {
          expect(found).toEqual(expected);
          whole++;
        }
      },
    );
    await fc.assert(property, { numRuns: runs });
    expect(whole).toBeGreaterThan(0.8 * runs);
  });
});

test.for([
  ['DOTA-GLCDEFAR', 'GLCDEFAR'],
  ['NODAGA-GLCDEFAR-NH2', 'GLCDEFAR'],
  ['RGD-DOTA', 'RGD'],
  ['DOTA-Ahx-GLCDEFAR', 'GLCDEFAR'],
  ['FITC-LC-GLCDEFAR', 'GLCDEFAR'],
  ['PALMITOYL-GLCDEFAR', 'GLCDEFAR'],
  ['ACETYL-GLCDEFAR-AMIDE', 'GLCDEFAR'],
  ['DABCYL-GLCDEFAR-EDANS', 'GLCDEFAR'],
  ['BSA-GLCDEFAR\nAc-HWLPK-NH2', 'GLCDEFAR HWLPK'],
  ['AWT-GLCDEFAR\nAW--GLCDEFAR', 'AWTGLCDEFAR AWGLCDEFAR'],
  ['>row\nAWT-GLCDEFAR', 'row=AWTGLCDEFAR'],
  ['TECQ-RKMN', 'TECQRKMN'],
])('capitals beside a hyphen are a label or residues: %j is %s', async ([markers, expected]) => {
  expect((await list(markers)).written.join(' ')).toBe(expected);
});
