// Seeded noise through each of our parsers, and on to the reply. It may be refused, but only as a `Mistake`.
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MatchTally } from '../../src/match/rules/tally.js';
import { matchCells } from '../../src/match/rules/columns.js';
import { english } from '../../src/language/say.js';
import { Mistake } from '../../src/language/mistake.js';
import { solve } from '../../src/quadratic/rules/solve.js';
import { emptySummary, tally } from '../../src/quadratic/rules/summary.js';
import { QUADRATIC_COLUMNS, quadraticCells } from '../../src/quadratic/rules/columns.js';
import { readContents } from '../../src/files/contents.js';
import { jsonFormat } from '../../src/files/formats.js';
import { curvesPlot } from '../../src/quadratic/plots/curves.js';
import { matchesPlot } from '../../src/match/plots/matches.js';
import { matchMessage } from '../../src/match/views/reply.js';
import { quadraticMessage } from '../../src/quadratic/views/reply.js';
import { run } from '../match/rules/searching.js';
import { damaged, fuzz } from '../support/fuzz.js';
import { readRows } from '../support/equations.js';

const ORIGIN = { wantsFile: true, command: [] };
/** Sentences as phrases again, by way of a message that is one value and nothing else. */
const asPhrases = (notes) =>
  notes.map((text) => ({ code: 'board-owner', values: { players: 'owner', name: text } }));

const SEQUENCE_BITS = [
  ...'\n \n \n > >p # // ORIGIN : * - . x X A C HT acdefghikl 1 11 ( ) (2) (0,3) (9999) [ ] [DE] [G>] {P} < , é'.split(
    ' ',
  ),
  ...[' ', '\t'],
];
const EQUATION_BITS = [
  ...'\n \n , , ; " “ \' # sep= a b c a,b,c 0 1 25 500 - − + . / e e308 e-330 x ^ ^2 ² ½ = ( ) * ` Total é $ \\frac { } \\ • Solve Q1 (2) a) 1. : ¼ 𝑥 ٣ \u200E #NV <'.split(
    ' ',
  ),
  ...[' ', '\t'],
];

function expectToShow(message, plot = '') {
  expect(JSON.stringify(message.embeds) + plot).not.toMatch(/NaN|Infinity|undefined/);
}

function search([file, markers, maxErrors, each]) {
  const { search, rows, notes } = run(file, markers, { maxErrors, each });
  const tally = new MatchTally(search);
  for (const row of rows) {
    tally.add(row);
    expect(matchCells(search, row)[8] ?? '').toMatch(/^[A-Z*]*$/);
  }
  const summary = tally.summary();
  expectToShow(
    matchMessage({ summary, notes: asPhrases(notes) }, ORIGIN, english),
    matchesPlot(summary, english),
  );
}

function solveAll(text: string) {
  const { rows, notes } = readRows(text);
  const summary = emptySummary();
  const json = jsonFormat(QUADRATIC_COLUMNS);
  const answers = rows.map(solve);
  answers.forEach((answer) => tally(summary, answer));
  const written =
    json.head + answers.map((answer) => json.row(quadraticCells(answer))).join('') + json.tail(notes);
  expect(JSON.parse(written).rows).toHaveLength(rows.length);
  expectToShow(quadraticMessage({ summary, notes }, ORIGIN, english), curvesPlot(summary, english));
}

test('damaged proteins, markers and patterns crash nothing', () => {
  const files = ['STTECQLKDN\nA: TECQ\n\nHT', '>p\nSTTEC\nQLKDN*\n>q\nHT', '1 sttecqlkdn\n11 raw\n//\nHT'];
  const lists = ['<C-x(2,4)-[DE]-{P}.', 'Q-x(0,2)-[G>]\nN-x>', '>m\nTECQ'];
  const maybe = (values) => fc.option(values, { nil: undefined, freq: 2 });
  fuzz(
    fc.tuple(
      damaged(files, SEQUENCE_BITS),
      maybe(damaged(lists, SEQUENCE_BITS)),
      maybe(fc.nat(3)),
      fc.boolean(),
    ),
    search,
  );
});

test('damaged CSV crashes nothing', () => {
  const files = [
    'Title\nwho,c,b,a\n"A\nB",1e-3,3/4,"1,500"\n',
    'sep=;\n1,5;-2;.5\n',
    '1 -3 2',
    '1e300,1,1e-300',
  ];
  fuzz(damaged(files, EQUATION_BITS), solveAll);
});

test('damaged equations crash nothing', () => {
  fuzz(
    damaged(
      [
        '2(x - 1)^2 = x/3 + 0.5',
        'a=1, b=2, c=3',
        '1) x² = 4\n[1, 2, 3]',
        '(1) h = $\\frac{t^2}{2}$ [2]\n(2) t² = 2¼.',
        'who,equation\nAnn,x^2=4',
      ],
      EQUATION_BITS,
    ),
    solveAll,
  );
});

test('damaged bytes crash nothing', async () => {
  const files = [gzipSync('1,2,3\n'), Buffer.from('\uFEFF1,2\r\n', 'utf16le'), Buffer.from('é,−2\r\n')];
  const bytes = Array.from({ length: 256 }, (_, byte) => String.fromCharCode(byte));
  const latin1 = files.map((file) => file.toString('latin1'));
  const outcomes = new Set();
  for (const text of fc.sample(damaged(latin1, bytes), 1000)) {
    const outcome = await readContents(Buffer.from(text, 'latin1'), 1000).catch((error) => error);
    if (!(outcome instanceof Mistake)) expect(outcome.text).not.toMatch(/[\r\0]/);
    outcomes.add(outcome.code ?? 'read');
  }
  expect([...outcomes]).toEqual(expect.arrayContaining(['read', 'file-binary', 'file-damaged-gzip']));
});

// A parser that went back over such a run for each of its characters would pass the test's timeout.
test('a long run of any one thing hangs nothing', () => {
  const survives = (work) => {
    try {
      work();
    } catch (error) {
      expect(error).toBeInstanceOf(Mistake);
    }
  };
  for (const bit of new Set(SEQUENCE_BITS)) {
    const long = bit.repeat(bit === '\n' || bit === '>' ? 20_000 : 190_000 / bit.length);
    survives(() => run(`ACD${long}!`, 'HT'));
    survives(() => run('ACD', `A${long}!`));
  }
  for (const bit of new Set(EQUATION_BITS)) {
    survives(() => solveAll(`1,2${bit.repeat(19_000 / bit.length)}!\n`.repeat(3)));
    survives(() => solveAll(`x=${bit.repeat(990 / bit.length)}1\n1${bit.repeat(4000 / bit.length)}x`));
  }
});
