import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { needData } from '../../support/data.js';
import { example, SIX_SENTENCES } from '../../support/examples.js';
import { type Lab, startLab } from '../../support/bot/lab.js';

let lab: Lab;
beforeAll(async () => void (lab = await startLab()));
afterAll(() => lab.close());

const file = (data: string | Uint8Array, name = 'input.txt') => ({ name, data });
const ann = () => lab.user('Ann');

test('the example gets its six sentences and alignments, its closest marker, a plot and a CSV', async () => {
  const reply = await ann().type('/match', { file: example('test.txt') });
  const alignments = [
    'TECQLKDN  residues 3–10\nTECQRKMN\n    ^ ^',
    'SLFIHTGHT  residues 15–23\nALFHHTTGT\n^  ^  ^^',
    'TTECQ  residues 2–6\nTTECQ',
    'HT  residues 19–20\nHT',
    'STT  residues 1–3\nZZZ\n^^^',
    'QLKDNRAWT  residues 6–14\nTTZZZRAWT\n^^^^^',
  ];
  const results = SIX_SENTENCES.map((sentence, at) => `${sentence}\n\`\`\`\n${alignments[at]}\n\`\`\``);
  expect(reply.text).toContain(results.join('\n'));
  expect(reply.text).toContain('1 protein, 6 markers');
  expect(reply.text).toContain('Closest marker\nSequence 3, with 0 errors in 5 letters.');
  expect(reply.text).toContain('Use max-errors to list them all');
  expect(reply.private).toBe(false);
  expect(reply.pictures.map(({ data }) => data.toString('latin1', 1, 4))).toEqual(['PNG']);
  expect(reply.files[0].text.split('\n')[1]).toBe('1,,TECQRKMN,,2,2,3,10,TECQLKDN,');
});

test('markers from a file and typed ones are all searched for, privately if asked', async () => {
  const reply = await ann().type('/match marker:Motif: K-x(1,2)-K max-errors:0 private:true', {
    file: file(gzipSync('>a\nWWW\n>b\nKLMKLMK*'), 'proteins.faa.gz'),
    markers: file('>Spiff\nKLMK'),
  });
  expect(reply.text).toContain('2 proteins, 2 markers');
  expect(reply.text).toContain('**b**\n`Spiff` 1–4\n`Spiff` 4–7\n`Motif` 1–4, `KLMK`\n`Motif` 4–7, `KLMK`\n');
  expect(reply.private).toBe(true);
});

test('each gives every protein of a real proteome its closest marker', async (context) => {
  const proteome = needData(context, 'proteins/ecoli-k12.fasta.gz');
  const reply = await ann().type('/match marker:GPSGCGKS, DEAD each:true', { file: proteome });
  expect(reply.text).toContain('4,401 proteins, 2 markers');
  expect(reply.text).toContain('Proteins by their closest marker');
  expect(reply.text).toContain('of 8,802 results');
  expect(reply.files[0].text).toContain('sp|P68187|MALK_ECOLI,0,35,36,43,GPSGCGKS,It is the closest marker.');
});

test('run bare it opens a form, which takes a whole file pasted into one box', async () => {
  const form = await ann().type('/match');
  const reply = await ann().submit(form, { Protein: readFileSync(example('test.txt'), 'utf8') });
  for (const sentence of SIX_SENTENCES) expect(reply.text).toContain(sentence);
  expect(reply.private).toBe(false);
});

test('the form keeps the options that were typed', async () => {
  const form = await ann().type('/match marker:KLMK max-errors:0 private:true');
  const Markers = form.form.fields[1].component.value;
  const reply = await ann().submit(form, { Protein: 'KLMKL\nMKLMK', Markers });
  expect(reply.text).toContain('3 places within 0 errors');
  expect(reply.text).toContain('2 lines with no header were joined');
  expect(reply.private).toBe(true);
});

test.for([
  ['no protein', { markers: file('HT') }, 'Attach the protein too'],
  ['no markers', { file: file('ACDEF\n') }, 'There is a protein but no markers.'],
  [
    'a stray character',
    { file: file('ACDEF'), markers: file('HT\nH7') },
    'Line 2 of the markers file has "7"',
  ],
])('%s is explained in private', async ([, files, message]) => {
  const reply = await ann().type('/match', files);
  expect(reply.text).toContain(message);
  expect(reply.private).toBe(true);
});

test('names mention nobody, and break no Markdown and no spreadsheet', async () => {
  const reply = await ann().type('/match', {
    file: file('>__p__\nACDEF\n>=1+1\nKLM'),
    markers: file('@everyone <@1> ```: CDE\n[a](https://b): KLM'),
  });
  expect(reply.text).toContain('**\\_\\_p\\_\\_**\n`@everyone <@1> ˋˋˋ` 2–4');
  expect(reply.text).toContain('`[a](https://b)` 1–3');
  expect(reply.files[0].text).toContain("1,'@everyone <@1> ```,CDE,__p__,");
  expect(reply.files[0].text).toContain(",KLM,'=1+1,");
});

// The stand-in refuses a message over any of Discord's limits, and then these would get an apology.
test.for([
  [10, 5000, ''],
  [10, 56, 'each:true max-errors:2'],
  [1, 20, 'max-errors:20'],
  [12, 56, 'max-errors:56 each:true chance:true il:true'],
])('%i markers of %i letters with long names fit in an embed, %s', async ([markers, length, options]) => {
  const name = (at: number) => `${at}${'_*'.repeat(200)}`;
  const records = (count, letters) =>
    Array.from({ length: count }, (_, at) => `>${name(at)}\n${letters(at)}\n`);
  const letter = (at: number) => 'ACDEFGHIKLMN'[at];
  const reply = await ann().type(`/match ${options}`, {
    file: file(`${records(12, (at) => `-${letter(at).repeat(length + 5)}`).join('')}>${name(0)}\n`),
    markers: file(records(markers, (at) => `XX${letter(at).repeat(length - 2)}`).join('')),
  });
  expect(reply.text).toContain(`1–${length}, 2 errors`);
  expect(reply.text).toContain('`matches.csv` has them all');
  expect(reply.files[0].text).toContain(name(0));
});

const EF_TU =
  '>sp|P0CE47|EFTU1_ECOLI Elongation factor Tu 1 OS=Escherichia coli OX=83333\nIDNAPEEKARGITINTSHVEYDTPTRHYAHVDCPGHADYVKNMITGAAQMDGAILVV\n';
const TWO_PROTEINS = `>other Something *else*\n${'ACDEFGHIKLMNPQRSTVWY'.repeat(2000)}\n${EF_TU}`;

test('a match that is no better than chance says so and names no family, and gaps then find the real one', async () => {
  const marker = 'marker:EEKARWGITINWTSHVEWYDTPTWRHYAH';
  const poor = await ann().type(`/match ${marker}`, { file: file(TWO_PROTEINS) });
  expect(poor.text).toMatch(
    /0 of 1 found\n.*Not found.*\n- With `gaps:true`: `EEKAR\w+` 6–30 in .*, 4 errors/,
  );
  expect(poor.text).toContain('not found if it fits no better than chance');
  expect(poor.pictures).toEqual([]);
  expect(poor.text).not.toContain('Closest marker');

  const good = await ann().type(`/match ${marker} gaps:true chance:true`, { file: file(TWO_PROTEINS) });
  expect(good.text).toMatch(/ 6–30, 4 errors, expected by chance: [\d.]+e-\d+\n/);
  expect(good.text).toContain('\n-# Elongation factor Tu 1\n');
  expect(good.text).toContain('EEKAR-GITIN-TSHVE-YDTPT\nEEKARWGITINWTSHVEWYDTPT');
  expect(good.text).toContain(
    'Closest marker\nSequence 1 (EEKARWGITINWTSHVEWYDTPTWRHYAH), with 4 errors in 29 letters.',
  );
  expect(good.text).not.toContain('no better than chance');
  expect(good.files[0].text).toMatch(/,note,cigar,expected\n.*,5=1I5=1I5=1I5=1I5=,/);
});

test('one marker’s thousands of places hide neither the others’ nor that some have none', async () => {
  const reply = await ann().type('/match marker:KLM, WWW, GITINT, Lost: YYY max-errors:0', {
    file: file(TWO_PROTEINS),
  });
  expect(reply.text).toContain(
    'Places for each marker\n- **Sequence 1 (KLM)**: 2,000\n- **Sequence 3 (GITINT)**: 1',
  );
  expect(reply.text).toContain('**Not found:** `WWW` and `Lost`');
  expect(reply.text).toContain('`GITINT` 11–16');
  expect(reply.text).toContain('-# Something \\*else\\*');
});

test('many peptides get their total first, then the missed ones with what would find them, and no exact alignment', async () => {
  const protein = EF_TU.split('\n')[1];
  const exact = Array.from({ length: 30 }, (_, at) => protein.slice(at, at + 12));
  const markers = file([...exact, 'GLTLNTSHVEY', 'Skipped: HYAHVDCGHADYVKNMIT'].join('\n'));
  const reply = await ann().type('/match max-errors:0', { file: file(TWO_PROTEINS), markers });
  expect(reply.embeds[0].description.split('\n').slice(0, 4)).toEqual([
    '### 30 of 32 found',
    '**Not found:** `GLTLNTSHVEY` and `Skipped`',
    expect.stringMatching(/^- With `il:true`: `GLTLNTSHVEY` 11–21 in .*ECOLI$/),
    expect.stringMatching(/^- With `gaps:true max-errors:1`: `Skipped` 27–45 in .*, 1 error$/),
  ]);
  for (const [at, peptide] of exact.entries())
    expect(reply.text).toContain(`\`${peptide}\` ${at + 1}–${at + 12}\n`);
  expect(reply.text).not.toMatch(/```|\^|Closest marker|Places for each|Showing/);
  expect(reply.files[0].text).toMatch(/\n31,,GLTLNTSHVEY,,,.*no match/);
});

test.for([
  ['several proteins', `>poor\n${'GITANTSHWW'.repeat(40)}\n>good\nWWGITINTSH`, '3–10'],
  ['one protein', `${'GITANTSHWW'.repeat(40)}GITINTSH`, '401–408'],
])(
  'in %s an exact place is shown first, however many poorer ones come before it',
  async ([, proteins, place]) => {
    const reply = await ann().type('/match marker:GITINTSH max-errors:1', { file: file(proteins) });
    const [first, ...poorer] = reply.text.match(/^`GITINTSH` .*/gm);
    expect([first, poorer[0]]).toEqual([`\`GITINTSH\` ${place}`, '`GITINTSH` 1–8, 1 error']);
    expect(reply.text.match(/```/g)).toHaveLength(2 * poorer.length);
  },
);

test('a marker that is found only with many errors is tried with gaps too', async () => {
  const reply = await ann().type('/match marker:Skipped: GITINTSHVEYDTPTRHYAHVDCPGHDYVKNM', {
    file: file(TWO_PROTEINS),
  });
  expect(reply.text).toMatch(
    /1 of 1 found\nExact: 0. With errors: 1.\n- With `gaps:true`: `Skipped` 11–43 in .*, 1 error\n/,
  );
});

test('with each, the totals come first, then the misses and the hits, and the proteins with no family are counted', async () => {
  const reply = await ann().type(
    '/match marker:GITINTSH, Lost: CCWWCCWW, HYAHVDCGHADYVKNMIT max-errors:1 each:true',
    {
      file: file(`${'>miss\nKLMKLMKLMK\n'.repeat(20)}${EF_TU}`),
    },
  );
  expect(reply.embeds[0].description.split('\n').slice(0, 3)).toEqual([
    '### 1 of 3 found',
    '**Not found:** `Lost` and `HYAHVDCGHADYVKNMIT`',
    expect.stringMatching(/^- With `gaps:true`: `HYAH\w+` 27–45 in /),
  ]);
  expect(reply.text).toContain('-# Elongation factor Tu 1\n`GITINTSH` 11–18\n');
  expect(reply.text).toContain('No marker suggests a family for 20 proteins.');
});

test('with each, a fit that chance gives in some protein of thousands is no find', async (context) => {
  const reply = await ann().type('/match marker:GPSGCGKS, Albumin: LVNELTEFAK each:true', {
    file: needData(context, 'proteins/ecoli-k12.fasta.gz'),
  });
  expect(reply.text).toContain('### 1 of 2 found\n**Not found:** `Albumin`');
});

test('coverage of several proteins starts with the totals, and names a missed marker once', async () => {
  const reply = await ann().type('/match coverage:true marker:HYAHVDCPGHADYVK, GLTLNTSHVEY', {
    file: file(TWO_PROTEINS),
  });
  expect(reply.text).toMatch(/### 1 of 2 found\n.*`GLTLNTSHVEY`\n- With `il:true`: /);
  expect(reply.text).not.toContain('has no place');
});

test('coverage comes through the form with its other options, as a sentence and a picture', async () => {
  const form = await ann().type('/match coverage:true il:true format:csv');
  const reply = await ann().submit(form, {
    Protein: EF_TU,
    Markers: 'GLTLNTSHVEYDTPTR\nHYAHVDCPGHADYVK\nWWW',
  });
  expect(reply.text).toContain('has 31 of 57 residues covered (54.4%) by 2 markers, 2 of them unique.');
  expect(reply.text).toContain('One marker has no place within 0 errors: Sequence 3.');
  expect(reply.pictures).toHaveLength(1);
  expect(reply.files[0].text).toBe(
    'protein,length,covered,percent,markers,unique\nsp|P0CE47|EFTU1_ECOLI,57,31,54.4,2,2\n',
  );
});

test('dna counts bases, and its strands stay plain signs in the CSV', async () => {
  const reply = await ann().type('/match marker:GAATTC dna:true max-errors:0', {
    file: file('CCGAAUUCCAAGGTT'),
  });
  expect(reply.text).toContain('15 bases');
  expect(reply.text).toContain('Sequence 1 has 0 errors at position 2, on the reverse strand.');
  expect(reply.files[0].text).toMatch(/,strand\n.*,\+\n.*,-\n$/);
});

const GENE = 'TTAGAGTTTGATCATGGCTCAGAACCTGAGCCAGGATCAAACTCTGG';
const PROBE = "5'-FAM-CAGGTTCTGAGCCATGATCA-BHQ1-3'";

test.for([
  ['', true],
  [' dna:false', false],
])('with /match%s, whether a probe is sought on both strands is %s', async ([option, isDna]) => {
  const attached = await ann().type(`/match${option}`, { file: file(`${GENE}\n${PROBE}`) });
  const pasted = await ann().submit(await ann().type(`/match${option}`), { Protein: GENE, Markers: PROBE });
  for (const { text } of [attached, pasted]) {
    expect(text.includes('has 0 errors at position 8, on the reverse strand.')).toBe(isDna);
    expect(text.includes('so both strands were searched')).toBe(isDna);
    expect(text).toContain(isDna ? '47 bases' : '47 residues');
  }
});

test.for([
  ['marker:C-x-H gaps:true', 'Sequence 1 is a pattern, and the option gaps is only for plain letters.'],
  ['marker:ACD chance:true coverage:true', 'The options chance and coverage do not go together'],
])('%s is refused in private', async ([options, message]) => {
  const reply = await ann().type(`/match ${options}`, { file: file(EF_TU) });
  expect(reply.text).toContain(message);
  expect(reply.private).toBe(true);
});
