import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { test } from 'vitest';
import { gzipBomb } from '../../support/bomb.js';
import { example, SIX_SENTENCES } from '../../support/examples.js';
import { scratchFile, scratchFolder } from '../../support/scratch.js';
import { labmate, program } from '../../support/terminal.js';
import { sheetsOf } from '../../support/workbooks.js';

const lines = (...text: string[]) => `${text.join('\n')}\n`;

test.concurrent(
  'plain match prints only the sentences, and warns of chance apart from them',
  async ({ expect }) => {
    expect(await labmate(['match', example('test.txt')])).toEqual({
      status: 0,
      stdout: lines(...SIX_SENTENCES),
      stderr: expect.stringMatching(
        /^Note: 2 matches are no better than chance: .*\nNote: .* try --gaps\.\n$/,
      ),
    });
  },
);

test.concurrent.for([
  ['a real match', 'TECQLKDN', []],
  ['a place within --max-errors', 'WWW', ['--max-errors', '2']],
  ['a row of CSV, which has its own', 'WWW', ['--format', 'csv']],
] as const)('%s gets no warning of chance', async ([, marker, flags], { expect }) => {
  const run = await labmate(['match', '-', ...flags], { input: `STTECQLKDNRAWTSLF\n${marker}` });
  expect(run).toMatchObject({ status: 0, stderr: '' });
});

test.concurrent('--align shows each marker under its match, and names the closest', async ({ expect }) => {
  const { stdout, stderr } = await labmate(['match', example('test.txt'), '--align']);
  expect(stderr).toMatch(
    /^Note: \d matches are no better than chance: .*Sequence 5 with 3 errors.*\nNote: .* try --gaps\.\n$/,
  );
  expect(stdout).toContain(
    lines(SIX_SENTENCES[0], '  residues 3–10', '  TECQLKDN', '  TECQRKMN', '      ^ ^'),
  );
  expect(stdout).toMatch(/The closest marker is Sequence 3, with 0 errors in 5 letters\.\n$/);
});

test.concurrent(
  'gzipped FASTA on standard input gives CSV in which names start no formula',
  async ({ expect }) => {
    const markers = scratchFile('markers.txt', '=cmd: KLMK\nWWWW');
    const flags = ['--markers', markers, '--max-errors', '0', '--format', 'csv'];
    const { stdout } = await labmate(['match', '-', ...flags], {
      input: gzipSync('>@p\r\nKLMK\r\nLMK*\r\n'),
    });
    expect(stdout).toBe(
      lines(
        'marker,name,sequence,protein,errors,position,start,end,matched,note',
        "1,'=cmd,KLMK,'@p,0,0,1,4,KLMK,",
        "1,'=cmd,KLMK,'@p,0,3,4,7,KLMK,",
        '2,,WWWW,,,,,,,It has no match within 0 errors.',
      ),
    );
  },
);

test.concurrent('JSON has the rows and the notes, which also go to standard error', async ({ expect }) => {
  const { stdout, stderr } = await labmate(['match', '-', '--format', 'json'], { input: 'ACAAC\nCxxC' });
  const { rows, notes } = JSON.parse(stdout);
  expect(rows).toMatchObject([{ marker: 1, name: null, errors: 2, position: 1, end: 5, matched: 'CAAC' }]);
  expect(notes).toEqual([expect.stringContaining('C-x(2)-C')]);
  expect(stderr).toBe(`Note: ${notes[0]}\n`);
});

test.concurrent('--each ends each protein’s sentences with its closest marker', async ({ expect }) => {
  const flags = ['--markers', scratchFile('markers.txt', 'KLMNP\nHTECQ'), '--each'];
  const { stdout } = await labmate(['match', '-', ...flags], { input: '>a\nKLMNPA\n>b\nAHTECQ\n>c\nKAAAAA' });
  expect(stdout).toBe(
    lines(
      'Sequence 1 has 0 errors at position 0 in a.',
      'Sequence 2 has 5 errors at position 0 in a.',
      'The closest marker to a is Sequence 1, with 0 errors in 5 letters.',
      'Sequence 1 has 5 errors at position 0 in b.',
      'Sequence 2 has 0 errors at position 1 in b.',
      'The closest marker to b is Sequence 2, with 0 errors in 5 letters.',
      'Sequence 1 has 4 errors at position 0 in c.',
      'Sequence 2 has 5 errors at position 0 in c.',
      'No marker suggests a family for c.',
    ),
  );
});

test.concurrent('--plot writes an SVG with labelled axes, in which names stay text', async ({ expect }) => {
  const path = join(scratchFolder(), 'plot.svg');
  await labmate(['match', '-', '--plot', path], { input: 'ACDEF\n<b>&: CD' });
  const svg = readFileSync(path, 'utf8');
  expect(svg).toContain('>Position in the protein (5 residues)<');
  expect(svg).toContain('&#60;b&#62;&#38;');
});

test.concurrent.for([
  ['a missing file', ['nowhere.txt'], '', 'nowhere.txt cannot be read: there is no such file or folder.'],
  ['a folder', ['.'], '', 'it is a folder'],
  ['an empty file', ['-'], '', 'Standard input is empty.'],
  ['a binary file', ['-'], '\x7FELF\x02\0', 'is binary'],
  ['a gzip bomb', ['-'], gzipBomb(), 'over the limit of 256 MiB unpacked'],
  ['no markers', ['-'], 'ACD', 'no markers'],
  ['standard input twice', ['-', '--markers', '-'], 'ACD', 'Only one of'],
  ['no threads', ['-', '--threads', '0'], 'ACD\nA', 'a whole number from 1'],
  ['--align with --coverage', ['-', '--align', '--coverage'], 'ACD\nA', '--plot draws what is covered'],
  ['negative errors', ['-', '--max-errors', '-1'], 'ACD\nA', 'a whole number, 0 or more'],
])('%s gets one line and status 2', async ([, args, input, message], { expect }) => {
  const { status, stdout, stderr } = await labmate(['match', ...args], { input });
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr.trim().split('\n')).toEqual([expect.stringContaining(message)]);
});

test.for(['1', '2'])(
  'primers are sought on both strands unless --no-dna is given, with --threads %s',
  async (threads, { expect }) => {
    const input = 'TTAGAGTTTGATCATGGCTCAGAACCTGAGCCAGGATCAAACTCTGG\nCAGGTTCTGAGCCATGATCA\nGAGTTTGATCATGG';
    const args = ['match', '-', '--format', 'csv', '--threads', threads];
    const [unasked, off] = await Promise.all([
      labmate(args, { input }),
      labmate([...args, '--no-dna'], { input }),
    ]);
    expect(unasked.stdout).toContain(',0,8,9,28,CAGGTTCTGAGCCATGATCA,,-\n');
    expect(unasked.stderr).toContain('both strands were searched');
    expect(off.stdout).toMatch(/,note\n1,,CAGGTTCTGAGCCATGATCA,,4,19,.*\n2,.*GAGTTTGATCATGG,\n$/);
  },
);

test('a coverage workbook says where each primer lies, and on which strand', async ({ expect }) => {
  const flags = ['--dna', '--coverage', '--format', 'xlsx', '--marker', 'AACCGGTA, TACCGGTT, GGGGGG'];
  const bytes = execFileSync(process.execPath, [program, 'match', '-', ...flags], {
    input: '>gene\nTTAACCGGTACC',
    stdio: 'pipe',
  });
  expect((await sheetsOf(bytes)).Markers.map((row) => row.slice(3, 8))).toEqual([
    ['places', 'protein', 'start', 'end', 'strand'],
    [1, 'gene', 3, 10, '+'],
    [1, 'gene', 3, 10, '-'],
    [0, null, null, null, null],
  ]);
});
